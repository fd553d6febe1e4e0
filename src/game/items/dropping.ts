import { colored } from '../../minecraft/text'
import type { Game } from '../game'
import type { Player } from '../player'
import type { World } from '../world'
import { throwAway } from './ground-item'
import { type Stack, withCount } from './inventory'
import type { Slot } from './window'

/** An instance vanishes with all that is in it, so what a player brought never leaves their hands there. */
export function mayBeLeftIn(world: World, stack: Stack): boolean {
  return !world.isInstance || stack.found === true
}

export function dropFrom(game: Game, player: Player, { stack, put }: Slot, amount: 'one' | 'all'): void {
  if (!stack || !put) return
  if (!mayBeLeftIn(player.world, stack))
    return game.tell(player, colored('gray', 'Here you can drop only what you found.'))
  const count = amount === 'one' ? 1 : stack.count
  put(withCount(stack, stack.count - count))
  throwAway(game, player, { ...stack, count })
}
