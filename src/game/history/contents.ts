import { sumOf } from '../../core/collections'
import type { Game } from '../../engine/game'
import { isSameItem } from '../../engine/items/inventory'
import type { Container } from '../containers/container'
import { containersIn } from '../containers/containers'
import { type Counts, countsOf, isNone, negated, stacksOf } from './counts'
import type { Entry } from './entry'
import { historyIn } from './history'
import { heldIn, pocketsOver, takeFrom } from './pockets'

/** What a rollback does to containers for one player. Each change is recorded, so that it can be undone. */
export class ContentsMover {
  constructor(
    private readonly game: Game,
    private readonly uuid: string,
    private readonly author: Pick<Entry, 'actor' | 'action'>,
  ) {}

  /** How many of an item are in a container that nobody else can be shown to have put there. */
  takeable({ block, slots }: Container, item: string): number {
    const others = historyIn(this.game).deposits.ofOthers(block, this.uuid, item)
    return Math.max(0, heldIn(pocketsOver(slots), item) - others)
  }

  roomFor(container: Container, item: string): number {
    return sumOf(this.spacesIn(container, item), ({ room }) => room)
  }

  /** Puts in those above 0, and takes out those below. Each must be there, or have room. */
  move(container: Container, items: Counts, undoes?: number): void {
    const { game, uuid, author } = this
    const { block: at, slots } = container
    if (isNone(items)) return
    for (const { item, count } of stacksOf(negated(items))) takeFrom(pocketsOver(slots).reverse(), item, count)
    for (const { item, count } of stacksOf(items)) {
      let left = count
      for (const { index, room } of this.spacesIn(container, item)) {
        const added = Math.min(left, room)
        if (added > 0) slots[index] = { item, count: (slots[index]?.count ?? 0) + added }
        left -= added
      }
    }
    containersIn(game.island).noteChange(container)
    const { log, deposits } = historyIn(game)
    const time = game.wallClock()
    log.add({ ...author, time, at, items, undoes })
    deposits.note(at, uuid, time, items, countsOf(slots))
  }

  /** Stacks that can be topped up come before empty slots. */
  private spacesIn(container: Container, item: string): { index: number; room: number }[] {
    const { slots } = container
    const stackSize = Math.min(container.mostPerSlot, this.game.content.items.get(item).stackSize)
    const like = { item, count: 1 }
    const open = container.slotsFor?.(like) ?? [...slots.keys()]
    return [...open.filter((index) => isSameItem(slots[index], like)), ...open.filter((index) => !slots[index])].map(
      (index) => ({ index, room: Math.max(0, stackSize - (slots[index]?.count ?? 0)) }),
    )
  }
}
