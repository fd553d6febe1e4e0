import { addCommands } from '../../commands/dispatcher'
import type { Game } from '../../engine/game'
import { addSystem } from '../../engine/systems'
import { WEATHER_COMMANDS } from './commands'
import { strikeLightning } from './lightning'
import { endWetSpells, turnWeather } from './skies'

/** Each zone's sky, and what it brings. Hazards and spawning ask for it. */
export function install(game: Game): void {
  addSystem(game, 'clock', 'weather', () => {
    turnWeather(game)
    strikeLightning(game)
  })
  game.events.during('nightSlept', () => endWetSpells(game))
  addCommands(game, WEATHER_COMMANDS)
}
