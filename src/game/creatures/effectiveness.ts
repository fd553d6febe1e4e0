import type { Move } from '../../content/move-schema'
import { attachment } from '../../core/attachment'
import type { Mob } from '../../engine/entities/mob'
import type { MobProfile } from '../../engine/entities/mob-profile'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { colored } from '../../minecraft/text'
import { effectiveness } from './battle-rules'

/** A strength and a weakness cancel out to within this. */
const NEGLIGIBLE = 0.1

/** What each trainer has been told since they joined. The sparks and the command bar go on saying it. */
const remarksTo = attachment((_: Player) => new Set<string>())

/** How well a move's type tells against a foe. Undefined for an even match, and for a move that does no damage. */
export function matchup({ content }: Game, move: Move, foe: MobProfile): 'strong' | 'weak' | undefined {
  const lean = effectiveness(move.type, foe, content) - 1
  if (move.power === 0 || Math.abs(lean) < NEGLIGIBLE) return undefined
  return lean > 0 ? 'strong' : 'weak'
}

export function showEffectiveness(game: Game, user: Mob, foe: Mob, move: Move): void {
  const match = matchup(game, move, foe.profile)
  if (!match) return
  const isStrong = match === 'strong'
  game.burst(foe, isStrong ? 'enchanted_hit' : 'smoke', 14)
  game.playSound(foe, isStrong ? 'entity.player.attack.crit' : 'entity.player.attack.nodamage')

  const trainer = user.owner ?? foe.owner
  const lesson = `${move.type} against ${foe.profile.types.join()}`
  if (!trainer || remarksTo(trainer).has(lesson)) return
  remarksTo(trainer).add(lesson)
  const isGoodNews = isStrong === (trainer === user.owner)
  const verdict = isStrong ? `hits ${foe.name} hard!` : `does little to ${foe.name}.`
  game.tell(trainer, colored(isGoodNews ? 'dark_green' : 'gray', `${user.name}'s ${move.name} ${verdict}`))
}
