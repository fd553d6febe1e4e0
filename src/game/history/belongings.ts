import { groupBy } from '../../core/collections'
import { isSamePoint } from '../../core/geometry'
import type { Game } from '../../engine/game'
import { enderChestSlots } from '../../engine/items/ender-chest'
import { type GroundItem, groundItemsIn } from '../../engine/items/ground-item'
import type { Stack } from '../../engine/items/inventory'
import { MAIL, post } from '../../engine/items/mail'
import { INVENTORY } from '../../engine/saving/player-state'
import type { DataOwner } from '../../engine/saving/saved-data'
import { containersIn } from '../containers/containers'
import { creaturesOf, updateCreatures } from '../creatures/trainer'
import type { ContentsMover } from './contents'
import { countOf } from './counts'
import type { Entry } from './entry'
import { historyIn } from './history'
import { lossOf } from './losses'
import { heldIn, type Pocket, pocketsOver, takeFrom } from './pockets'

/** All that one player, online or not, can be shown to have. Do not keep it past the tick. */
export class Belongings {
  private lying: Map<string, GroundItem[]> | undefined

  constructor(
    private readonly game: Game,
    private readonly uuid: string,
    private readonly mover: ContentsMover,
  ) {}

  /** Returns how many it took. What the player stored or lost counts only if they did so after the entry. */
  take({ item, count }: Stack, entry: Entry): number {
    return takeFrom(this.pocketsFor({ item, count }, entry), item, count)
  }

  /** Takes all of them, or else none. Returns which. */
  takeAll(stacks: readonly Stack[], entry: Entry): boolean {
    if (stacks.some((stack) => heldIn(this.pocketsFor(stack, entry), stack.item) < stack.count)) return false
    for (const stack of stacks) this.take(stack, entry)
    return true
  }

  /** To the mailbox, from which the rest of the rollback takes first. */
  receive(stacks: readonly Stack[]): void {
    post(this.owner, stacks)
  }

  private get owner(): DataOwner<'player'> {
    return this.game.saves.player(this.uuid)
  }

  /** In the order in which they are emptied, and no more than it takes to make up the stack. */
  private pocketsFor({ item, count }: Stack, entry: Entry): Pocket[] {
    const pockets = []
    let held = 0
    for (const pocket of this.everyPocket(item, entry)) {
      pockets.push(pocket)
      held += heldIn([pocket], item)
      if (held >= count) break
    }
    return pockets
  }

  private *everyPocket(item: string, entry: Entry): Generator<Pocket> {
    yield* this.mailbox()
    yield* this.onGround(item)
    yield* this.carried()
    yield* enderChestSlots(this.owner)
    yield* this.heldByCreatures(item)
    yield* this.stored(item, entry)
    yield* lossOf(this.owner, item, entry.time)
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

  private heldByCreatures(item: string): Pocket[] {
    const { owner } = this
    return creaturesOf(owner)
      .filter(({ held }) => held === item)
      .map((creature) => ({
        stack: { item, count: 1 },
        put: (left) => updateCreatures(owner, () => (creature.held = left?.item)),
      }))
  }

  /** One for each container that they have filled, but for the one that the entry is about. */
  private *stored(item: string, entry: Entry): Generator<Pocket> {
    const { game, uuid, mover } = this
    for (const { at, time, byPlayer } of historyIn(game).deposits.storesOf(uuid, item)) {
      if (time < entry.time) return
      const deposit = byPlayer[uuid]!
      if (deposit.time < entry.time || isSamePoint(at, entry.at)) continue
      const container = containersIn(game.island).at(at)
      if (!container) continue
      const count = Math.min(countOf(deposit.items, item), mover.takeable(container, item))
      yield { stack: { item, count }, put: (left) => mover.move(container, { [item]: (left?.count ?? 0) - count }) }
    }
  }
}
