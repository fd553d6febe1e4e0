import { addCommands } from '../../commands/dispatcher'
import type { Game } from '../../engine/game'
import { addPlayerSystem } from '../../engine/systems'
import { HAZARD_COMMANDS } from './commands'
import { feelPoison, forgetPoison } from './poison'
import { feelTemperature, TEMPERATURE } from './temperature'

/** What a zone's air does to a player who lacks its gear. */
export function install(game: Game): void {
  game.saves.readAtLogin(TEMPERATURE)
  addPlayerSystem(game, 'players', 'hazards', feelTemperature, feelPoison)
  game.events.during('playerDied', ({ player }) => {
    TEMPERATURE.reset(player)
    forgetPoison(player)
  })
  addCommands(game, HAZARD_COMMANDS)
}
