import type { Content } from '../content/content'
import type { Line } from '../content/creatures-schema'
import { type ItemCount, TOP_LEVEL } from '../content/fields'
import type { GuardianSpecial } from '../content/specials-schema'
import type { Zone } from '../content/zones-schema'
import { formAt } from './spawn-pool'

export interface GuardianPlan {
  /** Such as `Alpha Mossling`. */
  readonly name: string
  readonly line: Line
  readonly level: number
  readonly healthMultiplier: number
  readonly drops: readonly ItemCount[]
  readonly specials: readonly GuardianSpecial[]
}

export function guardianOf({ guardian, levels }: Zone, content: Content): GuardianPlan | undefined {
  if (!guardian) return undefined
  const line = content.lines.get(guardian.species)!
  const level = guardian.level ?? Math.min(TOP_LEVEL, levels[1] + content.rules.guardians.levels_above_band)
  const moves: (Omit<GuardianSpecial, 'type'> & { type?: string })[] =
    guardian.specials ?? content.rules.guardians.specials
  const specials = moves.map((move) => ({ ...move, type: move.type ?? line.types[0]! }))
  const healthMultiplier = guardian.health_multiplier ?? content.rules.guardians.health_multiplier
  return { name: `Alpha ${formAt(line, level).name}`, line, level, healthMultiplier, drops: guardian.drops, specials }
}
