import { z } from 'zod'
import * as field from './fields'
import { phases } from './phases-schema'
import { ownSpecials } from './specials-schema'
import { ARENAS } from './waves/terms'

/** The final fight, what follows it, and what the record pays. */
export type Ending = z.output<ReturnType<typeof endingSchema>>
export type Rank = Ending['rematches'][number]

const arena = field.oneOf('arena', ARENAS)
const levelsAbove = z.int().min(-field.TOP_LEVEL).max(field.TOP_LEVEL).describe("From the last guardian's level")

export function endingSchema(defined: field.Defined) {
  const rewards = z
    .array(field.itemCount({ item: defined.optional_item }))
    .max(27)
    .default([])
    .transform((stacks) => stacks.filter(({ item }) => defined.item?.has(item) ?? true))
  const strength = {
    levels_above: levelsAbove,
    health_multiplier: field.multiplier.describe("Its health, as a multiple of a wild one's"),
    damage_multiplier: field.multiplier.describe("The harm that it does, as a multiple of a wild one's"),
    drops: rewards.describe("For each player's first win"),
  }
  return z.strictObject({
    $schema: z.string().optional(),
    species: field
      .reference('line', defined.optional_line)
      .optional()
      .describe("The line of the final fight and of the legendary. By default the last guardian's"),
    finale: z.strictObject({
      ...strength,
      title: field.displayName.describe('What its winners are called'),
      arena,
      specials: ownSpecials(defined).optional().describe('By default those of rules.json'),
      specials_on_creatures: field.rate.optional(),
      phases: phases(defined).default([]),
    }),
    legendary: z.strictObject({ arena, levels_above: levelsAbove }).optional().describe('Without it, there is none'),
    rematches: z
      .array(
        z.strictObject({
          ...strength,
          name: field.displayName.describe('In place of "Alpha"'),
          special_every: field.interval.describe('The longest time between two specials'),
        }),
      )
      .max(10)
      .default([]),
    record: z
      .strictObject({
        totals: z
          .array(z.strictObject({ lines: z.int().min(1).max(10_000), reward: rewards }))
          .max(50)
          .default([]),
        each_zone: rewards.describe('For catching every line of a zone'),
        whole: rewards.describe('For catching every line that lives in this world'),
      })
      .prefault({}),
  })
}
