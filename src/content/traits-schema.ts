import { z } from 'zod'
import * as field from './fields'
import { perksSchema, STATS } from './perks-schema'

/** What sets one creature apart from the rest of its line. world/traits.json says what each number means. */
export type TraitRules = z.output<ReturnType<typeof traitsSchema>>
export type Passive = NonNullable<ReturnType<TraitRules['passives']['get']>>

const stat = field.oneOf('stat', STATS)
const swing = field.between(0, 0.5)

export const traitsSchema = (defined: field.Defined) =>
  z.strictObject({
    $schema: z.string().optional(),
    iv_swing: swing,
    nature_swing: swing,
    size: field.range(field.between(0.5, 1.5)),
    shiny_chance: field.share,
    low_health: field.share,
    underground_from: field.between(1, 384),
    shelter_returns_in: field.interval,
    natures: field.table(z.strictObject({ name: field.displayName, raises: stat.optional(), lowers: stat.optional() })),
    passives: field.table(
      perksSchema(defined).extend({
        name: field.displayName,
        types: z
          .array(field.reference('type', defined.optional_type))
          .min(1)
          .optional()
          .describe('Only lines of these types can have it'),
      }),
    ),
  })
