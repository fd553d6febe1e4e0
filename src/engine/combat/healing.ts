import type { Mob } from '../entities/mob'
import type { Game } from '../game'

/**
 * Gives a mob back a share of its health, by a move or a perk of its own. It can do only so much of that in one fight, or
 * two that heal faster than they strike would fight for ever.
 */
export function healItself(game: Game, mob: Mob, share: number): void {
  const before = mob.health
  mob.heal(Math.min(share, healingLeft(game, mob)) * mob.maxHealth)
  mob.battleState.healed += (mob.health - before) / mob.maxHealth
}

export const canHealItself = (game: Game, mob: Mob): boolean => healingLeft(game, mob) * mob.maxHealth >= 1

const healingLeft = ({ rules }: Game, { battleState }: Mob): number =>
  Math.max(0, rules.tactics.most_healed - battleState.healed)
