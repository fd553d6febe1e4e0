import { groupBy } from '../../core/collections'
import { isSamePoint, type Point } from '../../core/geometry'
import type { Game } from '../../engine/game'
import { type GroundItem, groundItemsIn } from '../../engine/items/ground-item'
import type { Stack } from '../../engine/items/inventory'
import { MAIL, post } from '../../engine/items/mail'
import { INVENTORY } from '../../engine/saving/player-state'
import type { DataOwner } from '../../engine/saving/saved-data'
import { containersIn } from '../containers/containers'
import type { ContentsMover } from './contents'
import { countOf } from './counts'
import type { Entry } from './entry'
import { historyIn } from './history'
import { lossOf } from './losses'
import { heldIn, type Pocket, pocketsOver, takeFrom } from './pockets'

/** All that one player, online or not, can be shown to have. Do not keep it past the tick. */
export class Belongings {
  private lying: Map<string, GroundItem[]> | undefined
  /** By item: the containers that may hold some of theirs. */
  private stores: Map<string, Point[]> | undefined

  constructor(
    private readonly game: Game,
    private readonly uuid: string,
    private readonly mover: ContentsMover,
  ) {}

  /** Returns how many it took. What the player stored or lost counts only if they did so after the entry. */
  take({ item, count }: Stack, entry: Entry): number {
    return takeFrom(this.pocketsFor(item, entry), item, count)
  }

  /** Takes all of them, or else none. Returns which. */
  takeAll(stacks: readonly Stack[], entry: Entry): boolean {
    if (stacks.some(({ item, count }) => heldIn(this.pocketsFor(item, entry), item) < count)) return false
    for (const stack of stacks) this.take(stack, entry)
    return true
  }

  /** To the mailbox, from which the rest of the rollback takes first. */
  receive(stacks: readonly Stack[]): void {
    post(this.owner, stacks)
  }

  /** Call it when a container has been given something of theirs. */
  noteStored(at: Point, item: string): void {
    const known = this.stores?.get(item) ?? []
    if (!known.some((other) => isSamePoint(other, at))) this.stores?.set(item, [...known, at])
  }

  private get owner(): DataOwner<'player'> {
    return this.game.saves.player(this.uuid)
  }

  private pocketsFor(item: string, entry: Entry): Pocket[] {
    return [
      ...this.mailbox(),
      ...this.onGround(item),
      ...this.carried(),
      ...this.stored(item, entry),
      ...lossOf(this.owner, item, entry.time),
    ]
  }

  private mailbox(): Pocket[] {
    const { owner } = this
    return MAIL.of(owner).map((stack) => ({
      stack,
      put: (left) => {
        const waiting = MAIL.of(owner).flatMap((other) => (other === stack ? (left ?? []) : other))
        MAIL.set(owner, waiting)
      },
    }))
  }

  private onGround(item: string): Pocket[] {
    const all = groundItemsIn(this.game.island)
    this.lying ??= groupBy(
      [...all].filter(({ origin }) => origin?.by === this.uuid),
      ({ stack }) => stack.item,
    )
    return (this.lying.get(item) ?? [])
      .filter((lying) => all.has(lying))
      .map((lying) => ({ stack: lying.stack, put: (left) => (left ? (lying.stack = left) : lying.remove()) }))
  }

  private carried(): Pocket[] {
    const inventory = this.game.players.get(this.uuid)?.inventory
    if (!inventory) return this.carriedOffline()
    const cursor: Pocket = { stack: inventory.cursor, put: (left) => (inventory.cursor = left) }
    return [cursor, ...pocketsOver(inventory.grid), ...pocketsOver(inventory.slots)]
  }

  private carriedOffline(): Pocket[] {
    const { owner } = this
    const saved = INVENTORY.of(owner)
    const stacks = [...saved.slots.map((stack) => stack ?? undefined), ...saved.loose]
    return stacks.map((stack, index) => ({
      stack,
      put: (left) => {
        stacks[index] = left
        const slots = saved.slots.map((_, slot) => stacks[slot] ?? null)
        const loose = stacks.slice(slots.length).filter((each) => each !== undefined)
        INVENTORY.set(owner, { ...saved, slots, loose })
      },
    }))
  }

  /** One for each container that they have filled, but for the one that the entry is about. */
  private stored(item: string, entry: Entry): Pocket[] {
    const { game, uuid, mover } = this
    const { deposits } = historyIn(game)
    this.stores ??= deposits.storesOf(uuid)
    return (this.stores.get(item) ?? []).flatMap((at) => {
      const deposit = deposits.of(at, uuid)
      const own = countOf(deposit?.items, item)
      if (!deposit || own <= 0 || deposit.time < entry.time || isSamePoint(at, entry.at)) return []
      const container = containersIn(game.island).at(at)
      if (!container) return []
      const count = Math.min(own, mover.takeable(container, item))
      return { stack: { item, count }, put: (left) => mover.move(container, { [item]: (left?.count ?? 0) - count }) }
    })
  }
}
