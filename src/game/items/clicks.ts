import type { ItemCatalog } from '../../content/item-catalog'
import type { Game } from '../game'
import type { Player } from '../player'
import { dropFrom } from './dropping'
import { type Inventory, type Stack, isSameItem, withCount } from './inventory'
import { type Slot, type SlotGroup, type Window, slotAt } from './window'

export type Click =
  | { kind: 'pick'; slot: number; button: 'left' | 'right' }
  | { kind: 'shift'; slot: number }
  /** A number key or the off-hand key. `carried` is an index into the inventory's slots. */
  | { kind: 'swap'; slot: number; carried: number }
  /** From a slot, or with none from the cursor. */
  | { kind: 'drop'; slot?: number; amount: 'one' | 'all' }
  | { kind: 'gather' }
  | { kind: 'dragStart' }
  | { kind: 'dragOver'; slot: number }
  | { kind: 'dragEnd'; button: 'left' | 'right' }

export function click(game: Game, player: Player, window: Window, action: Click): void {
  const { inventory } = player
  const mouse = new Mouse(inventory, window, game.content.items)
  const dragged = inventory.drag
  inventory.drag = undefined
  switch (action.kind) {
    case 'drop': {
      const from = action.slot === undefined ? mouse.cursor : window.slots[action.slot]
      return from && dropFrom(game, player, from, action.amount)
    }
    case 'gather':
      return mouse.gather()
    case 'dragStart':
      inventory.drag = new Set()
      return
    case 'dragOver':
      inventory.drag = dragged?.add(action.slot)
      return
    case 'dragEnd':
      return mouse.spread([...(dragged ?? [])], action.button)
  }
  const slot = window.slots[action.slot]
  if (!slot) return
  if (slot.button) slot.button.press?.()
  else if (action.kind === 'pick') mouse.pick(slot, action.button)
  else if (action.kind === 'shift') mouse.shift(slot)
  else mouse.swap(slot, slotAt(inventory.slots, action.carried))
}

/** Vanilla's rules for moving items about a window. Every move takes from one slot what it gives to another. */
class Mouse {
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
    if (slot.take) this.craftInto(slot, [cursor])
    else if (!cursor.stack)
      this.move(slot, cursor, button === 'left' ? Infinity : Math.ceil((slot.stack?.count ?? 0) / 2))
    else if (!slot.stack || isSameItem(slot.stack, cursor.stack))
      this.move(cursor, slot, button === 'left' ? Infinity : 1)
    else this.exchange(slot, cursor)
  }

  shift(slot: Slot): void {
    const { stack } = slot
    if (!stack) return
    if (slot.take) {
      const carried = this.slotsIn('backpack', 'hotbar').reverse()
      while (isSameItem(slot.stack, stack) && this.craftInto(slot, carried));
      return
    }
    for (const targets of this.shiftTargets(slot)) {
      for (const target of matchingFirst(targets, stack)) this.move(slot, target, Infinity)
      if (slot.stack !== stack) return
    }
  }

  swap(slot: Slot, carried: Slot): void {
    if (!slot.take) this.exchange(slot, carried)
    else if (!carried.stack) this.craftInto(slot, [carried])
  }

  /** A double click. Part stacks are taken before full ones. */
  gather(): void {
    const { stack } = this.cursor
    if (!stack) return
    const isFull = (slot: Slot) => Number(this.roomIn(slot, stack) === 0)
    const matching = this.window.slots.filter((slot) => isSameItem(slot.stack, stack))
    for (const slot of matching.toSorted((a, b) => isFull(a) - isFull(b))) this.move(slot, this.cursor, Infinity)
  }

  spread(dragged: number[], button: 'left' | 'right'): void {
    const { stack } = this.cursor
    if (!stack) return
    const takers = dragged.flatMap((index) => this.window.slots[index] ?? [])
    const slots = takers.filter((slot) => this.roomIn(slot, stack) > 0).slice(0, stack.count)
    const each = button === 'left' ? Math.floor(stack.count / slots.length) : 1
    for (const slot of slots) this.move(this.cursor, slot, each)
  }

  /** In order of preference. The first that takes anything is the only one used. */
  private shiftTargets({ group }: Slot): Slot[][] {
    if (group !== 'backpack' && group !== 'hotbar') return [this.slotsIn('backpack', 'hotbar')]
    if (this.window.layout === 'generic_9x3') return [this.slotsIn('chest')]
    const special = this.slotsIn(this.window.layout === 'crafting' ? 'grid' : 'armor')
    return [special, this.slotsIn(group === 'hotbar' ? 'backpack' : 'hotbar')]
  }

  private craftInto(result: Slot, targets: Slot[]): boolean {
    const made = result.stack
    if (!made || targets.reduce((room, target) => room + this.roomIn(target, made), 0) < made.count) return false
    result.take?.()
    const output = slotAt([made], 0)
    for (const target of matchingFirst(targets, made)) this.move(output, target, Infinity)
    return true
  }

  private move(from: Slot, to: Slot, most: number): void {
    const { stack } = from
    if (!stack || !from.put || !to.put) return
    const moved = Math.min(most, stack.count, this.roomIn(to, stack))
    if (moved === 0) return
    to.put(withCount(stack, (to.stack?.count ?? 0) + moved))
    from.put(withCount(stack, stack.count - moved))
  }

  private exchange(a: Slot, b: Slot): void {
    const [inA, inB] = [a.stack, b.stack]
    const holds = (slot: Slot, stack: Stack | undefined) => !stack || stack.count <= this.limitOf(slot, stack)
    if (!a.put || !b.put || !holds(a, inB) || !holds(b, inA)) return
    a.put(inB)
    b.put(inA)
  }

  private roomIn(slot: Slot, stack: Stack): number {
    if (!slot.put || (slot.stack && !isSameItem(slot.stack, stack))) return 0
    return Math.max(0, this.limitOf(slot, stack) - (slot.stack?.count ?? 0))
  }

  private limitOf(slot: Slot, stack: Stack): number {
    return Math.min(slot.limit?.(stack) ?? Infinity, this.items.get(stack.item).stackSize)
  }

  private slotsIn(...groups: SlotGroup[]): Slot[] {
    return this.window.slots.filter((slot) => groups.includes(slot.group))
  }
}

function matchingFirst(slots: Slot[], stack: Stack): Slot[] {
  return [...slots.filter((slot) => isSameItem(slot.stack, stack)), ...slots.filter((slot) => !slot.stack)]
}
