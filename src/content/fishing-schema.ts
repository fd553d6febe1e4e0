import { z } from 'zod'
import * as field from './fields'

export type Fishing = z.output<ReturnType<typeof fishingSchema>>

const span = (shortest: string, longest: string) =>
  z
    .tuple([field.interval, field.interval])
    .refine(([low, high]) => low <= high, 'the first time is longer than the second')
    .prefault([shortest, longest])

/** world/fishing.json says what each key means. */
export function fishingSchema(defined: field.Defined) {
  const entry = field.itemCount({ item: defined.optional_item }).extend({ weight: field.weight.default(1) })
  return z.strictObject({
    $schema: z.string().optional(),
    wait: span('5s', '30s'),
    approach: span('1s', '4s'),
    bite: span('1s', '2s'),
    pace: z.strictObject({ rain: field.multiplier.default(1.25), covered: field.multiplier.default(0.5) }).prefault({}),
    creature_chance: field.share.default(0.2),
    loot: field.table(
      z.strictObject({
        weight: field.weight.default(1),
        open_water: z.boolean().default(false),
        items: z.array(entry).min(1),
      }),
    ),
  })
}
