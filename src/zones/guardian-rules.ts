import type { Content } from '../content/content'
import type { Line } from '../content/creatures-schema'
import { type ItemCount, TOP_LEVEL } from '../content/fields'
import type { PhaseEntry } from '../content/phases-schema'
import type { GuardianSpecial } from '../content/specials-schema'
import type { Zone } from '../content/zones-schema'
import { formAt } from './spawn-pool'

export interface GuardianPlan extends Tactics {
  /** Such as `Alpha Mossling`. */
  readonly name: string
  readonly line: Line
  readonly level: number
  readonly healthMultiplier: number
  readonly damageMultiplier: number
  readonly xpMultiplier: number
  readonly drops: readonly ItemCount[]
  readonly specialsOnCreatures: number
  readonly phases: readonly PhasePlan[]
}

export interface Tactics {
  readonly specials: readonly GuardianSpecial[]
  readonly specialEvery: number
}

export interface PhasePlan extends Omit<PhaseEntry, 'specials' | 'special_every'>, Tactics {}

export function guardianOf({ guardian, levels }: Zone, content: Content): GuardianPlan | undefined {
  if (!guardian) return undefined
  const usual = content.rules.guardians
  const line = content.lines.get(guardian.species)!
  const level = guardian.level ?? Math.min(TOP_LEVEL, levels[1] + usual.levels_above_band)
  const healthMultiplier = guardian.health_multiplier ?? usual.health_multiplier
  const typed = (specials: NonNullable<PhaseEntry['specials']>) =>
    specials.map((special) => ({ ...special, type: special.type ?? line.types[0]! }))
  const opening = { specials: typed(guardian.specials ?? usual.specials), specialEvery: usual.special_every }
  const phases: PhasePlan[] = []
  for (const { specials, special_every, ...phase } of guardian.phases) {
    const before = phases.at(-1) ?? opening
    phases.push({
      ...phase,
      specials: specials ? typed(specials) : before.specials,
      specialEvery: special_every ?? before.specialEvery,
    })
  }
  return {
    ...opening,
    name: `Alpha ${formAt(line, level).name}`,
    line,
    level,
    healthMultiplier,
    xpMultiplier: guardian.xp_multiplier ?? healthMultiplier,
    damageMultiplier: guardian.damage_multiplier,
    drops: guardian.drops,
    specialsOnCreatures: guardian.specials_on_creatures ?? usual.special_share_for_creatures,
    phases,
  }
}
