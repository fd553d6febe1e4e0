import { ARMOR_SLOTS } from '../../content/items-schema'
import { useTrainerItem } from '../creatures/team-items'
import type { Game } from '../game'
import type { Player } from '../player'
import { addEffect } from '../survival/effects'
import { heal } from '../survival/health'
import { ARMOR, HOTBAR, OFF_HAND } from './inventory'

/** How long a client shows a bottle being drunk. */
const DRINKING_TICKS = 32

/** A right click with the item in `slot`. */
export function useItem(game: Game, player: Player, slot: number): void {
  const stack = player.inventory.slots[slot]
  if (!stack) return
  const item = game.content.items.get(stack.item)
  if (item.armor && stack.count === 1) player.inventory.swap(slot, ARMOR + ARMOR_SLOTS.indexOf(item.armor.slot))
  else if (item.potion ?? item.heals) player.drinking ??= { slot, item: item.id, doneAt: game.now + DRINKING_TICKS }
  else useTrainerItem(game, player, slot, item)
}

export function finishDrinking(game: Game, player: Player): void {
  const { drinking, inventory } = player
  if (!drinking) return
  const isInHand = [HOTBAR + inventory.heldSlot, OFF_HAND].includes(drinking.slot)
  if (!isInHand || inventory.slots[drinking.slot]?.item !== drinking.item) player.drinking = undefined
  if (!player.drinking || game.now < drinking.doneAt) return
  const { potion, heals } = game.content.items.get(drinking.item)
  player.drinking = undefined
  inventory.useOne(drinking.slot)
  if (potion) addEffect(game, player, potion.effect, potion.duration)
  if (heals) heal(player, heals)
  game.events.emit('itemConsumed', { player })
}
