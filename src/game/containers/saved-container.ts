import { z } from 'zod'
import { savedStack } from '../../engine/items/saved-stack'
import { FURNACE_KINDS } from '../../minecraft/smelting'

// Part of what a world keeps: give a new key a default, and never rename one.

/** A chest or a furnace. */
export const savedContainer = z.object({
  slots: z.array(savedStack.nullable()),
  /** Its times are in ticks. */
  furnace: z.object({ kind: z.enum(FURNACE_KINDS), burnLeft: z.int(), burnTotal: z.int(), cooked: z.int() }).optional(),
})

export type SavedContainer = z.output<typeof savedContainer>
