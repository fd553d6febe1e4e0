import { SECOND } from '../../core/time'
import { battleStateOf } from '../../engine/entities/mob'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { isInCamp } from '../camp/spawn-protection'
import { companionOf } from './companions'
import { teamOf } from './trainer'

/** Rest cures a team once its fight is over, and the camp cures it at once. */
export function cureTeam(game: Game, player: Player): void {
  if (!game.every(SECOND, player)) return
  const companion = companionOf(player)
  if (player.isInFight && (companion?.target ?? !isInCamp(game, player))) return
  for (const creature of teamOf(player)) {
    const state = battleStateOf(creature)
    state.healed = 0
    // The one that is out keeps a stat that it has raised for the fight ahead.
    if (creature !== companion?.creature) state.clear()
    else if (state.isAiling) state.cure()
  }
}
