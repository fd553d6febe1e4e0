import { type Form, type Habitat, type Line, RARITIES } from '../content/creatures-schema'
import type { Rules } from '../content/rules-schema'
import type { Weather } from '../content/weather-schema'
import type { Zone } from '../content/zones-schema'
import { sumOf } from '../core/collections'
import type { Random } from '../core/random'
import { WEATHER_WORDS } from './climates'
import { isNight } from './daylight'

export interface SpawnConditions {
  readonly habitat: Habitat
  readonly hour: number
  readonly light: number
  /** By default that of a zone which is always clear. */
  readonly outlook?: Outlook
  /** A line that takes this share of its habitat's spawns, whatever the hour, the light and the weather. */
  readonly outbreak?: { readonly line: Line; readonly share: number }
}

export interface Outlook {
  /** At this place, now. */
  readonly weather: Weather
  /** All that its zone has, sooner or later. */
  readonly weathers: readonly Weather[]
}

const ALWAYS_CLEAR: Outlook = { weather: 'clear', weathers: ['clear'] }

export const HAUNTS: Record<Habitat, string> = { land: 'on land', water: 'in water', air: 'in the air' }

/** What one try at a place brings, if anything. */
export function rollSpawn(
  { levels }: Zone,
  pool: readonly Line[],
  at: SpawnConditions,
  rules: Rules['spawning'],
  random: Random,
): { line: Line; level: number } | undefined {
  let roll = random.next()
  for (const [line, chance] of spawnOdds(pool, at, rules)) {
    if ((roll -= chance) < 0) return { line, level: random.int(...levels) }
  }
  return undefined
}

/**
 * The chance of each line of a zone that can spawn under these conditions. The chances add up to less than 1 only where
 * nothing common fits, so that rare lines stay rare.
 */
export function spawnOdds(pool: readonly Line[], at: SpawnConditions, rules: Rules['spawning']): Map<Line, number> {
  const { outlook: { weather } = ALWAYS_CLEAR, outbreak } = at
  const weights = [...oddsByRarity(pool, at, rules)].map(
    ([line, chance]) => [line, isDrawnOut(line, weather, rules) ? chance * rules.weather.multiplier : chance] as const,
  )
  const taken = outbreak?.line.habitat === at.habitat ? outbreak.share : 0
  const scale =
    (1 - taken) /
    Math.max(
      1,
      sumOf(weights, ([, weight]) => weight),
    )
  const odds = new Map(weights.map(([line, weight]) => [line, weight * scale]))
  if (outbreak && taken > 0) odds.set(outbreak.line, (odds.get(outbreak.line) ?? 0) + taken)
  return odds
}

/** Whether this weather multiplies a line's odds. */
export function isDrawnOut(line: Line, weather: Weather, rules: Rules['spawning']): boolean {
  if (weather === 'clear') return false
  const isOfItsType = line.types.some((type) => rules.weather.draws[weather].includes(type))
  return line.weather?.includes(weather) ?? (isOfItsType && line.rarity !== 'common')
}

/** A line does not wait for weather that its zone never has, so that no pin or edit can make it unobtainable. */
export function weatherNeededBy({ weather }: Line, weathers: readonly Weather[]): readonly Weather[] | undefined {
  return weather?.some((each) => weathers.includes(each)) ? weather : undefined
}

/** An empty rarity bucket falls to the next commoner one. */
function oddsByRarity(pool: readonly Line[], at: SpawnConditions, rules: Rules['spawning']): Map<Line, number> {
  const fitting = pool.filter((line) => line.habitat === at.habitat && !obstacleTo(line, at, rules.bright_from))
  const total = sumOf(RARITIES, (rarity) => rules.odds[rarity])
  const odds = new Map<Line, number>()
  let carried = 0
  for (const rarity of RARITIES.toReversed()) {
    carried += rules.odds[rarity] / total
    const bucket = fitting.filter((line) => line.rarity === rarity)
    for (const line of bucket) odds.set(line, carried / bucket.length)
    if (bucket.length > 0) carried = 0
  }
  return odds
}

export function commonestFirst(pool: readonly Line[]): Line[] {
  return pool.toSorted((a, b) => RARITIES.indexOf(a.rarity) - RARITIES.indexOf(b.rarity))
}

/** Such as `very rare, by night, in rain or a storm`. `weathers` are those of its zone. */
export function whenFound(line: Line, weathers: readonly Weather[]): string {
  const { rarity, hours, light } = line
  const needed = weatherNeededBy(line, weathers)
  const conditions = [hours && `by ${hours}`, light && `where ${light}`, needed && `in ${anyWeatherOf(needed)}`]
  return [rarity.replace('_', ' '), ...conditions].filter(Boolean).join(', ')
}

export function formAt(line: Line, level: number): Form {
  return line.forms.findLast((form) => form.level <= level)!
}

/** Why the hour, the light or the weather keeps a line away, if any does. */
export function obstacleTo(line: Line, at: SpawnConditions, brightFrom: number): string | undefined {
  const { hour, light, outlook = ALWAYS_CLEAR } = at
  const needed = weatherNeededBy(line, outlook.weathers)
  if (needed && !needed.includes(outlook.weather)) return `it waits for ${anyWeatherOf(needed)}`
  const hours = isNight(hour) ? 'night' : 'day'
  const brightness = light >= brightFrom ? 'bright' : 'dark'
  if ((line.hours ?? hours) !== hours) return `it is ${hours}`
  return (line.light ?? brightness) === brightness ? undefined : `it is too ${brightness}`
}

const anyWeatherOf = (weathers: readonly Weather[]): string => weathers.map((each) => WEATHER_WORDS[each]).join(' or ')
