import { z } from 'zod'
import { withCurrentSuffix } from '../../content/renames'
import { furthest } from '../../engine/saving/merging'
import { playerData } from '../../engine/saving/saved-data'

/** How far a player has come. */
export const JOURNEY = playerData({
  name: 'journey',
  schema: z
    .object({
      /** By id. A goal stays met, even if what met it is lost. */
      goalsMet: z.array(z.string()).default([]),
      /** The id of the last goal that they were told of. */
      pursuing: z.string().optional(),
      hasEaten: z.boolean().default(false),
    })
    .prefault({}),
  followRenames(journey, { zone }) {
    // The id of a zone's goal ends in that of the zone.
    const renamed = (goal: string) => withCurrentSuffix(zone, goal)
    journey.goalsMet = journey.goalsMet.map(renamed)
    journey.pursuing &&= renamed(journey.pursuing)
  },
  merge: furthest,
})
