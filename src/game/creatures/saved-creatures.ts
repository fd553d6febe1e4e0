import { z } from 'zod'

// Part of what a world keeps: give a new key a default, and never rename one.

export const savedCreature = z.object({
  line: z.string(),
  level: z.int(),
  /** Towards the next level. */
  xp: z.number(),
  health: z.number(),
  fainted: z.boolean(),
  /** The levels by which it was above its trainer when it was caught. */
  headStart: z.int().optional(),
  /** Earned in a stage that is meant for `level`, and not yet paid. */
  stageXp: z.object({ due: z.number(), staked: z.number(), level: z.int() }).optional(),
})

/** The lines that a trainer has met, by id. */
export const savedRecord = z.object({
  seen: z.array(z.string()).default([]),
  caught: z.array(z.string()).default([]),
})
