import { z } from 'zod'

// Part of what a world keeps: give a new key a default, and never rename one.

const ticksByZone = z.array(z.tuple([z.string(), z.number()]))

/** The zones whose guardian each player has beaten, by UUID. */
export const savedWins = z.array(z.tuple([z.string(), z.array(z.string())]))

/** The ticks that each winner has yet to play until a guardian is back, by UUID and then by zone id. */
export const savedWaits = z.array(z.tuple([z.string(), ticksByZone]))

/** Up to schema 2, all players shared one wait: the world's play time at which a guardian was back, by zone id. */
export const sharedReturns = ticksByZone

export type SavedWaits = z.output<typeof savedWaits>

/** What is left of a shared wait goes to each who had beaten that guardian. With no winner on record, nobody waits. */
export function waitsFromShared(
  returns: z.output<typeof sharedReturns>,
  wins: z.output<typeof savedWins>,
  playtime: number,
): SavedWaits {
  return wins.flatMap(([uuid, beaten]): SavedWaits => {
    const running = returns.filter(([zoneId, at]) => at > playtime && beaten.includes(zoneId))
    return running.length > 0 ? [[uuid, running.map(([zoneId, at]) => [zoneId, at - playtime])]] : []
  })
}
