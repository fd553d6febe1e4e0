import type { Move } from '../../content/creatures-schema'
import { SECOND } from '../../core/time'
import type { Game } from '../game'
import { hasClearLine } from '../motion/collision'
import type { Player } from '../player'
import { hurtPlayer } from '../survival/health'
import { type Actor, type Fighter, trainerOf } from './actor'
import { type Blow, chooseMove, damageOf, pauseBetweenMoves } from './battle-rules'
import { showMove } from './move-effects'
import type { CreatureProfile, Profile } from './profile'

export type Battler = Actor<CreatureProfile>

/** Whatever its moves, a flyer comes this close, and this near to its foe's feet, so that any walker can hit back. */
const FLYERS_GAP = 1

/**
 * One tick of a fight: use the best move that is ready and in range, and close in while any is out of range. The move
 * takes `mostDamage` at most. Returns it, if one was used.
 */
export function fight(game: Game, actor: Battler, foe: Fighter, mostDamage = Infinity): Move | undefined {
  const { profile, mover } = actor
  const gap = actor.gapTo(foe)
  const isClose = mover.gait.flies ? gap < FLYERS_GAP : profile.moves.every(({ range }) => gap < range)
  if (isClose && canSee(actor, foe)) {
    mover.stop()
    if (mover.gait.flies && actor.y > foe.y + FLYERS_GAP) mover.stepBy(0, -runSpeedOf(game, actor) / SECOND, 0)
    actor.face(foe)
  } else {
    mover.goTo(foe, runSpeedOf(game, actor))
  }
  let isInSight: boolean | undefined
  return useMove(game, actor, foe, ({ range }) => gap <= range && (isInSight ??= canSee(actor, foe)), mostDamage)
}

/** Uses the best move that is ready and `reaches` the foe, if it is the actor's turn. Returns it. */
export function useMove(
  game: Game,
  actor: Battler,
  foe: Fighter,
  reaches: (move: Move) => boolean,
  mostDamage = Infinity,
): Move | undefined {
  const { profile, moveReadyAt } = actor
  if (game.now < actor.nextMoveAt) return undefined
  const isUsable = (move: Move) => game.now >= (moveReadyAt.get(move.id) ?? 0) && reaches(move)
  const move = chooseMove(profile, profileIn(foe), game.content, isUsable)
  if (!move) return undefined
  actor.nextMoveAt = game.now + pauseBetweenMoves(profile, game.content)
  moveReadyAt.set(move.id, game.now + move.cooldown)
  showMove(game, actor, foe, move)
  strike(game, actor, foe, move, mostDamage)
  return move
}

export function strike(game: Game, attacker: Battler, victim: Fighter, blow: Blow, mostDamage = Infinity): void {
  const luck = game.random.between(...game.rules.battle.luck)
  const damage = damageOf(blow, attacker.profile, profileIn(victim), game.content) * luck
  inflict(game, attacker, victim, Math.min(damage, mostDamage))
}

/** In blocks a second. */
export function runSpeedOf(game: Game, { profile }: Battler): number {
  return game.rules.battle.run_speed * profile.pace
}

export function inflict(game: Game, attacker: Actor, victim: Fighter, amount: number): void {
  for (const side of [attacker, trainerOf(victim)]) if (side) side.lastFoughtAt = game.now
  if (victim.kind === 'player') hurtPlayer(game, victim, { type: 'mob_attack', amount, attacker })
  else victim.hurt({ type: 'mob_attack', amount, attacker })
}

export function isInFight(game: Game, player: Player): boolean {
  return game.now - player.lastFoughtAt < game.rules.battle.calm_after
}

/** By the same lines along which it can be hit, so that a low roof shelters nobody. */
function canSee(actor: Actor, foe: Fighter): boolean {
  return hasClearLine(actor.world, actor.eyes, foe.eyes) || hasClearLine(actor.world, actor.middle, foe.eyes)
}

function profileIn(fighter: Fighter): Profile | undefined {
  return fighter.kind === 'actor' ? fighter.profile : undefined
}
