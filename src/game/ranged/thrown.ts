import { z } from 'zod'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { stow } from '../../engine/items/mail'
import { savedStack } from '../../engine/items/saved-stack'
import { playerData } from '../../engine/saving/saved-data'

/**
 * The arrows and tridents that a player has out in the world. They are saved with their owner, and not with the place
 * where they lie, so every commit has each of them exactly once.
 */
export const THROWN = playerData({
  name: 'thrown',
  schema: z.array(savedStack).default([]),
  merge: (kept, other) => [...kept, ...other],
})

/** For those that were out when the server last died. */
export function returnThrown(game: Game, player: Player): void {
  if (THROWN.of(player).length === 0) return
  stow(game, player, THROWN.of(player))
  THROWN.reset(player)
}
