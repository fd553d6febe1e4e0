import type { Rules } from '../../content/rules-schema'
import type { Weather } from '../../content/weather-schema'
import { sumOf } from '../../core/collections'
import { clamp, lerp } from '../../core/geometry'
import { sunHeight } from '../../zones/daylight'
import type { ZoneMatch } from '../../zones/layout'
import type { HazardKind } from './hazard-kind'
import { hazardReach, outdoors, type Protection, shareWorn, wardAgainst } from './protection'

/** The body takes harm at this far from neutral, which is 0. Below zero is cold. */
export const EXTREME = 100

export interface Situation extends Protection {
  /** Undefined unless the zone's hazard is one of temperature. */
  readonly climate: HazardKind['climate']
  readonly tag: ZoneMatch
  readonly hour: number
  readonly y: number
  readonly inWater: boolean
  /** What falls on the player. */
  readonly weather: Weather
  /** It looks at every block around, so it is asked only in the cold. */
  readonly warmth: () => number
}

/** The temperature towards which the body drifts. */
export function surroundings(situation: Situation, rules: Rules['hazards']): number {
  return sumOf(temperatureParts(situation, rules), ({ degrees }) => degrees)
}

/** What makes up the surroundings, in the order in which each part acts on those before it. */
export function temperatureParts(situation: Situation, rules: Rules['hazards']): { cause: string; degrees: number }[] {
  const { tag, climate, hour, y, inWater, weather, warmth } = situation
  const { night_chill, water_chill, height_chill, weather_chill, full_set_protection } = rules.temperature
  const { hazard, name } = tag.zone
  const sun = sunHeight(hour)
  const parts: { cause: string; degrees: number }[] = []
  let total = 0
  const add = (cause: string, degrees: number) => {
    parts.push({ cause, degrees })
    total += degrees
  }

  if (hazard && climate) add(name, climate.sign * climate.strength(hazard, sun) * hazardReach(tag, rules))
  add('the hour', -night_chill * (1 - sun) * outdoors(tag, rules))
  add('height', -clamp((y - height_chill.above) * height_chill.per_block, 0, height_chill.most) * outdoors(tag, rules))
  if (inWater) add('water', -water_chill)
  else if (weather !== 'clear') add(`the ${weather}`, -weather_chill[weather])
  if (total < 0) add('a fire', Math.min(-total, warmth()))
  if (!hazard || Math.sign(total) !== climate?.sign) return parts
  const ward = wardAgainst(hazard, situation)
  if (ward) add(ward, -total)
  else add('gear', -total * full_set_protection * shareWorn(hazard, situation))
  return parts
}

/** The body's temperature after `ticks` in these surroundings. It comes back to neutral faster than it leaves. */
export function drift(body: number, towards: number, ticks: number, { temperature }: Rules['hazards']): number {
  const after = (goal: number, pace: number) => lerp(goal, body, Math.exp(-ticks / pace))
  const isRecovering = Math.abs(body) >= 1 && (towards - body) * body < 0
  if (!isRecovering) return clamp(after(towards, temperature.drift), -EXTREME, EXTREME)
  const recovered = after(towards, temperature.recovery)
  return recovered * body < 0 ? 0 : recovered
}
