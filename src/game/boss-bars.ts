import { distance } from '../core/geometry'
import { formatCountdown } from '../core/time'
import { type Text, colored } from '../minecraft/text'
import type { Actor } from './creatures/actor'
import type { Game } from './game'
import type { Player } from './player'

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
  return player.world.isInstance ? raidBars(game, player) : guardianBars(game, player)
}

function guardianBars(game: Game, player: Player): BossBar[] {
  return game.guardians.present
    .filter((guardian) => distance(guardian.post.spot, player) <= game.rules.guardians.appear_distance)
    .map((guardian) => {
      const warning = guardian.special ? colored('red', ` - ${guardian.special.move.name}! Leave the circle`) : ''
      return healthBar(guardian, [colored('gold', `${guardian.name} Lv ${guardian.post.level}`), warning])
    })
}

function raidBars(game: Game, player: Player): BossBar[] {
  const floor = game.runs.of(player)?.floor
  if (!floor) return []
  const left = Math.max(0, floor.endsAt - game.now)
  const fill = Math.ceil((100 * left) / game.content.raids.runs.round) / 100
  const timer: BossBar = { id: floor.barId, kind: 'timer', title: `${floor.name} - ${formatCountdown(left)}`, fill }
  const guard = floor.descentGuard
  return guard?.isAlive && guard.target ? [timer, healthBar(guard, colored('red', guard.name))] : [timer]
}

function healthBar({ id, vitals, profile }: Actor, title: Text): BossBar {
  return { id, kind: 'foe', title, fill: vitals.health / profile.maxHealth }
}
