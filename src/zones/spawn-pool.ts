import { type Form, type Habitat, type Line, RARITIES } from '../content/creatures-schema'
import type { Rules } from '../content/rules-schema'
import { isNight } from './daylight'

export interface SpawnConditions {
  readonly habitat: Habitat
  readonly hour: number
  readonly light: number
}

/**
 * The chance of each line of a zone that can spawn under these conditions. An empty rarity bucket falls to the next
 * commoner one. The chances add up to less than 1 only where nothing common fits, so that rare lines stay rare.
 */
export function spawnOdds(pool: readonly Line[], at: SpawnConditions, rules: Rules['spawning']): Map<Line, number> {
  const fitting = pool.filter((line) => fits(line, at, rules.bright_from))
  const total = RARITIES.reduce((sum, rarity) => sum + rules.odds[rarity], 0)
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

export function formAt(line: Line, level: number): Form {
  return line.forms.findLast((form) => form.level <= level)!
}

function fits(line: Line, { habitat, hour, light }: SpawnConditions, brightFrom: number): boolean {
  const hours = isNight(hour) ? 'night' : 'day'
  const brightness = light >= brightFrom ? 'bright' : 'dark'
  return line.habitat === habitat && (line.hours ?? hours) === hours && (line.light ?? brightness) === brightness
}
