import type { Item } from '../../content/item-catalog'
import { addEffect } from '../../engine/combat/effects'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { HOTBAR, OFF_HAND } from '../../engine/items/inventory'
import { handOver } from '../../engine/items/mail'
import { type Food, foodOf } from '../../minecraft/food'
import { feed, FULL, HUNGER } from './hunger'

/** How long a client shows a meal being eaten, or a bottle drunk. */
const CONSUMING_TICKS = 32

declare module '../../engine/events' {
  interface GameEvents {
    itemConsumed: { player: Player; item: Item }
  }
}

/** What each player has at their mouth. */
const meals = new WeakMap<Player, { readonly slot: number; readonly item: string; readonly doneAt: number }>()

export const isConsumable = ({ id, potion, heals }: Item): boolean => Boolean(potion ?? heals ?? foodOf(id))

/** The slot of the inventory from which they are eating or drinking. */
export const consumingSlotOf = (player: Player): number | undefined => meals.get(player)?.slot

/** One who is full eats only treats. */
export function wouldConsume(player: Player, { id }: Item): boolean {
  const food = foodOf(id)
  return !food || (food.isTreat ?? HUNGER.of(player).food < FULL)
}

export function startConsuming(game: Game, player: Player, slot: number, item: Item): void {
  if (wouldConsume(player, item) && !meals.has(player))
    meals.set(player, { slot, item: item.id, doneAt: game.now + CONSUMING_TICKS })
}

export function stopConsuming(player: Player): void {
  meals.delete(player)
}

export function finishConsuming(game: Game, player: Player): void {
  const { inventory } = player
  const consuming = meals.get(player)
  if (!consuming) return
  const stack = inventory.slots[consuming.slot]
  const isInHand = [HOTBAR + inventory.heldSlot, OFF_HAND].includes(consuming.slot) && stack?.item === consuming.item
  if (isInHand && game.now < consuming.doneAt) return
  stopConsuming(player)
  if (!isInHand) return

  const item = game.content.items.get(stack.item)
  const { potion, heals } = item
  const food = foodOf(stack.item)
  inventory.useOne(consuming.slot)
  if (potion) addEffect(game, player, potion.effect, potion.duration)
  if (heals) player.heal(heals)
  if (food) eat(game, player, food)
  if (food?.leaves) handOver(game, player, [{ ...stack, item: food.leaves, count: 1 }])
  game.events.emit('itemConsumed', { player, item })
}

function eat(game: Game, player: Player, food: Food): void {
  feed(player, food)
  game.playSound(player, 'entity.player.burp')
  for (const { effect, ticks, amplifier, chance = 1 } of food.effects ?? []) {
    if (game.random.chance(chance)) addEffect(game, player, effect, ticks, amplifier)
  }
}
