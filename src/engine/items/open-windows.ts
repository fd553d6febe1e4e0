import { ARMOR_SLOTS } from '../../content/items-schema'
import type { Point } from '../../core/geometry'
import type { Game } from '../game'
import type { Player } from '../entities/player'
import { craftingSlots } from '../../game/inventory/crafting'
import { ARMOR, OFF_HAND, type Stack } from './inventory'
import { give } from './mail'
import { type Slot, type Window, carriedSlots, slotAt, slotsOver } from './window'

const inventoryWindows = new WeakMap<Player, Window>()

export function shownWindow(game: Game, player: Player): Window {
  return player.window ?? inventoryWindow(game, player)
}

export function openWindow(game: Game, player: Player, window: Window): void {
  closeWindow(game, player)
  player.window = window
}

export function closeWindow(game: Game, player: Player): void {
  const { inventory } = player
  const { loose } = inventory
  inventory.cursor = undefined
  inventory.drag = undefined
  inventory.grid.fill(undefined)
  player.window?.onClose?.()
  player.window = undefined
  give(game, player.uuid, loose)
}

export function inventoryWindow(game: Game, player: Player): Window {
  let window = inventoryWindows.get(player)
  if (!window) {
    const { inventory } = player
    const offHand = slotAt(inventory.slots, OFF_HAND, 'off_hand')
    const slots = [...craftingSlots(game, player, 2), ...armorSlots(game, player), ...carriedSlots(inventory), offHand]
    inventoryWindows.set(player, (window = { layout: 'inventory', title: '', slots }))
  }
  return window
}

export function craftingTableWindow(game: Game, player: Player, block: Point): Window {
  const slots = [...craftingSlots(game, player, 3), ...carriedSlots(player.inventory)]
  return { layout: 'crafting', title: 'Crafting', slots, block }
}

function armorSlots(game: Game, { inventory }: Player): Slot[] {
  return slotsOver(inventory.slots, ARMOR, OFF_HAND, 'armor').map((slot, index) =>
    Object.assign(slot, {
      limit: ({ item }: Stack) => (game.content.items.get(item).armor?.slot === ARMOR_SLOTS[index] ? 1 : 0),
    }),
  )
}
