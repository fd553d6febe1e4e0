import type { Item } from '../../content/item-catalog'
import { addEffect } from '../../engine/combat/effects'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { startUsing } from '../../engine/items/item-in-use'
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

export const isConsumable = ({ id, potion, heals }: Item): boolean => Boolean(potion ?? heals ?? foodOf(id))

/** One who is full eats only treats. */
export function wouldConsume(player: Player, { id }: Item): boolean {
  const food = foodOf(id)
  return !food || (food.isTreat ?? HUNGER.of(player).food < FULL)
}

export function startConsuming(game: Game, player: Player, slot: number, item: Item): void {
  if (wouldConsume(player, item))
    startUsing(game, player, slot, { lasts: CONSUMING_TICKS, finish: () => consume(game, player, slot) })
}

function consume(game: Game, player: Player, slot: number): void {
  const { inventory } = player
  const stack = inventory.slots[slot]!
  const item = game.content.items.get(stack.item)
  const { potion, heals } = item
  const food = foodOf(stack.item)
  inventory.useOne(slot)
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
