import { z } from 'zod'
import { playerData } from '../../engine/saving/saved-data'

/** In ticks. */
export const FULL_BREATH = 300

export const BODY = playerData({
  name: 'body',
  staysOnIsland: true,
  schema: z
    .object({
      breath: z.number().default(FULL_BREATH),
      /** Ticks until the flames go out. */
      burnsFor: z.number().default(0),
      /** Blocks since they last stood on anything. */
      fallen: z.number().default(0),
    })
    .prefault({}),
})
