import { z } from 'zod'
import * as field from './fields'

export type Travel = z.output<typeof travelSchema>

/** Where a traveller stands, in a waystone's drawing. */
export const LANDING = '@'

const MAX_SIDE = 32

const layers = z
  .array(z.array(z.string().min(1).max(MAX_SIDE)).min(1).max(MAX_SIDE))
  .min(1)
  .max(MAX_SIDE)
  .describe('From the ground up. Each has rows from north to south, and a space is air')

const drawing = z.strictObject({ layers, key: z.record(z.string().length(1), field.block()) })

export const travelSchema = z.strictObject({
  $schema: z.string().optional(),
  found_within: field.between(1, 32),
  waystone: drawing.extend({ wait: field.duration }).superRefine(({ layers, key }, context) => {
    checkSigns(layers, [...Object.keys(key), LANDING], context)
    if (!layers.flat().join().includes(LANDING))
      context.addIssue({ code: 'custom', path: ['layers'], message: `travellers need a "${LANDING}" to arrive at` })
  }),
  gate: z
    .strictObject({ layers, raid_portal: field.block() })
    .superRefine(({ layers }, context) => checkSigns(layers, GATE_SIGNS, context)),
  camp: drawing.superRefine(({ layers, key }, context) => checkSigns(layers, Object.keys(key), context)),
})

export const GATE_SIGNS = ['.', '#', 'P', '^', 'o', '%'] as const

function checkSigns(drawn: readonly string[][], signs: readonly string[], context: z.RefinementCtx): void {
  for (const [y, rows] of drawn.entries()) {
    for (const [z, row] of rows.entries()) {
      const stray = row.split('').find((sign) => sign !== ' ' && !signs.includes(sign))
      if (stray) context.addIssue({ code: 'custom', path: ['layers', y, z], message: `"${stray}" stands for no block` })
    }
  }
}
