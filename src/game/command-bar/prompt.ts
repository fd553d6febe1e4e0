import { z } from 'zod'
import { MINUTE } from '../../core/time'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { PlayerCooldown } from '../../engine/player-cooldown'
import { playerData } from '../../engine/saving/saved-data'
import { colored } from '../../minecraft/text'
import { companionOf } from '../creatures/companions'
import { couldCommand } from './legend'

export const COMMANDING = playerData({
  name: 'commanding',
  schema: z.object({ hasGivenOrder: z.boolean().default(false) }).prefault({}),
})

const prompts = new PlayerCooldown(MINUTE)

/** Tells of the bar as a fight begins, until the player has given an order. */
export function promptBeginner(game: Game, player: Player): void {
  if (!couldCommand(game, player) || COMMANDING.of(player).hasGivenOrder || !prompts.admits(game, player)) return
  game.actionBar(player, 'Press ', colored('yellow', 'F'), ` to command ${companionOf(player)!.name}`)
}
