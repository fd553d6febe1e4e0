import { z } from 'zod'
import { checkSigns, drawing, drawingToStandIn, layers } from './drawing'
import * as field from './fields'

export type Travel = z.output<typeof travelSchema>

/** A gate's drawing has no key, since its blocks are those of what lies behind it. */
export const GATE_SIGNS = ['.', '#', 'P', '^', 'o', '%'] as const

export const travelSchema = z.strictObject({
  $schema: z.string().optional(),
  found_within: field.between(1, 32),
  kept_after_fight: field.duration.prefault('30s'),
  party_notice: field.duration.prefault('10s'),
  waystone: drawingToStandIn.safeExtend({ wait: field.duration }),
  gate: z
    .strictObject({ layers, raid_portal: field.block() })
    .superRefine(({ layers }, context) => checkSigns(layers, GATE_SIGNS, context)),
  camp: drawing,
})
