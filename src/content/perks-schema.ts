import { z } from 'zod'
import * as field from './fields'
import { statusId } from './status-schema'

export const STATS = ['health', 'attack', 'defense', 'speed'] as const
export const CIRCUMSTANCES = ['day', 'night', 'underground', 'in_water', 'low_health', 'full_health'] as const

export type Stat = (typeof STATS)[number]
export type Circumstance = (typeof CIRCUMSTANCES)[number]
/** What a passive ability or a held item does for a creature. */
export type Perks = z.output<typeof perksSchema>
export type DamagePerk = z.output<typeof damagePerk>

const factor = field.between(0.1, 10)

// A type or a hazard that does not exist matches nothing, so that these load beside any creatures.json and zones.json.
const damagePerk = z.strictObject({
  times: factor,
  type: field.id.optional().describe('Only for moves of this type'),
  when: field.oneOf('circumstance', CIRCUMSTANCES).optional(),
})

export const perksSchema = z
  .strictObject({
    stats: z.partialRecord(z.enum(STATS), factor).describe('Multiplies these stats'),
    deals: damagePerk.describe('Multiplies the damage of its moves'),
    takes: damagePerk.describe('Multiplies the damage of moves that hit it'),
    drains: field.share.describe('It heals by this share of the damage that it deals'),
    thorns: field.share.describe('A creature that hits it takes this share of the damage'),
    regenerates: field.share.describe('It regains this share of its health with each move that it uses'),
    endures: field.share.describe('With at least this share of its health, no one blow makes it faint'),
    inflicts: z.strictObject({ status: statusId, chance: field.share }).describe('On what its moves hit'),
    immune_to: z.array(statusId).min(1),
    xp: factor.describe('Multiplies the XP that it earns'),
    catching: factor.describe("Multiplies the power of its trainer's orbs, while it is out"),
    shelters: z
      .strictObject({ hazard: field.id, lasts: field.interval })
      .describe('While it is out, it keeps this kind of hazard from its trainer, for so long'),
  })
  .partial()
