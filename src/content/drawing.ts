import { z } from 'zod'
import * as field from './fields'
import { MAX_STRUCTURE } from './landmarks/parts'
/** In a drawing that needs one: where a person stands, or a traveller arrives. */
export const STANDING_PLACE = '@'

export const layers = z
  .array(z.array(z.string().min(1).max(MAX_STRUCTURE.side)).min(1).max(MAX_STRUCTURE.side))
  .min(1)
  .max(MAX_STRUCTURE.height)
  .describe('From the ground up. Each has rows from north to south, and a space is air')

const unchecked = z.strictObject({ layers, key: z.record(z.string().length(1), field.block()) })

/** A small structure, drawn block by block. */
export const drawing = unchecked.superRefine(({ layers, key }, context) =>
  checkSigns(layers, Object.keys(key), context),
)

export const drawingToStandIn = unchecked.superRefine(({ layers, key }, context) => {
  checkSigns(layers, [...Object.keys(key), STANDING_PLACE], context)
  const y = layers.findIndex((rows) => rows.some((row) => row.includes(STANDING_PLACE)))
  const row = layers[y]?.findIndex((signs) => signs.includes(STANDING_PLACE)) ?? 0
  const overhead = layers[y + 1]?.[row]?.[layers[y]?.[row]?.indexOf(STANDING_PLACE) ?? 0] ?? ' '
  if (y > 0 && overhead === ' ' && !(STANDING_PLACE in key)) return
  const message = `it needs a "${STANDING_PLACE}" to stand at: above the first layer, with air over it, and not in the key`
  context.addIssue({ code: 'custom', path: ['layers'], message })
})

export function checkSigns(drawn: readonly string[][], signs: readonly string[], context: z.RefinementCtx): void {
  for (const [y, rows] of drawn.entries()) {
    for (const [z, row] of rows.entries()) {
      const stray = row.split('').find((sign) => sign !== ' ' && !signs.includes(sign))
      if (stray) context.addIssue({ code: 'custom', path: ['layers', y, z], message: `"${stray}" stands for no block` })
    }
  }
}
