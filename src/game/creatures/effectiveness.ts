import type { Move } from '../../content/move-schema'
import type { Mob } from '../../engine/entities/mob'
import type { Game } from '../../engine/game'
import { colored } from '../../minecraft/text'
import { effectiveness } from './battle-rules'

/** A strength and a weakness cancel out to within this. */
const NEGLIGIBLE = 0.1

/** The moves whose effect on a mob has been remarked on. Once in a fight is enough. */
const remarked = new WeakMap<Mob, Set<Move>>()

/** A sign of how well a move's type tells against its foe. */
export function showEffectiveness(game: Game, user: Mob, foe: Mob, move: Move): void {
  const lean = effectiveness(move.type, foe.profile, game.content) - 1
  if (Math.abs(lean) < NEGLIGIBLE) return
  const isStrong = lean > 0
  game.burst(foe, isStrong ? 'enchanted_hit' : 'smoke', 14)
  game.playSound(foe, isStrong ? 'entity.player.attack.crit' : 'entity.player.attack.nodamage')

  const trainer = user.owner ?? foe.owner
  const known = remarked.get(foe) ?? new Set()
  if (!trainer || known.has(move)) return
  remarked.set(foe, known.add(move))
  const isGoodNews = isStrong === (trainer === user.owner)
  const verdict = isStrong ? `hits ${foe.name} hard!` : `does little to ${foe.name}.`
  game.tell(trainer, colored(isGoodNews ? 'dark_green' : 'gray', `${user.name}'s ${move.name} ${verdict}`))
}
