import { z } from 'zod'
import { savedPoint } from '../saving/saved-data'

/** Why a block changed. What follows from a change, such as sand that falls, keeps its `by`. */
export const blockCause = z.object({
  /** Such as `break`, `place`, `use` or `fall`. */
  action: z.string(),
  /** The UUID of the player who began it. */
  by: z.string().optional(),
  /** For what spreads from block to block, where it began. */
  origin: savedPoint.optional(),
})

export type BlockCause = Readonly<z.output<typeof blockCause>>
