import type { Content } from '../content/content'
import type { Climate, Sky, Weather } from '../content/weather-schema'
import type { Zone } from '../content/zones-schema'
import { isChilly, isHumid, precipitationIn } from '../minecraft/precipitation'
import { biomeId } from '../minecraft/registry'

export const WET_SKIES = ['rain', 'thunder'] as const satisfies Sky[]

/** As in "It lives in ...". */
export const WEATHER_WORDS: Record<Weather, string> = {
  clear: 'clear weather',
  rain: 'rain',
  storm: 'a storm',
  snow: 'snow',
  blizzard: 'a blizzard',
}

const WEATHER_UNDER = {
  rain: { rain: 'rain', snow: 'snow' },
  thunder: { rain: 'storm', snow: 'blizzard' },
} as const

/** It goes by the zone's role, unless zones.json names one. */
export function climateOf(zone: Zone, { sea_zone }: Pick<Content, 'sea_zone'>): Climate {
  const biome = typicalBiome(zone)
  if (zone.climate) return zone.climate
  if (zone.hazard?.kind === 'heat' || !precipitationIn(biome)) return 'dry'
  if (zone.hazard?.kind === 'cold' || isChilly(biome)) return 'cold'
  if (zone.id === sea_zone) return 'sea'
  return isHumid(biome) ? 'humid' : 'mild'
}

/** It agrees with what a client draws there. */
export function weatherUnder(sky: Sky, biome: number, y?: number): Weather {
  const falling = precipitationIn(biome, y)
  return sky === 'clear' || !falling ? 'clear' : WEATHER_UNDER[sky][falling]
}

/** What a sky brings to most of a zone. */
export const typicalWeather = (zone: Zone, sky: Sky): Weather =>
  zone.cave ? 'clear' : weatherUnder(sky, typicalBiome(zone))

/** Those that come to most of a zone by themselves, sooner or later. */
export function weathersOf(zone: Zone, content: Pick<Content, 'sea_zone' | 'rules'>): Weather[] {
  const { odds } = content.rules.weather.climates[climateOf(zone, content)]
  const skies: Sky[] = ['clear', ...WET_SKIES.filter((sky) => odds[sky] > 0)]
  return [...new Set(skies.map((sky) => typicalWeather(zone, sky)))]
}

const typicalBiome = ({ biomes: [typical = 'plains'] }: Zone): number => biomeId(typical)
