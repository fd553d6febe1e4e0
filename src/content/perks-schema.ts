import { z } from 'zod'
import * as field from './fields'

export const STATS = ['health', 'attack', 'defense', 'speed'] as const
export const OCCASIONS = ['day', 'night', 'underground', 'in_water', 'low_health', 'full_health'] as const

export type Stat = (typeof STATS)[number]
export type Occasion = (typeof OCCASIONS)[number]
/** What a passive ability or a held item does for a creature. */
export type Perks = z.output<ReturnType<typeof perksSchema>>
export type DamagePerk = z.output<typeof damagePerk>

const factor = field.between(0.1, 10)

// A type or a hazard that does not exist matches nothing, so that these load beside any creatures.json and zones.json.
const damagePerk = z.strictObject({
  times: factor,
  type: field.id.optional().describe('Only for moves of this type'),
  when: field.oneOf('occasion', OCCASIONS).optional(),
})

export function perksSchema(defined: field.Defined) {
  return z
    .strictObject({
      stats: z.partialRecord(z.enum(STATS), factor).describe('Multiplies these stats'),
      deals: damagePerk.describe('Multiplies the damage of its moves'),
      takes: damagePerk.describe('Multiplies the damage of moves that hit it'),
      drains: field.share.describe('It heals by this share of the damage that it deals'),
      thorns: field.share.describe('A creature that hits it takes this share of the damage'),
      regenerates: z.strictObject({ share: field.share, every: field.interval }).describe('It heals, even in a fight'),
      endures: field.share.describe('With at least this share of its health, no one blow makes it faint'),
      inflicts: field.timedEffect(defined).extend({ chance: field.share }).describe('On what it hits'),
      immune_to: z.array(field.effect(defined)).min(1),
      xp: factor.describe('Multiplies the XP that it earns'),
      catching: factor.describe("Multiplies the power of its trainer's orbs, while it is out"),
      shelters: z
        .strictObject({ hazard: field.id, lasts: field.interval })
        .describe('While it is out, it keeps this kind of hazard from its trainer, for so long'),
    })
    .partial()
}
