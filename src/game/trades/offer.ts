import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { isSameItem, type Stack, withCount } from '../../engine/items/inventory'
import { type Creature, creaturesOf } from '../creatures/trainer'

/** Creatures and stacks together. */
export const MAX_OFFERED = 16

/**
 * What one player would give. It only points at their things, which stay where they are until the trade is made. So
 * there is nothing to give back after a cancel, a logout or a crash.
 */
export class Offer {
  isConfirmed = false
  /** By the slot of the inventory that they are in. */
  readonly stacksBySlot = new Map<number, Stack>()
  /** Each with what it was like when it was last shown. */
  private readonly likenesses = new Map<Creature, string>()

  constructor(readonly player: Player) {}

  get creatures(): Creature[] {
    return [...this.likenesses.keys()]
  }

  get stacks(): Stack[] {
    return [...this.stacksBySlot.values()]
  }

  get size(): number {
    return this.likenesses.size + this.stacksBySlot.size
  }

  /** What would be left in a slot of the inventory. */
  keptIn(slot: number): Stack | undefined {
    const stack = this.player.inventory.slots[slot]
    return stack && withCount(stack, stack.count - (this.stacksBySlot.get(slot)?.count ?? 0))
  }

  /** Offers more of what is in a slot, or with less than 0 takes some back. Returns whether that changed anything. */
  addFrom(slot: number, count: number): boolean {
    const stack = this.player.inventory.slots[slot]
    const before = this.stacksBySlot.get(slot)?.count ?? 0
    if (!stack || stack.found || (before === 0 && this.size >= MAX_OFFERED)) return false
    const offered = withCount(stack, Math.min(stack.count, before + count))
    if (offered) this.stacksBySlot.set(slot, offered)
    else this.stacksBySlot.delete(slot)
    return (offered?.count ?? 0) !== before
  }

  /** Returns whether there was room. */
  add(creature: Creature): boolean {
    if (this.size >= MAX_OFFERED) return false
    this.likenesses.set(creature, likenessOf(creature))
    return true
  }

  withdraw(creature: Creature): boolean {
    return this.likenesses.delete(creature)
  }

  /** Drops what they no longer have. Returns whether anything is other than it was when it was last shown. */
  review(game: Game): boolean {
    const { player, stacksBySlot, likenesses } = this
    const goneSlots = [...stacksBySlot].filter(([slot, offered]) => {
      const there = player.inventory.slots[slot]
      return !isSameItem(there, offered) || there!.count < offered.count
    })
    for (const [slot] of goneSlots) stacksBySlot.delete(slot)

    const owned = creaturesOf(player)
    const isGone = (creature: Creature) => !owned.includes(creature) || !game.content.lines.has(creature.line)
    const changed = this.creatures.filter((each) => isGone(each) || likenesses.get(each) !== likenessOf(each))
    for (const creature of changed) {
      if (isGone(creature)) likenesses.delete(creature)
      else likenesses.set(creature, likenessOf(creature))
    }
    return goneSlots.length + changed.length > 0
  }
}

/** Everything but its health, which comes back by itself. */
const likenessOf = (creature: Creature): string => JSON.stringify({ ...creature, health: 0, fainted: false })
