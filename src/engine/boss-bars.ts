import { distance } from '../core/geometry'
import { type Text, colored } from '../minecraft/text'
import type { Mob } from './entities/mob'
import type { Game } from './game'
import type { Player } from './entities/player'

export interface BossBar {
  readonly id: number
  readonly kind: 'foe' | 'timer'
  readonly title: Text
  /** From 0 to 1. */
  readonly fill: number
}

/** The bars that a player should see right now. */
export function bossBarsFor(game: Game, player: Player): BossBar[] {
  if (!player.isAlive) return []
  return player.world.isInstance ? (game.runs.of(player)?.encounter?.bars ?? []) : guardianBars(game, player)
}

function guardianBars(game: Game, player: Player): BossBar[] {
  return game.guardians.present
    .filter((guardian) => distance(guardian.post.spot, player) <= game.rules.guardians.appear_distance)
    .map((guardian) => {
      const warning = guardian.special ? colored('red', ` - ${guardian.special.move.name}! Leave the circle`) : ''
      return healthBar(guardian, [colored('gold', `${guardian.name} Lv ${guardian.post.level}`), warning])
    })
}

/** It moves in hundredths, so that it is not sent on every tick. */
export function timerBar(id: number, title: Text, shareLeft: number): BossBar {
  return { id, kind: 'timer', title, fill: Math.ceil(100 * shareLeft) / 100 }
}

export function healthBar({ id, vitals, profile }: Mob, title: Text): BossBar {
  return { id, kind: 'foe', title, fill: vitals.health / profile.maxHealth }
}
