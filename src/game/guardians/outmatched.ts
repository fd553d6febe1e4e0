import type { LivingEntity } from '../../engine/entities/living-entity'
import type { Game } from '../../engine/game'
import { percent } from '../../engine/wording'
import { colored } from '../../minecraft/text'
import { shareLeft } from '../../zones/level-pressure'
import { Battler } from '../creatures/battler'

/**
 * The share of a creature's blow that tells on a guardian. Otherwise six strong creatures, caught or traded, would do in
 * place of any training. Its trainer learns why, if it is not the whole.
 */
export function weighCreature(game: Game, guardian: Battler, attacker: LivingEntity | undefined): number {
  if (!(attacker instanceof Battler) || !attacker.owner) return 1
  const share = shareLeft(guardian.profile.level - attacker.profile.level, game.rules.guardians.outmatched)
  if (share < 1)
    game.actionBar(attacker.owner, colored('gray', `${attacker.name} is outmatched: its blows do ${percent(share)}`))
  return share
}
