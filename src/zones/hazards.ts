import type { Rules } from '../content/rules-schema'
import type { Hazard } from '../content/zones-schema'
import { clamp, lerp, progress } from '../core/geometry'
import { sunHeight } from './daylight'
import type { Tag } from './layout'

/** The body takes harm at this far from neutral, which is 0. Below zero is cold. */
export const EXTREME = 100

export interface Protection {
  readonly worn: readonly string[]
  readonly effects: { has(effect: string): boolean }
}

export interface Situation extends Protection {
  readonly tag: Tag
  readonly hour: number
  readonly y: number
  readonly inWater: boolean
  readonly nearFire: boolean
}

/** How much of its zone's hazard reaches a place, from 0 to 1. */
export function hazardReach(tag: Tag, rules: Rules['hazards']): number {
  return tag.rule === 'cave' ? 1 : outdoors(tag, rules)
}

export function hasProtectingEffect(hazard: Hazard, { effects }: Protection): boolean {
  return hazard.effect !== undefined && effects.has(hazard.effect)
}

/** The share of the hazard's gear that is worn. */
export function shareWorn({ gear }: Hazard, { worn }: Protection): number {
  return gear.filter((piece) => worn.includes(piece)).length / Math.max(1, gear.length)
}

export function isPoisonous(tag: Tag, protection: Protection, rules: Rules['hazards']): boolean {
  const { hazard } = tag.zone
  if (hazard?.kind !== 'poison' || hazardReach(tag, rules) === 0) return false
  return shareWorn(hazard, protection) < 1 && !hasProtectingEffect(hazard, protection)
}

/** The temperature towards which the body drifts. */
export function surroundings(situation: Situation, rules: Rules['hazards']): number {
  const { tag, hour, y, inWater, nearFire } = situation
  const { night_chill, water_chill, height_chill, fire, full_set_protection } = rules.temperature
  const { hazard } = tag.zone
  const sun = sunHeight(hour)
  const sign = hazard?.kind === 'cold' ? -1 : 1

  let degrees = hazard?.strength
    ? sign * lerp(hazard.strength.midnight, hazard.strength.noon, sun) * hazardReach(tag, rules)
    : 0
  const thinAir = clamp((y - height_chill.above) * height_chill.per_block, 0, height_chill.most)
  degrees -= (night_chill * (1 - sun) + thinAir) * outdoors(tag, rules)
  if (inWater) degrees -= water_chill
  if (nearFire && degrees < 0) degrees = Math.min(0, degrees + fire.warmth)

  if (!hazard?.strength || Math.sign(degrees) !== sign) return degrees
  return hasProtectingEffect(hazard, situation) ? 0 : degrees * (1 - full_set_protection * shareWorn(hazard, situation))
}

/** The body's temperature after `ticks` in these surroundings. It comes back to neutral faster than it leaves. */
export function drift(body: number, towards: number, ticks: number, { temperature }: Rules['hazards']): number {
  const after = (goal: number, pace: number) => lerp(goal, body, Math.exp(-ticks / pace))
  const isRecovering = Math.abs(body) >= 1 && (towards - body) * body < 0
  if (!isRecovering) return clamp(after(towards, temperature.drift), -EXTREME, EXTREME)
  const recovered = after(towards, temperature.recovery)
  return recovered * body < 0 ? 0 : recovered
}

function outdoors({ depth }: Tag, { fade_depth: [whole, gone] }: Rules['hazards']): number {
  return 1 - progress(depth, whole, gone)
}
