import { addCommands } from '../../commands/dispatcher'
import type { Game } from '../../engine/game'
import { addSystem } from '../../engine/systems'
import { WEATHER_COMMANDS } from './commands'
import { strikeLightning } from './lightning'
import { turnWeather } from './skies'

/** Each zone's sky, and what it brings. Hazards and spawning ask for it. */
export function install(game: Game): void {
  addSystem(game, 'clock', 'weather', () => {
    turnWeather(game)
    strikeLightning(game)
  })
  addCommands(game, WEATHER_COMMANDS)
}
