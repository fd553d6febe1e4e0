import { addCommands } from '../../commands/dispatcher'
import type { Game } from '../../engine/game'
import { addPlayerSystem } from '../../engine/systems'
import { HAZARD_COMMANDS } from './commands'
import { feelHazard, forgetExposure } from './exposure'
import { addHazardKind } from './hazard-kind'
import { HAZARD_KINDS } from './kinds'
import { feelTemperature, TEMPERATURE } from './temperature'

/** What a zone's air does to a player who lacks its gear. */
export function install(game: Game): void {
  game.saves.readAtLogin(TEMPERATURE)
  for (const kind of HAZARD_KINDS) addHazardKind(game, kind)
  addPlayerSystem(game, 'players', 'hazards', feelTemperature, feelHazard)
  game.events.during('playerDied', ({ player }) => {
    TEMPERATURE.reset(player)
    forgetExposure(player)
  })
  addCommands(game, HAZARD_COMMANDS)
}
