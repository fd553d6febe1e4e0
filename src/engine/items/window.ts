import type { Content } from '../../content/content'
import type { Point } from '../../core/geometry'
import type { FurnaceKind } from '../../minecraft/smelting'
import type { Text } from '../../minecraft/text'
import { ARMOR, BACKPACK, HOTBAR, type Inventory, type Stack } from './inventory'

export const CHEST_SLOTS = 27

export type SlotGroup = 'result' | 'grid' | 'armor' | 'backpack' | 'hotbar' | 'off_hand' | 'chest' | 'furnace' | 'menu'

export interface Slot {
  readonly group: SlotGroup
  readonly stack: Stack | undefined
  /** Only slots that hold items have this. */
  readonly put?: (stack: Stack | undefined) => void
  /** The most that it takes of an item, where that is less than a full stack. */
  readonly limit?: (stack: Stack) => number
  /** Whether a shift click sends an item to this slot of a furnace. */
  readonly wants?: (stack: Stack) => boolean
  /** A crafting result is taken whole, and taking it uses up its ingredients. */
  readonly take?: () => void
  /** A menu's button only looks like an item. */
  readonly button?: Button
}

export interface Button {
  readonly name: Text
  readonly lore: readonly Text[]
  readonly press?: () => void
  /** For a right click, where that differs. */
  readonly pressRight?: () => void
}

export interface MenuButton extends Button {
  readonly icon: string
}

/** Slots, in the order in which a client numbers them. */
export interface Window {
  readonly layout: 'inventory' | 'crafting' | 'generic_9x3' | 'generic_9x6' | FurnaceKind
  readonly title: Text
  readonly slots: readonly Slot[]
  /** The block that it belongs to, within reach of which the player must stay. */
  readonly block?: Point
  /** The blocks whose contents it shows. It closes when one of them is broken. */
  readonly containers?: readonly Point[]
  /** What its buttons were made from. After a reload they are out of date, and a click only closes it. */
  readonly content?: Content
  /** A furnace's flame and arrow. */
  readonly gauges?: () => readonly Gauge[]
  readonly onClose?: () => void
}

export interface Gauge {
  readonly value: number
  readonly full: number
}

/** 0 for a window with no crafting grid. */
export function gridSide({ slots }: Window): number {
  return Math.sqrt(slots.filter(({ group }) => group === 'grid').length)
}

export function slotAt(stacks: (Stack | undefined)[], index: number, group: SlotGroup = 'hotbar'): Slot {
  return {
    group,
    get stack() {
      return stacks[index]
    },
    put: (stack) => (stacks[index] = stack),
  }
}

export function slotsOver(stacks: (Stack | undefined)[], from: number, to: number, group: SlotGroup): Slot[] {
  return Array.from({ length: to - from }, (_, index) => slotAt(stacks, from + index, group))
}

/** The lower half of every window. */
export function carriedSlots({ slots }: Inventory): Slot[] {
  return [...slotsOver(slots, BACKPACK, ARMOR, 'backpack'), ...slotsOver(slots, HOTBAR, BACKPACK, 'hotbar')]
}

/** A chest of three rows, whose items are buttons. They are keyed by slot. */
export function menu(inventory: Inventory, title: Text, buttons: Map<number, MenuButton>): Window {
  const slots = Array.from({ length: CHEST_SLOTS }, (_, index): Slot => {
    const button = buttons.get(index)
    return { group: 'menu', stack: button && { item: button.icon, count: 1 }, button }
  })
  return { layout: 'generic_9x3', title, slots: [...slots, ...carriedSlots(inventory)] }
}
