import { isAimed, type Move } from '../../content/move-schema'
import { SECOND } from '../../core/time'
import type { Ability } from '../../engine/abilities/ability'
import { startCast } from '../../engine/abilities/cast'
import { reaches } from '../../engine/abilities/conditions'
import { statFactor } from '../../engine/combat/stats'
import type { LivingEntity } from '../../engine/entities/living-entity'
import { Mob } from '../../engine/entities/mob'
import type { Game } from '../../engine/game'
import { pauseBetweenMoves } from './battle-rules'
import type { Battler } from './battler'
import { showEffectiveness } from './effectiveness'
import { abilityOfMove } from './move-ability'
import { chooseMove } from './tactics'

/** Whatever its moves, a flyer comes this close, and this near to its foe's feet, so that any walker can hit back. */
const FLYERS_GAP = 1

/**
 * One tick of a fight: it closes in while any of its moves is out of range, and uses one that is ready. That is the
 * `ordered` one if there is one, and else its own pick of the `choices`. Returns the move, if one was used.
 */
export function fight(
  game: Game,
  mob: Battler,
  foe: LivingEntity,
  ordered?: Move,
  choices = mob.profile.moves,
): Move | undefined {
  const { profile, mover } = mob
  const moves = ordered ? [ordered] : profile.moves
  const gap = mob.gapTo(foe)
  let sight: boolean | undefined
  const isInSight = () => (sight ??= mob.canSee(foe))
  const isClose = gap < (mover.gait.flies ? FLYERS_GAP : Math.min(...moves.map(({ range }) => range)))
  if (isClose && isInSight()) {
    mover.stop()
    if (mover.gait.flies && mob.y > foe.y + FLYERS_GAP) mover.stepBy(0, -runSpeedOf(game, mob) / SECOND, 0)
    mob.face(foe)
  } else {
    mover.goTo(foe, runSpeedOf(game, mob))
  }
  if (ordered) return tryMove(game, mob, ordered, foe) ? ordered : undefined
  return useMove(game, mob, foe, (ability) => reaches(mob, ability, foe, isInSight), choices)
}

/** Uses its own pick of the moves that are ready and `isInReach`, if it picks any. Returns it. */
export function useMove(
  game: Game,
  mob: Battler,
  foe: LivingEntity,
  isInReach: (ability: Ability) => boolean,
  choices = mob.profile.moves,
): Move | undefined {
  const usable = choices.filter(
    (move) => ticksUntilReady(game, mob, move) === 0 && isInReach(abilityOfMove(game.content, move)),
  )
  const move = usable.length > 0 ? chooseMove(game, mob, foe, usable) : undefined
  if (move) perform(game, mob, move, foe)
  return move
}

/** Uses the move now, if it is ready and reaches the foe. One that is not aimed needs no foe. */
export function tryMove(game: Game, mob: Battler, move: Move, foe?: LivingEntity): boolean {
  if (ticksUntilReady(game, mob, move) > 0 || mob.cast || mob.battleState.isStunned) return false
  if (isAimed(move) && !(foe && reaches(mob, abilityOfMove(game.content, move), foe))) return false
  perform(game, mob, move, foe ?? mob)
  return true
}

/** For its cooldown, and for the mob's turn. A guard does not wait for the turn, or it could not be timed. */
export function ticksUntilReady({ now }: Game, mob: Battler, { id, guards }: Move): number {
  return Math.ceil(Math.max(0, (mob.readyAt.get(id) ?? 0) - now, guards ? 0 : mob.nextCastAt - now))
}

/** In blocks a second. */
export function runSpeedOf(game: Game, { profile }: Battler): number {
  return game.rules.battle.run_speed * profile.pace
}

function perform(game: Game, mob: Battler, move: Move, foe: LivingEntity): void {
  const { content, now } = game
  const speed = statFactor(game, mob, 'speed')
  // A guard that jumps the queue still takes the next turn.
  mob.nextCastAt = Math.max(now, mob.nextCastAt) + pauseBetweenMoves(mob.profile, content) / speed
  // A cast that is broken off still costs its cooldown.
  mob.readyAt.set(move.id, now + move.cooldown / speed)
  if (foe instanceof Mob) showEffectiveness(game, mob, foe as Mob, move)
  game.events.emit('moveUsed', { user: mob, move })
  const cast = startCast(game, mob, abilityOfMove(content, move), foe)
  if (!cast.tick() && !mob.battleState.isStunned) mob.cast = cast
}
