import { z } from 'zod'

// Part of what a world keeps: give a new key a default, and never rename one.

/** How far a player has come. */
export const savedJourney = z.object({
  /** By id. A goal stays met, even if what met it is lost. */
  goalsMet: z.array(z.string()).default([]),
  /** The id of the last goal that they were told of. */
  pursuing: z.string().optional(),
  hasEaten: z.boolean().default(false),
})
