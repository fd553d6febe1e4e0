import { z } from 'zod'
import type { Account } from '../../engine/accounts'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { playerData } from '../../engine/saving/saved-data'

export const LAST_SEEN = playerData({
  name: 'last_seen',
  staysOnIsland: true,
  schema: z
    .object({
      /** By the wall clock. After a crash, it is that of their login. */
      at: z.number().optional(),
      address: z.string().optional(),
    })
    .prefault({}),
})

/** A login gives the address. */
export function noteSeen(game: Game, player: Player, address = LAST_SEEN.of(player).address): void {
  LAST_SEEN.set(player, { at: game.wallClock(), address })
}

/** That of their latest login. Show it only to those who may ban it. */
export function addressOf(game: Game, { uuid }: Account): string | undefined {
  return LAST_SEEN.of(game.saves.player(uuid)).address
}
