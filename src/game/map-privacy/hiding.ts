import { z } from 'zod'
import { attachment } from '../../core/attachment'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { furthest } from '../../engine/saving/merging'
import { playerData } from '../../engine/saving/saved-data'
/** By UUID. It is a table, since the map asks about every owner of a claim, online or not. */
const hidersIn = attachment((game: Game) => game.saves.table({ name: 'hidden_from_map', schema: z.literal(true) }))

/** The choice follows its player, so that no other server of a network shows them against their wish. */
export const HIDING = playerData({ name: 'hidden_from_map', schema: z.boolean().optional(), merge: furthest })

/** Their claims are hidden with them, since a claim says where they live. */
export const isHiding = (game: Game, uuid: string): boolean => hidersIn(game).rows.has(uuid)

export function setHiding(game: Game, uuid: string, isHidden: boolean): void {
  if (isHidden) hidersIn(game).set(uuid, true)
  else hidersIn(game).delete(uuid)
  game.saves.commitSoon()
}

/** All that the web map tells of the present must come from these players alone. */
export function playersOnMap(game: Game): Player[] {
  return [...game.players.values()].filter(({ uuid, gameMode }) => gameMode !== 'spectator' && !isHiding(game, uuid))
}

/** Those who hide count while they are offline too, or the map would change at their logout. */
export const isAnyoneOffMap = (game: Game): boolean =>
  hidersIn(game).rows.size > 0 || playersOnMap(game).length < game.players.size
