import type { Point } from '../../core/geometry'
import type { Stack } from '../../engine/items/inventory'
import type { Slot, SlotGroup } from '../../engine/items/window'
import type { World } from '../../engine/world/world'
import { mayBeLeftIn } from '../inventory/dropping'
import { containersIn } from './containers'
import type { SavedContainer } from './saved-container'

/** What is inside one block. All who open it share the same slots. */
export abstract class Container {
  readonly slots: (Stack | undefined)[]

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

  protected put(index: number, stack: Stack | undefined): void {
    this.slots[index] = stack
  }

  /** A window's way to one slot, which sees to it that a change is saved. */
  protected slotAt(world: World, index: number, group: SlotGroup, limit: Slot['limit'] = () => Infinity): Slot {
    const { slots } = this
    return {
      group,
      get stack() {
        return slots[index]
      },
      put: (stack) => {
        this.put(index, stack)
        containersIn(world).noteChange(this)
      },
      limit: (stack) => (mayBeLeftIn(world, stack) ? limit(stack) : 0),
    }
  }
}
