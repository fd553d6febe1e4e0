import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { isInCamp } from '../camp/spawn-protection'
import { claimGuarding, isGuarded } from '../claims/rights'
import { partiesIn } from '../runs/parties'

/** With the `pvp` game rule on, players and their creatures can harm each other in the wild. */
export function install(game: Game): void {
  game.addHarmRule(({ playerBehind: one }, { playerBehind: other }) => {
    if (!game.gamerules.pvp || !one || !other) return undefined
    return !partiesIn(game).of(one).includes(other) && isInTheWild(game, one) && isInTheWild(game, other)
  })
}

/** It goes by where the trainer stands, and holds both ways, so that nobody can strike from safety. */
function isInTheWild(game: Game, player: Player): boolean {
  if (player.world !== game.island || isInCamp(game, player)) return false
  return !(isGuarded(game, player.world) && claimGuarding(game, player))
}
