import { addCommands } from '../../commands/dispatcher'
import type { Game } from '../../engine/game'
import { addPlayerSystem, addSystem } from '../../engine/systems'
import { gatheringIn } from '../creatures/spawner'
import { GATHERING_COMMANDS } from './commands'
import { fillHerd } from './herd'
import { describeGathering, tendGatherings } from './schedule'

/** Herds and outbreaks. The spawner itself heeds an outbreak, so that its odds are in one place. */
export function install(game: Game): void {
  addSystem(game, 'clock', 'gatherings', tendGatherings)
  addPlayerSystem(game, 'spawning', 'herds', fillHerd)
  game.events.during('playerJoined', ({ player }) => {
    const gathering = gatheringIn(game)
    if (gathering) game.tell(player, describeGathering(game, gathering))
  })
  addCommands(game, GATHERING_COMMANDS)
}
