import { type Form, type Habitat, type Line, RARITIES } from '../content/creatures-schema'
import type { Rules } from '../content/rules-schema'
import type { Zone } from '../content/zones-schema'
import { sumOf } from '../core/collections'
import type { Random } from '../core/random'
import { isNight } from './daylight'

export interface SpawnConditions {
  readonly habitat: Habitat
  readonly hour: number
  readonly light: number
}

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
 * The chance of each line of a zone that can spawn under these conditions. An empty rarity bucket falls to the next
 * commoner one. The chances add up to less than 1 only where nothing common fits, so that rare lines stay rare.
 */
export function spawnOdds(pool: readonly Line[], at: SpawnConditions, rules: Rules['spawning']): Map<Line, number> {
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

/** Such as `very rare, by night`. */
export function whenFound({ rarity, hours, light }: Line): string {
  return [rarity.replace('_', ' '), hours && `by ${hours}`, light && `where ${light}`].filter(Boolean).join(', ')
}

export function formAt(line: Line, level: number): Form {
  return line.forms.findLast((form) => form.level <= level)!
}

/** Why the hour or the light keeps a line away, if either does. */
export function obstacleTo(line: Line, { hour, light }: SpawnConditions, brightFrom: number): string | undefined {
  const hours = isNight(hour) ? 'night' : 'day'
  const brightness = light >= brightFrom ? 'bright' : 'dark'
  if ((line.hours ?? hours) !== hours) return `it is ${hours}`
  return (line.light ?? brightness) === brightness ? undefined : `it is too ${brightness}`
}
