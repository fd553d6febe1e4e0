import { z } from 'zod'
import type { Content } from '../../../content/content'
import { currentId } from '../../../content/renames'
import type { Zone } from '../../../content/zones-schema'
import { SECOND } from '../../../core/time'
import type { Player } from '../../../engine/entities/player'
import type { Game } from '../../../engine/game'
import { furthest, unionBy } from '../../../engine/saving/merging'
import { playerData } from '../../../engine/saving/saved-data'
import { hazardReach, protectionOf, shareWorn, wardAgainst } from '../../hazards/protection'

/** The ticks that a player has spent in each zone's hazard, safe from it. */
export const ENDURED = playerData({
  name: 'endured',
  schema: z.array(z.object({ zone: z.string(), ticks: z.number() })).default([]),
  followRenames(stays, renames) {
    for (const stay of stays) stay.zone = currentId(renames.zone, stay.zone)
  },
  merge: (kept, other) => unionBy(kept, other, ({ zone }) => zone, furthest),
})

/** Counting stops here, so that a long stay costs no more saves. */
const longestAsked = ({ people }: Content): number =>
  Math.max(0, ...[...people.quests.values()].map(({ goal }) => (goal.kind === 'endure' ? goal.time : 0)))

export const ticksEndured = (player: Player, { id }: Zone): number =>
  ENDURED.of(player).find(({ zone }) => zone === id)?.ticks ?? 0

/** It counts whether or not they have been asked. */
export function noteEndurance(game: Game, player: Player): void {
  const match = game.every(SECOND, player) && player.canAct ? game.locatePlayer(player) : undefined
  const hazard = match?.zone.hazard
  if (!hazard || hazardReach(match, game.rules.hazards) === 0) return
  const protection = protectionOf(player)
  const isSafe = shareWorn(hazard, protection) === 1 || wardAgainst(hazard, protection) !== undefined
  if (!isSafe || ticksEndured(player, match.zone) >= longestAsked(game.content)) return
  const stay = ENDURED.of(player).find(({ zone }) => zone === match.zone.id)
  if (stay) stay.ticks += SECOND
  else ENDURED.of(player).push({ zone: match.zone.id, ticks: SECOND })
}
