import type { Rules } from '../content/rules-schema'
import type { Hazard } from '../content/zones-schema'
import { sumOf } from '../core/collections'
import { clamp, lerp, progress } from '../core/geometry'
import { sunHeight } from './daylight'
import type { ZoneMatch } from './layout'

/** The body takes harm at this far from neutral, which is 0. Below zero is cold. */
export const EXTREME = 100

export interface Protection {
  readonly worn: readonly string[]
  readonly effects: { has(effect: string): boolean }
}

export interface Situation extends Protection {
  readonly tag: ZoneMatch
  readonly hour: number
  readonly y: number
  readonly inWater: boolean
  readonly nearFire: boolean
}

export function hasProtectingEffect(hazard: Hazard, { effects }: Protection): boolean {
  return hazard.effect !== undefined && effects.has(hazard.effect)
}

export function isPoisonous(tag: ZoneMatch, protection: Protection, rules: Rules['hazards']): boolean {
  const { hazard } = tag.zone
  if (hazard?.kind !== 'poison' || hazardReach(tag, rules) === 0) return false
  return shareWorn(hazard, protection) < 1 && !hasProtectingEffect(hazard, protection)
}

/** The temperature towards which the body drifts. */
export function surroundings(situation: Situation, rules: Rules['hazards']): number {
  return sumOf(temperatureParts(situation, rules), ({ degrees }) => degrees)
}

/** What makes up the surroundings, in the order in which each part acts on those before it. */
export function temperatureParts(situation: Situation, rules: Rules['hazards']): { cause: string; degrees: number }[] {
  const { tag, hour, y, inWater, nearFire } = situation
  const { night_chill, water_chill, height_chill, fire, full_set_protection } = rules.temperature
  const { hazard, name } = tag.zone
  const sun = sunHeight(hour)
  const sign = hazard?.kind === 'cold' ? -1 : 1
  const parts: { cause: string; degrees: number }[] = []
  let total = 0
  const add = (cause: string, degrees: number) => {
    parts.push({ cause, degrees })
    total += degrees
  }

  if (hazard?.strength)
    add(name, sign * lerp(hazard.strength.midnight, hazard.strength.noon, sun) * hazardReach(tag, rules))
  add('the hour', -night_chill * (1 - sun) * outdoors(tag, rules))
  add('height', -clamp((y - height_chill.above) * height_chill.per_block, 0, height_chill.most) * outdoors(tag, rules))
  if (inWater) add('water', -water_chill)
  if (nearFire && total < 0) add('a fire', Math.min(-total, fire.warmth))
  if (!hazard?.strength || Math.sign(total) !== sign) return parts
  if (hasProtectingEffect(hazard, situation)) add(hazard.effect!.replaceAll('_', ' '), -total)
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

/** The share of the hazard's gear that is worn. */
function shareWorn({ gear }: Hazard, { worn }: Protection): number {
  return gear.filter((piece) => worn.includes(piece)).length / Math.max(1, gear.length)
}

/** How much of its zone's hazard reaches a place, from 0 to 1. */
function hazardReach(tag: ZoneMatch, rules: Rules['hazards']): number {
  return tag.rule === 'cave' ? 1 : outdoors(tag, rules)
}

function outdoors({ depth }: ZoneMatch, { fade_depth: [whole, gone] }: Rules['hazards']): number {
  return 1 - progress(depth, whole, gone)
}
