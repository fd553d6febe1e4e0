import { command, type Context, locateSender, senderOf } from '../../commands/command'
import { sumOf } from '../../core/collections'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { capitalized, colored } from '../../minecraft/text'
import { isInCamp } from '../camp/spawn-protection'
import { explainWeather } from '../weather/commands'
import { weatherAt } from '../weather/skies'
import { EXTREME, temperatureParts } from './climate'
import { isSparedTheWeather, situationOf, TEMPERATURE } from './temperature'

export const HAZARD_COMMANDS = [
  command('cobblesurvival temp', { help: 'Says what makes up your temperature', run: explainTemperature }),
]

function explainTemperature(context: Context): void {
  const { game, reply } = context
  const player = senderOf(context)
  const situation = situationOf(game, player, locateSender(context))
  const parts = temperatureParts(situation, game.rules.hazards)
  const total = sumOf(parts, ({ degrees }) => degrees)
  const body = TEMPERATURE.of(player).degrees
  reply(colored('gold', `Body ${signed(body)}, surroundings ${signed(total)}; harm is at ±${EXTREME}`))
  for (const { cause, degrees } of parts) if (degrees !== 0) reply(`${capitalized(cause)}: ${signed(degrees)}`)
  const cover = situation.weather === weatherAt(game, player.eyes) ? '' : ', but you are under cover'
  const weather = explainWeather(game, situation.tag.zone, player.eyes)
  if (weather) reply(colored('gray', weather + cover))
  if (isSparedTheWeather(game, player)) reply(colored('gray', `Your body stays neutral ${whySpared(game, player)}`))
}

function whySpared(game: Game, player: Player): string {
  if (!player.isVulnerable) return `in ${player.mode} mode`
  return isInCamp(game, player) ? 'in the camp' : 'in your first minutes here'
}

const signed = (degrees: number): string => `${Math.round(degrees) > 0 ? '+' : ''}${Math.round(degrees) || 0}`
