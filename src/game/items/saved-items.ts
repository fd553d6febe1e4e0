import { z } from 'zod'

// Part of what a world keeps: give a new key a default, and never rename one.

export const savedStack = z.object({ item: z.string(), count: z.int().positive(), found: z.literal(true).optional() })

/** A chest or a furnace. */
export const savedContainer = z.object({ slots: z.array(savedStack.nullable()) })

export type SavedContainer = z.output<typeof savedContainer>
