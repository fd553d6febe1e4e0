import type { Point } from '../../core/geometry'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import type { Stack } from '../../engine/items/inventory'
import type { Slot, SlotGroup } from '../../engine/items/window'
import { mayBeLeftIn } from '../inventory/dropping'
import type { SavedContainer } from './saved-container'

/** What is inside one block. All who open it share the same slots. */
export abstract class Container {
  readonly slots: (Stack | undefined)[]
  /** However high an item stacks elsewhere. */
  readonly mostPerSlot: number = Infinity
  /** The containers of its world, once it has been added to them. */
  keeper: { noteChange(container: Container): void } | undefined

  constructor(
    readonly block: Point,
    size: number,
  ) {
    this.slots = new Array<Stack | undefined>(size).fill(undefined)
  }

  get isEmpty(): boolean {
    return this.slots.every((stack) => stack === undefined)
  }

  get saved(): SavedContainer {
    return { slots: this.slots.map((stack) => stack ?? null) }
  }

  takeAll(): Stack[] {
    const stacks = this.slots.filter((stack) => stack !== undefined)
    this.slots.fill(undefined)
    return stacks
  }

  /** The slots in which a stack belongs when no player chooses one, where that is not all of them. */
  slotsFor?(stack: Stack): number[]

  protected put(index: number, stack: Stack | undefined): void {
    this.slots[index] = stack
  }

  /** A player's change to one slot. It is saved, and goes into the history. */
  protected change(game: Game, player: Player, index: number, stack: Stack | undefined): void {
    const before = this.slots[index]
    this.put(index, stack)
    this.keeper?.noteChange(this)
    game.events.emit('containerChanged', { player, container: this, before, after: stack })
  }

  /** A window's way to one slot. */
  protected slotAt(
    game: Game,
    player: Player,
    index: number,
    group: SlotGroup,
    limit: Slot['limit'] = () => Infinity,
  ): Slot {
    const { world } = player
    const { slots } = this
    return {
      group,
      get stack() {
        return slots[index]
      },
      put: (stack) => this.change(game, player, index, stack),
      limit: (stack) => (mayBeLeftIn(world, stack) ? limit(stack) : 0),
    }
  }
}
