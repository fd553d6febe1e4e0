import { z } from 'zod'
import { savedStack } from '../../engine/items/saved-stack'
import { FURNACE_KINDS } from '../../minecraft/smelting'

// Part of what a world keeps: give a new key a default, and never rename one.

/** A chest, a furnace or a campfire. */
export const savedContainer = z.object({
  slots: z.array(savedStack.nullable()),
  /** Its times are in ticks. */
  furnace: z.object({ kind: z.enum(FURNACE_KINDS), burnLeft: z.int(), burnTotal: z.int(), cooked: z.int() }).optional(),
  campfire: z.object({ cooked: z.array(z.int()) }).optional(),
  /** The last tick whose cooking is done, if there is more to do. */
  workedUntil: z.int().optional(),
})

export type SavedContainer = z.output<typeof savedContainer>
