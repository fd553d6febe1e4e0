import type { Player } from '../../engine/entities/player'
import { type Creature, teamOf } from './trainer'

const standIns = new WeakMap<Player, Creature[]>()

/** Those whom a trainer sends out: their team, unless copies stand in for it. Its order may be changed. */
export const fieldTeamOf = (player: Player): Creature[] => standIns.get(player) ?? teamOf(player)

export const hasStandIns = (player: Player): boolean => standIns.has(player)

/** Stand-ins are never saved, so nothing that befalls them lasts. Undefined brings the team itself back. */
export function setStandIns(player: Player, copies: Creature[] | undefined): void {
  if (copies) standIns.set(player, copies)
  else standIns.delete(player)
}
