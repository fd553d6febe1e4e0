import { ARMOR_SLOTS } from '../../content/items-schema'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { ARMOR, OFF_HAND, type Stack } from '../../engine/items/inventory'
import { carriedSlots, type Slot, slotAt, slotsOver, type Window } from '../../engine/items/window'
import { craftingSlots } from './crafting'

const inventoryWindows = new WeakMap<Player, Window>()

export function shownWindow(game: Game, player: Player): Window {
  return player.window ?? inventoryWindow(game, player)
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

function armorSlots(game: Game, { inventory }: Player): Slot[] {
  return slotsOver(inventory.slots, ARMOR, OFF_HAND, 'armor').map((slot, index) =>
    Object.assign(slot, {
      limit: ({ item }: Stack) => (game.content.items.get(item).armor?.slot === ARMOR_SLOTS[index] ? 1 : 0),
    }),
  )
}
