import { z } from 'zod'
import * as field from './fields'
import { statusId } from './status-schema'

export const STATS = ['health', 'attack', 'defense', 'speed'] as const
const CIRCUMSTANCES = ['day', 'night', 'underground', 'in_water', 'low_health', 'full_health'] as const

export type Stat = (typeof STATS)[number]
export type Circumstance = (typeof CIRCUMSTANCES)[number]
/** What a passive ability or a held item does for a creature. */
export type Perks = z.output<ReturnType<typeof perksSchema>>
export type DamagePerk = z.output<ReturnType<typeof damagePerk>>

const factor = field.between(0.1, 10)

const damagePerk = (defined: field.Defined) =>
  z.strictObject({
    times: factor,
    type: field.reference('type', defined.optional_type).optional().describe('Only for moves of this type'),
    when: field.oneOf('circumstance', CIRCUMSTANCES).optional(),
  })

export const perksSchema = (defined: field.Defined) =>
  z
    .strictObject({
      stats: z.partialRecord(z.enum(STATS), factor).describe('Multiplies these stats'),
      deals: damagePerk(defined).describe('Multiplies the damage of its moves'),
      takes: damagePerk(defined).describe('Multiplies the damage of moves that hit it'),
      drains: field.share.describe('It heals by this share of the damage that it deals'),
      thorns: field.share.describe('A creature that hits it takes this share of the damage'),
      regenerates: field.share.describe('It regains this share of its health with each move that it uses'),
      endures: field.share.describe('With at least this share of its health, no one blow makes it faint'),
      inflicts: z.strictObject({ status: statusId, chance: field.share }).describe('On what its moves hit'),
      immune_to: z.array(statusId).min(1),
      xp: factor.describe('Multiplies the XP that it earns'),
      catching: factor.describe("Multiplies the power of its trainer's orbs, while it is out"),
      shelters: z
        .strictObject({ hazard: field.reference('hazard', defined.hazard, field.PLUGIN_ADVICE), lasts: field.interval })
        .describe('While it is out, it keeps this kind of hazard from its trainer, for so long'),
    })
    .partial()
