import { distance } from '../../core/geometry'
import { type Text, colored } from '../../minecraft/text'
import type { Game } from '../game'
import type { Player } from '../player'

export interface BossBar {
  readonly id: number
  readonly title: Text
  /** From 0 to 1. */
  readonly fill: number
}

/** The bars that a player should see right now. */
export function bossBarsFor(game: Game, player: Player): BossBar[] {
  if (!player.isAlive) return []
  return game.guardians.present
    .filter((guardian) => distance(guardian.post.spot, player) <= game.rules.guardians.appear_distance)
    .map(({ id, profile, vitals, special }) => ({
      id,
      title: [
        colored('gold', `${profile.name} Lv ${profile.level}`),
        special ? colored('red', ` - ${special.move.name}! Leave the circle`) : '',
      ],
      fill: vitals.health / profile.maxHealth,
    }))
}
