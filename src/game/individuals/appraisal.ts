import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { allOf } from '../../engine/wording'
import { capitalized, colored } from '../../minecraft/text'
import { creatureName } from '../creatures/roster'
import { type Creature, kinOf } from '../creatures/trainer'
import { bestStats, describeCharacter } from '../creatures/trait-lines'
import { natureOf, passiveOf, PLAIN } from '../creatures/traits'
import { describePerks } from './perk-wording'

/** Says what a new catch is like, and where it beats the others of its line. */
export function appraise(game: Game, trainer: Player, caught: Creature): void {
  const { content } = game
  const { traits = PLAIN } = caught
  if (!natureOf(traits, content)) return
  const passive = passiveOf(traits, content)
  const kin = kinOf(trainer, caught)
  const best = bestStats(traits, kin, content).map(capitalized)
  const character = `${creatureName(game, caught)} is ${describeCharacter(traits, content)}.`
  const ability = passive ? ` Its ability is ${passive.name}: ${describePerks(passive, content).join('. ')}.` : ''
  const verdict = best.length > 0 ? ` Of your ${kin.length + 1}, it has the best ${allOf(best)}.` : ''
  game.tell(trainer, colored('gray', character + ability), colored('gold', verdict))
}
