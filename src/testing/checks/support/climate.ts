import type { Hazard } from '../../../content/hazard-schema'
import type { Rules } from '../../../content/rules-schema'
import type { Zone } from '../../../content/zones-schema'
import { clamp } from '../../../core/geometry'
import type { ClimateKeys } from '../../../game/hazards/kinds/cold-and-heat'

// What the content's numbers promise, worked out apart from the game's own rules, which are under test.

const HARMFUL_DEGREES = 100

export interface Setting {
  readonly zone: Zone
  readonly hour: 'noon' | 'midnight'
  readonly y: number
  /** The share of the zone's gear that is worn. */
  readonly worn?: number
}

/** How long a neutral body lasts on dry ground before its first harm. Infinity if it comes to none. */
export function ticksUntilDamage({ zone, hour, y, worn = 0 }: Setting, { hazards: { temperature } }: Rules): number {
  const { night_chill, height_chill, full_set_protection, drift, damage } = temperature
  const sign = zone.hazard?.kind === 'cold' ? -1 : 1
  const thinAir = clamp((y - height_chill.above) * height_chill.per_block, 0, height_chill.most)
  const chill = zone.cave ? 0 : thinAir + (hour === 'midnight' ? night_chill : 0)
  const hazard: Hazard<Partial<ClimateKeys>> | undefined = zone.hazard
  const bare = sign * (hazard?.strength?.[hour] ?? 0) - chill
  const strain = Math.abs(bare) * (Math.sign(bare) === sign ? 1 - full_set_protection * worn : 1)
  return damage === 0 || strain <= HARMFUL_DEGREES ? Infinity : drift * Math.log(strain / (strain - HARMFUL_DEGREES))
}
