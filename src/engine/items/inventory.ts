import type { ItemCatalog } from '../../content/item-catalog'
import { ARMOR_SLOTS } from '../../content/items-schema'
import { sumOf } from '../../core/collections'

/** Our items are known by this id alone, never by how they look. A stack is replaced, not changed. */
export interface Stack {
  readonly item: string
  readonly count: number
  /** In a run, and so lost unless it is carried out. */
  readonly found?: true
  /** The arrow in a crossbow. */
  readonly loaded?: string
}

// Where each part starts in `Inventory.slots`. Saves rely on this order.
export const HOTBAR = 0
export const BACKPACK = 9
export const ARMOR = 36
export const OFF_HAND = 40

const STORAGE = Array.from({ length: ARMOR }, (_, index) => HOTBAR + index)

export const withCount = (stack: Stack, count: number): Stack | undefined =>
  count > 0 ? { ...stack, count } : undefined

export const isSameItem = (a: Stack | undefined, b: Stack | undefined): boolean =>
  a?.item === b?.item && a?.found === b?.found && a?.loaded === b?.loaded

export const isSameStack = (a: Stack | undefined, b: Stack | undefined): boolean =>
  isSameItem(a, b) && a?.count === b?.count

export type Hand = 'main' | 'off'

export class Inventory {
  readonly slots = new Array<Stack | undefined>(OFF_HAND + 1).fill(undefined)
  /** Whichever crafting grid is showing, row by row. */
  readonly grid = new Array<Stack | undefined>(9).fill(undefined)
  cursor: Stack | undefined
  heldSlot = 0
  /** The slots that the mouse has been dragged over, until it is released. */
  drag: Set<number> | undefined

  get held(): Stack | undefined {
    return this.slots[HOTBAR + this.heldSlot]
  }

  /** The ids of the armour that is worn. */
  get worn(): string[] {
    return this.slots.slice(ARMOR, ARMOR + ARMOR_SLOTS.length).flatMap((stack) => stack?.item ?? [])
  }

  /** What has to be put away when a window closes. */
  get loose(): Stack[] {
    return [this.cursor, ...this.grid].filter((stack) => stack !== undefined)
  }

  slotIn(hand: Hand): number {
    return hand === 'off' ? OFF_HAND : HOTBAR + this.heldSlot
  }

  /** Tops up matching stacks, those in the hands first, then fills empty slots. Returns what did not fit. */
  add(stack: Stack, items: ItemCatalog): Stack | undefined {
    const { stackSize } = items.get(stack.item)
    let left = stack.count
    for (const wanted of [stack, undefined]) {
      for (const index of wanted ? [HOTBAR + this.heldSlot, OFF_HAND, ...STORAGE] : STORAGE) {
        if (left === 0 || !isSameItem(this.slots[index], wanted)) continue
        const there = this.slots[index]?.count ?? 0
        const moved = Math.max(0, Math.min(left, stackSize - there))
        this.slots[index] = withCount(stack, there + moved)
        left -= moved
      }
    }
    return withCount(stack, left)
  }

  /** Where they have this item for good, and not as a find that a run could still take back. */
  slotOfOwn(item: string): number | undefined {
    const index = this.slots.findIndex((stack) => stack?.item === item && !stack.found)
    return index < 0 ? undefined : index
  }

  /** Neither finds nor what is worn count. */
  countOwn(item: string): number {
    return sumOf(this.ownSlots(item), (index) => this.slots[index]!.count)
  }

  /** Takes from what `countOwn` counts. */
  takeOwn({ item, count }: Stack): void {
    let left = count
    for (const index of this.ownSlots(item).reverse()) {
      const stack = this.slots[index]!
      const taken = Math.min(left, stack.count)
      this.slots[index] = withCount(stack, stack.count - taken)
      left -= taken
    }
  }

  useOne(index: number): void {
    const stack = this.slots[index]
    if (stack) this.slots[index] = withCount(stack, stack.count - 1)
  }

  /** A middle click. The stack comes to hand in the next empty hotbar slot, or else in place of what is held. */
  pick(index: number): void {
    this.heldSlot = this.nextEmptyHotbarSlot() ?? this.heldSlot
    this.swap(HOTBAR + this.heldSlot, index)
  }

  /**
   * After a middle click in creative mode, a client tells only what it now holds. If its hotbar was full, it has put what
   * it held in the backpack: where the picked stack lay, or in an empty slot if that is a new one.
   */
  makeWayForPicked(picked: Stack): void {
    if (this.nextEmptyHotbarSlot() !== undefined || isSameItem(this.held, picked)) return
    const backpack = STORAGE.slice(BACKPACK)
    const place =
      backpack.find((index) => isSameStack(this.slots[index], picked)) ??
      backpack.find((index) => picked.count === 1 && !this.slots[index])
    if (place !== undefined) this.swap(HOTBAR + this.heldSlot, place)
  }

  swap(a: number, b: number): void {
    ;[this.slots[a], this.slots[b]] = [this.slots[b], this.slots[a]]
  }

  private ownSlots(item: string): number[] {
    return [OFF_HAND, ...STORAGE].filter((index) => isSameItem(this.slots[index], { item, count: 1 }))
  }

  private nextEmptyHotbarSlot(): number | undefined {
    const fromHeld = Array.from({ length: BACKPACK }, (_, step) => (this.heldSlot + step) % BACKPACK)
    return fromHeld.find((slot) => !this.slots[HOTBAR + slot])
  }
}
