import type { Point } from '../../core/geometry'
import type { Text } from '../../minecraft/text'
import type { Game } from '../game'
import type { Player } from '../player'
import { mayBeLeftIn } from './dropping'
import type { Stack } from './inventory'
import { CHEST_SLOTS, type Window, carriedSlots, slotsOver } from './window'

/** What is in a chest block. All who open it share the same slots. */
export class Chest {
  readonly slots = new Array<Stack | undefined>(CHEST_SLOTS).fill(undefined)
  viewers = 0

  constructor(
    readonly block: Point,
    readonly title: Text,
  ) {}

  get isEmpty(): boolean {
    return this.slots.every((stack) => stack === undefined)
  }

  takeAll(): Stack[] {
    const stacks = this.slots.filter((stack) => stack !== undefined)
    this.slots.fill(undefined)
    return stacks
  }

  /** Counts the player as a viewer until the window closes. */
  windowFor(game: Game, { inventory, world }: Player): Window {
    const { block, title } = this
    const moveLid = (change: 1 | -1) => {
      this.viewers += change
      game.events.emit('chestLid', { world, at: block, isOpen: this.viewers > 0 })
      game.events.emit('sound', { world, at: block, name: change > 0 ? 'block.chest.open' : 'block.chest.close' })
    }
    const limit = (stack: Stack) => (mayBeLeftIn(world, stack) ? Infinity : 0)
    const stored = slotsOver(this.slots, 0, CHEST_SLOTS, 'chest').map((slot) => Object.assign(slot, { limit }))
    moveLid(1)
    return {
      layout: 'generic_9x3',
      title,
      block,
      slots: [...stored, ...carriedSlots(inventory)],
      onClose: () => moveLid(-1),
    }
  }
}
