import { z } from 'zod'
import { SKIES } from '../content/weather-schema'
import type { Zone } from '../content/zones-schema'
import { describeUnknown } from '../core/suggest'
import { setSky, skyOver, weatherAt } from '../game/weather/skies'
import { checked, coordinates, ticksIn } from './checks'
import type { PluginHost } from './plugin-scope'
import type { PluginWeather } from './types/weather'

export function createWeather({ game }: PluginHost): PluginWeather {
  const zoneNamed = (what: string, id: string): Zone => {
    const { zones } = game.content
    const zone = zones.find((each) => each.id === checked(what, z.string(), id))
    if (!zone)
      throw new TypeError(
        `${what}: ${describeUnknown(
          'zone',
          id,
          zones.map((each) => each.id),
        )}`,
      )
    return zone
  }
  return {
    of: (zoneId) => skyOver(game, zoneNamed('weather.of', zoneId)),
    at(position) {
      const at = checked('weather.at', coordinates, position)
      return game.island.columnAt(at) && weatherAt(game, at)
    },
    set(zoneId, sky, duration) {
      const zone = zoneNamed('weather.set', zoneId)
      if (zone.cave) throw new TypeError(`weather.set: ${zone.name} is underground, and has no weather`)
      const ticks = checked('weather.set', ticksIn.optional(), duration)
      setSky(game, zone, checked('weather.set', z.enum(SKIES), sky), ticks)
    },
  }
}
