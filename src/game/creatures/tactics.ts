import type { Move } from '../../content/move-schema'
import type { Cast } from '../../engine/abilities/ability'
import { covers } from '../../engine/abilities/circles'
import { canHealItself } from '../../engine/combat/healing'
import { isGuarding } from '../../engine/combat/stats'
import { isProneTo } from '../../engine/combat/statuses'
import type { LivingEntity } from '../../engine/entities/living-entity'
import { Mob } from '../../engine/entities/mob'
import type { Game } from '../../engine/game'
import { strongestMove } from './battle-rules'
import { type Battler, profileIn } from './battler'
import { stepsIn } from './move-ability'

/** The last warning that each mob has made up its mind about. */
const heeded = new WeakMap<Mob, Cast>()

/**
 * What a creature does with no orders, given the moves that it could use now. It has sense but little foresight, which
 * leaves a trainer room to do better.
 */
export function chooseMove(game: Game, mob: Battler, foe: LivingEntity, usable: readonly Move[]): Move | undefined {
  const pressing = usable.find((move) => isPressing(game, mob, foe, move))
  if (pressing) return pressing
  const attack = strongestMove(usable, mob.profile, profileIn(foe), game.content)
  // A tactic takes the turn of an attack, and only pays while the fight has a way to go.
  const tactic = attack && foe.health > foe.maxHealth / 2 && usable.find((move) => wouldHelp(game, mob, foe, move))
  return tactic && game.random.chance(game.rules.tactics.left_alone.tactic_chance) ? tactic : attack
}

/** The blow of which its foe is giving warning, if that will hit it where it stands. */
export function threatTo(mob: Mob): Cast | undefined {
  const { target: foe } = mob
  const cast = foe instanceof Mob ? foe.cast : undefined
  if (!cast || cast.isRecovering || cast.ability.warning === 0) return undefined
  const isAimedAtIt =
    cast.circles.length > 0 ? cast.circles.some((circle) => covers(circle, mob)) : (foe as Mob).target === mob
  return isAimedAtIt ? cast : undefined
}

function isPressing(game: Game, mob: Battler, foe: LivingEntity, move: Move): boolean {
  if (move.guards) return decidesToGuard(game, mob, move.guards)
  if (move.heals)
    return mob.health < mob.maxHealth * game.rules.tactics.left_alone.heals_below && canHealItself(game, mob)
  // Its trainer has an orb ready.
  const isReadyForOrb = move.inflicts === 'sleep' && foe.health <= foe.maxHealth / 2 && mob.spares?.(foe) === true
  return isReadyForOrb && isProneTo(game, foe, 'sleep')
}

function decidesToGuard({ now, random, rules }: Game, mob: Battler, guardTicks: number): boolean {
  const threat = threatTo(mob)
  if (!threat || threat.landsAt - now >= guardTicks - 1 || heeded.get(mob) === threat) return false
  heeded.set(mob, threat)
  return random.chance(rules.tactics.left_alone.guard_chance)
}

/** Whether a move that does no damage would change anything. */
function wouldHelp(game: Game, mob: Battler, foe: LivingEntity, move: Move): boolean {
  const { power, guards, heals, inflicts, lowers, raises, cures } = move
  if (power > 0 || guards || heals) return false
  if (inflicts) return !isGuarding(foe) && isProneTo(game, foe, inflicts)
  if (lowers) return foe instanceof Mob && stepsIn(lowers).some(([stat]) => foe.battleState.stageOf(stat) >= 0)
  if (raises) return stepsIn(raises).some(([stat]) => mob.battleState.stageOf(stat) <= 0)
  return cures === true && mob.battleState.isAiling
}
