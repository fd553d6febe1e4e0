import { optional, zone } from '../../commands/arguments'
import { type Argument, command, type Context } from '../../commands/command'
import { ticks } from '../../commands/time-commands'
import { SKIES, type Sky } from '../../content/weather-schema'
import type { Zone } from '../../content/zones-schema'
import type { Point } from '../../core/geometry'
import { formatDuration } from '../../core/time'
import { UserError } from '../../core/user-error'
import type { Game } from '../../engine/game'
import { precipitationIn } from '../../minecraft/precipitation'
import { biomeName } from '../../minecraft/registry'
import { colored } from '../../minecraft/text'
import { typicalWeather, weathersOf } from '../../zones/climates'
import { setSky, skyOver, spellOf, weatherAt, zonesWithSky } from './skies'

const SKY_WORDS: Record<Sky, string> = { clear: 'clear', rain: 'rain', thunder: 'rain & thunder' }

/** Vanilla's form has a duration here, and ours a zone. */
const zoneOrDuration: Argument<{ zone?: Zone; duration?: number }> = {
  syntax: 'word',
  suggest: ({ game }) => zonesWithSky(game).map(({ id }) => id),
  parse(text, context) {
    const isDuration = /^[-\d]/.test(text) && !context.game.content.zones.some(({ id }) => id === text)
    return isDuration ? { duration: ticks.parse(text, context) } : { zone: zone.parse(text, context) }
  },
}

export const WEATHER_COMMANDS = [
  command('cobblesurvival weather', { who: 'everyone', help: "Shows each zone's weather", run: listWeather }),
  ...SKIES.flatMap((sky) => [
    command(`weather ${sky}`, {
      help: 'Sets the weather of every zone, or of one',
      args: { 'zone|duration': optional(zoneOrDuration) },
      run: (context, { 'zone|duration': given }) => setWeather(context, sky, given?.zone, given?.duration),
    }),
    command(`weather ${sky}`, {
      help: "Sets one zone's weather for a time",
      args: { zone, duration: ticks },
      run: (context, { zone, duration }) => setWeather(context, sky, zone, duration),
    }),
  ]),
]

/** Such as `Weather: rain, for 4m more`, with the reason if it does not get to this place. Undefined under a clear sky. */
export function explainWeather(game: Game, zone: Zone, at: Point): string | undefined {
  const [sky, here] = [skyOver(game, zone), weatherAt(game, at)]
  if (sky === 'clear') return undefined
  if (here !== 'clear') return `Weather: ${here}${timeLeft(game, zone)}`
  const biome = game.island.biomeAt(at)!
  const reason = precipitationIn(biome) ? 'it does not get in here' : `nothing falls in the biome ${biomeName(biome)}`
  return `Weather: ${SKY_WORDS[sky]} over ${zone.name}${timeLeft(game, zone)}, but ${reason}`
}

function listWeather({ game, reply }: Context): void {
  for (const zone of zonesWithSky(game).filter((each) => game.layout.sitesOf(each))) {
    const sky = skyOver(game, zone)
    const weather = typicalWeather(zone, sky)
    const words = sky !== 'clear' && weather === 'clear' ? 'overcast' : weather
    reply(colored(sky === 'clear' ? 'gray' : 'aqua', `${zone.name}: ${words}${timeLeft(game, zone)}`))
  }
}

function setWeather({ game, reply }: Context, sky: Sky, zone: Zone | undefined, duration: number | undefined): void {
  if (zone?.cave) throw new UserError(`${zone.name} is underground, and has no weather`)
  if (duration === 0) throw new UserError('The duration must be at least one tick')
  for (const each of zone ? [zone] : zonesWithSky(game)) setSky(game, each, sky, duration)
  reply(`Set the weather ${zone ? `of ${zone.name} ` : ''}to ${SKY_WORDS[sky]}`)
}

function timeLeft(game: Game, zone: Zone): string {
  const spell = spellOf(game, zone)
  const isEnding =
    spell && game.gamerules.doWeatherCycle && (spell.sky !== 'clear' || weathersOf(zone, game.content).length > 1)
  return isEnding ? `, for ${formatDuration(spell.ticksLeft)} more` : ''
}
