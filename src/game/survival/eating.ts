import { ARMOR_SLOTS } from '../../content/items-schema'
import { type Food, foodOf } from '../../minecraft/food'
import { useTrainerItem } from '../creatures/team-items'
import type { Game } from '../../engine/game'
import type { Player } from '../../engine/entities/player'
import { addEffect } from '../../engine/combat/effects'
import { heal } from '../../engine/combat/damage'
import { FULL } from './hunger'
import { ARMOR, HOTBAR, OFF_HAND } from '../../engine/items/inventory'
import { give } from '../../engine/items/mail'

/** How long a client shows a meal being eaten, or a bottle drunk. */
const CONSUMING_TICKS = 32

/** A right click with the item in `slot`. */
export function useItem(game: Game, player: Player, slot: number): void {
  const stack = player.inventory.slots[slot]
  if (!stack) return
  const item = game.content.items.get(stack.item)
  const food = foodOf(item.id)
  const isWanted = food ? (food.isTreat ?? player.hunger.food < FULL) : (item.potion ?? item.heals)
  if (item.armor && stack.count === 1) player.inventory.swap(slot, ARMOR + ARMOR_SLOTS.indexOf(item.armor.slot))
  else if (isWanted) player.consuming ??= { slot, item: item.id, doneAt: game.now + CONSUMING_TICKS }
  else useTrainerItem(game, player, slot, item)
}

export function finishConsuming(game: Game, player: Player): void {
  const { consuming, inventory } = player
  if (!consuming) return
  const stack = inventory.slots[consuming.slot]
  const isInHand = [HOTBAR + inventory.heldSlot, OFF_HAND].includes(consuming.slot) && stack?.item === consuming.item
  if (isInHand && game.now < consuming.doneAt) return
  player.consuming = undefined
  if (!isInHand) return

  const { potion, heals } = game.content.items.get(stack.item)
  const food = foodOf(stack.item)
  inventory.useOne(consuming.slot)
  if (potion) addEffect(game, player, potion.effect, potion.duration)
  if (heals) heal(player, heals)
  if (food) eat(game, player, food)
  if (food?.leaves) give(game, player.uuid, [{ ...stack, item: food.leaves, count: 1 }])
  game.events.emit('itemConsumed', { player })
}

function eat(game: Game, player: Player, food: Food): void {
  player.hunger.eat(food)
  player.journey.hasEaten = true
  game.playSound(player, 'entity.player.burp')
  for (const { effect, ticks, amplifier, chance = 1 } of food.effects ?? []) {
    if (game.random.chance(chance)) addEffect(game, player, effect, ticks, amplifier)
  }
}
