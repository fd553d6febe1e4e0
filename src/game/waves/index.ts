import { addCommands } from '../../commands/dispatcher'
import type { Game } from '../../engine/game'
import { STAGE_COMMANDS } from './commands'
import { STAGE_RESULTS } from './saved-results'
import { bankStageXp, loseStageXp } from './stage-xp'
import { WaveEnemy } from './wave-enemy'

/** Stages: timed waves of enemies in an arena, with a boss at the end. */
export function install(game: Game): void {
  game.saves.readAtLogin(STAGE_RESULTS)
  game.events.during('findsSettling', ({ player, areKept }) => (areKept ? bankStageXp : loseStageXp)(game, player))
  game.events.during(
    'damaged',
    ({ victim, source, dealt }) => victim instanceof WaveEnemy && victim.passOnSweep(dealt, source),
  )
  addCommands(game, STAGE_COMMANDS)
}
