import { addCommands } from '../../commands/dispatcher'
import { SECOND } from '../../core/time'
import type { Game } from '../../engine/game'
import { addSystem } from '../../engine/systems'
import { HISTORY_COMMANDS } from './commands'
import { historyIn } from './history'
import { JOBS } from './jobs'
import { pacePlayers } from './pacing'
import { recordBlocks, recordContainers } from './recording'
import { runJobs } from './rollbacks'

/** Who changed each block and container, and how to undo it. */
export function install(game: Game): void {
  recordBlocks(game)
  recordContainers(game)
  pacePlayers(game)
  runJobs(game)
  addCommands(game, HISTORY_COMMANDS)
  addSystem(game, 'blocks', 'history', () => {
    if (game.every(SECOND)) historyIn(game).prune(game.wallClock(), game.rules.history)
  })
  game.events.during('uuidChanged', ({ from, to }) => {
    historyIn(game).changeUuid(from, to)
    JOBS.update(game, (jobs) => {
      for (const job of jobs) for (const role of ['target', 'by'] as const) if (job[role] === from) job[role] = to
    })
  })
}
