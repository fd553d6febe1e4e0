import type { Move } from '../../content/creatures-schema'
import { SECOND } from '../../core/time'
import type { Ability } from '../../engine/abilities/ability'
import { startCast } from '../../engine/abilities/cast'
import { isReady, reaches } from '../../engine/abilities/conditions'
import type { LivingEntity } from '../../engine/entities/living-entity'
import { Mob } from '../../engine/entities/mob'
import type { Game } from '../../engine/game'
import { chooseMove, pauseBetweenMoves } from './battle-rules'
import { type Battler, profileIn } from './battler'
import { showEffectiveness } from './effectiveness'
import { abilityOfMove } from './move-ability'

/** Whatever its moves, a flyer comes this close, and this near to its foe's feet, so that any walker can hit back. */
const FLYERS_GAP = 1

/**
 * One tick of a fight: use the best move that is ready and in range, and close in while any is out of range. Returns the
 * move, if one was used.
 */
export function fight(game: Game, mob: Battler, foe: LivingEntity, ordered?: Move): Move | undefined {
  const { profile, mover } = mob
  const moves = ordered ? [ordered] : profile.moves
  const gap = mob.gapTo(foe)
  let sight: boolean | undefined
  const isInSight = () => (sight ??= mob.canSee(foe))
  const isClose = mover.gait.flies ? gap < FLYERS_GAP : moves.every(({ range }) => gap < range)
  if (isClose && isInSight()) {
    mover.stop()
    if (mover.gait.flies && mob.y > foe.y + FLYERS_GAP) mover.stepBy(0, -runSpeedOf(game, mob) / SECOND, 0)
    mob.face(foe)
  } else {
    mover.goTo(foe, runSpeedOf(game, mob))
  }
  return useMove(
    game,
    mob,
    foe,
    (ability) => moves.some(({ id }) => id === ability.id) && reaches(mob, ability, foe, isInSight),
  )
}

/** Uses the best move that is ready and `isInReach`, if it is the mob's turn. Returns it. */
export function useMove(
  game: Game,
  mob: Battler,
  foe: LivingEntity,
  isInReach: (ability: Ability) => boolean,
): Move | undefined {
  const { content } = game
  if (game.now < mob.nextCastAt) return undefined
  const move = chooseMove(mob.profile, profileIn(foe), content, (each) => {
    const ability = abilityOfMove(content, each)
    return isReady(game, mob, ability) && isInReach(ability)
  })
  if (!move) return undefined

  mob.nextCastAt = game.now + pauseBetweenMoves(mob.profile, content)
  if (foe instanceof Mob) showEffectiveness(game, mob, foe as Mob, move)
  startCast(game, mob, abilityOfMove(content, move), foe).tick()
  return move
}

/** In blocks a second. */
export function runSpeedOf(game: Game, { profile }: Battler): number {
  return game.rules.battle.run_speed * profile.pace
}
