import { z } from 'zod'
import { furthest } from '../../engine/saving/merging'
import { playerData } from '../../engine/saving/saved-data'

/** A player's best on one stage and difficulty. Times are ticks. */
export const savedResult = z.object({
  wins: z.int().default(0),
  /** On the stage's clock. */
  survived: z.number().default(0),
  /** By the whole party. */
  beaten: z.int().default(0),
  /** Of a win, with its boss fights. */
  fastest: z.number().optional(),
})

/** By stage and difficulty, such as `meadow/easy`. */
export const STAGE_RESULTS = playerData({
  name: 'stage_results',
  schema: z.record(z.string(), savedResult).default({}),
  merge(kept, other) {
    const results = furthest(kept, other)
    for (const [key, { fastest }] of Object.entries(other))
      if (fastest !== undefined) results[key]!.fastest = Math.min(fastest, kept[key]?.fastest ?? Infinity)
    return results
  },
})

export type StageResult = z.output<typeof savedResult>

/** The ids of the stages whose gates a player has found. */
export const STAGE_GATES = playerData({ name: 'stage_gates', schema: z.array(z.string()).default([]), merge: furthest })
