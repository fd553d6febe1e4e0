import { z } from 'zod'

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

export type StageResult = z.output<typeof savedResult>
