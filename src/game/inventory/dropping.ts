import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { mayThrowMore, throwAway } from '../../engine/items/ground-item'
import { type Stack, withCount } from '../../engine/items/inventory'
import type { Slot } from '../../engine/items/window'
import type { World } from '../../engine/world/world'
import { colored } from '../../minecraft/text'

/** An instance vanishes with all that is in it, so what a player brought never leaves their hands there. */
export function mayBeLeftIn(world: World, stack: Stack): boolean {
  return world.rules.isSaved || stack.found === true
}

/** A crafting result is dropped whole. */
export function dropFrom(game: Game, player: Player, { stack, put, take }: Slot, amount: 'one' | 'all'): void {
  if (!stack || !(put ?? take)) return
  if (!mayBeLeftIn(player.world, stack))
    return game.tell(player, colored('gray', 'Here you can drop only what you found.'))
  if (!mayThrowMore(game, player)) return
  const count = amount === 'one' && !take ? 1 : stack.count
  take?.()
  put?.(withCount(stack, stack.count - count))
  throwAway(game, player, { ...stack, count })
}
