import type { ItemCatalog } from '../../content/item-catalog'
import type { MouseButton } from '../../engine/inputs'
import { type Inventory, isSameItem, type Stack, withCount } from '../../engine/items/inventory'
import { type Slot, slotAt, type SlotGroup, type Window } from '../../engine/items/window'

/**
 * Vanilla's rules for moving items about a window. Every move takes from one slot what it gives to another, except with
 * the middle button, which is for creative mode.
 */
export class Mouse {
  readonly cursor: Slot

  constructor(
    inventory: Inventory,
    private readonly window: Window,
    private readonly items: ItemCatalog,
  ) {
    this.cursor = {
      group: 'hotbar',
      get stack() {
        return inventory.cursor
      },
      put: (stack) => (inventory.cursor = stack),
    }
  }

  pick(slot: Slot, button: 'left' | 'right'): void {
    const { cursor } = this
    const [held, there] = [cursor.stack, slot.stack]
    if (slot.take) this.craftInto(slot, [cursor])
    else if (!held) this.move(slot, cursor, button === 'left' ? Infinity : Math.ceil((there?.count ?? 0) / 2))
    else if (there && !isSameItem(there, held)) this.exchange(slot, cursor)
    else if (this.limitOf(slot, held) > 0) this.move(cursor, slot, button === 'left' ? Infinity : 1)
    // A furnace's output takes nothing, so it tops up the cursor.
    else if (there && there.count <= this.roomIn(cursor, there)) this.move(slot, cursor, Infinity)
  }

  shift(slot: Slot): void {
    const { stack } = slot
    if (!stack) return
    const targets = this.shiftTargets(slot, stack)
    if (slot.take) while (isSameItem(slot.stack, stack) && this.craftInto(slot, targets.flat()));
    else for (const slots of targets) this.pour(slot, slots)
  }

  swap(slot: Slot, carried: Slot): void {
    if (slot.take) {
      if (!carried.stack) this.craftInto(slot, [carried])
    } else if (slot.stack) this.exchange(slot, carried)
    else this.move(carried, slot, Infinity)
  }

  clone({ stack }: Slot): void {
    if (stack && !this.cursor.stack) this.fill(this.cursor, stack)
  }

  /** A double click. Part stacks are taken before full ones. */
  gather(): void {
    const { stack } = this.cursor
    if (!stack) return
    const isFull = (slot: Slot) => Number(slot.stack?.count === this.items.get(stack.item).stackSize)
    const matching = this.window.slots.filter((slot) => isSameItem(slot.stack, stack))
    for (const slot of matching.toSorted((a, b) => isFull(a) - isFull(b))) this.move(slot, this.cursor, Infinity)
  }

  spread(dragged: number[], button: MouseButton): void {
    const { stack } = this.cursor
    if (!stack) return
    const takers = dragged.map((index) => this.window.slots[index]!).filter((slot) => this.takes(slot, stack))
    if (button === 'middle') {
      for (const slot of takers) this.fill(slot, stack)
      if (takers.length > 0) this.cursor.put?.(undefined)
      return
    }
    const slots = takers.slice(0, stack.count)
    const each = button === 'left' ? Math.floor(stack.count / slots.length) : 1
    for (const slot of slots) this.move(this.cursor, slot, each)
  }

  /** In order of preference. */
  private shiftTargets({ group }: Slot, stack: Stack): Slot[][] {
    const carried = this.slotsIn('backpack', 'hotbar')
    if (group === 'result' || group === 'chest') return [carried.reverse()]
    if (group === 'off_hand') return [this.slotsIn('armor'), carried]
    if (group !== 'backpack' && group !== 'hotbar') return [carried]
    const otherHalf = this.slotsIn(group === 'hotbar' ? 'backpack' : 'hotbar')
    switch (this.window.layout) {
      case 'inventory':
        return [this.slotsIn(stack.item === 'shield' ? 'off_hand' : 'armor'), otherHalf]
      case 'crafting':
        return [this.slotsIn('grid'), otherHalf]
      case 'generic_9x3':
      case 'generic_9x6':
        return [this.slotsIn('chest')]
      default: {
        const wanting = this.window.slots.find((slot) => slot.wants?.(stack))
        return [wanting ? [wanting] : otherHalf]
      }
    }
  }

  private craftInto(result: Slot, targets: Slot[]): boolean {
    const made = result.stack
    if (!made || targets.reduce((room, target) => room + this.roomIn(target, made), 0) < made.count) return false
    // The result goes first, or a leftover bottle could take the room that was counted for it.
    this.pour(slotAt([made], 0), targets)
    result.take?.()
    return true
  }

  /** Tops up matching stacks, then fills empty slots. */
  private pour(from: Slot, targets: Slot[]): void {
    for (const target of targets) if (target.stack) this.move(from, target, Infinity)
    for (const target of targets) if (!target.stack) this.move(from, target, Infinity)
  }

  private move(from: Slot, to: Slot, most: number): void {
    const { stack } = from
    if (!stack || !from.put || !to.put) return
    const moved = Math.min(most, stack.count, this.roomIn(to, stack))
    if (moved === 0) return
    from.put(withCount(stack, stack.count - moved))
    to.put(withCount(stack, (to.stack?.count ?? 0) + moved))
  }

  private exchange(a: Slot, b: Slot): void {
    const [inA, inB] = [a.stack, b.stack]
    const holds = (slot: Slot, stack: Stack | undefined) => !stack || stack.count <= this.limitOf(slot, stack)
    if (!a.put || !b.put || !holds(a, inB) || !holds(b, inA)) return
    a.put(inB)
    b.put(inA)
  }

  private fill(slot: Slot, stack: Stack): void {
    slot.put?.(withCount(stack, this.limitOf(slot, stack)))
  }

  /** Whether it would, if it had room. */
  private takes(slot: Slot, stack: Stack): boolean {
    return slot.put !== undefined && (!slot.stack || isSameItem(slot.stack, stack)) && this.limitOf(slot, stack) > 0
  }

  private roomIn(slot: Slot, stack: Stack): number {
    return this.takes(slot, stack) ? Math.max(0, this.limitOf(slot, stack) - (slot.stack?.count ?? 0)) : 0
  }

  private limitOf(slot: Slot, stack: Stack): number {
    return Math.min(slot.limit?.(stack) ?? Infinity, this.items.get(stack.item).stackSize)
  }

  private slotsIn(...groups: SlotGroup[]): Slot[] {
    return this.window.slots.filter((slot) => groups.includes(slot.group))
  }
}
