import { z } from 'zod'

// Part of what a world keeps: give a new key a default, and never rename one.

/** How far a player has come. */
export const savedJourney = z.object({ goalsMet: z.array(z.string()).default([]) })

export type Journey = z.output<typeof savedJourney>
