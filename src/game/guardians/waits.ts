import { z } from 'zod'
import { currentId } from '../../content/renames'
import type { Zone } from '../../content/zones-schema'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { playtimeOf } from '../../engine/saving/player-state'
import { playerData, worldData } from '../../engine/saving/saved-data'

/** The guardians that a player has beaten, each with its latest win. */
export const WINS = playerData({
  name: 'guardian_wins',
  schema: z
    .array(
      z.object({
        zone: z.string(),
        /** The player's own play time at which it is back for them. */
        backAt: z.number(),
        /** How often it had been reset for everyone by then. A later reset ends the wait. */
        resets: z.int().default(0),
      }),
    )
    .default([]),
  followRenames(wins, renames) {
    for (const win of wins) win.zone = currentId(renames.zone, win.zone)
  },
})

/** By zone id. Counting them lets a reset reach the offline, without a look at each. */
export const RESETS = worldData({
  name: 'guardian_resets',
  schema: z.array(z.tuple([z.string(), z.int()])).default([]),
  followRenames(resets, renames) {
    for (const reset of resets) reset[0] = currentId(renames.zone, reset[0])
  },
})

export const hasBeaten = (player: Player, { id }: Zone): boolean => WINS.of(player).some(({ zone }) => zone === id)

/** How much longer someone must play before a zone's guardian is back for them. They need not be online. */
export function waitOf(game: Game, uuid: string, { id }: Zone): number {
  const win = WINS.of(game.saves.player(uuid)).find(({ zone }) => zone === id)
  return win?.resets === resetsOf(game, id) ? Math.max(0, win.backAt - playtimeOf(game, uuid)) : 0
}

export function noteWin(game: Game, uuid: string, { id }: Zone): void {
  const win = { zone: id, backAt: playtimeOf(game, uuid) + game.rules.guardians.respawn, resets: resetsOf(game, id) }
  WINS.update(game.saves.player(uuid), (wins) => {
    const earlier = wins.find(({ zone }) => zone === id)
    if (earlier) Object.assign(earlier, win)
    else wins.push(win)
  })
}

export function endWait(player: Player, { id }: Zone): void {
  WINS.update(player, (wins) => {
    for (const win of wins) if (win.zone === id) win.backAt = 0
  })
}

export function endAllWaits(game: Game, { id }: Zone): void {
  RESETS.set(game, [...new Map(RESETS.of(game)).set(id, resetsOf(game, id) + 1)])
}

const resetsOf = (game: Game, zoneId: string): number => RESETS.of(game).find(([id]) => id === zoneId)?.[1] ?? 0
