import type { Move } from '../../content/creatures-schema'
import { SECOND } from '../../core/time'
import type { Game } from '../../engine/game'
import { hasClearLine } from '../../engine/motion/collision'
import type { Player } from '../../engine/entities/player'
import { hurtPlayer } from '../../engine/combat/damage'
import { type Mob, type LivingEntity, playerBehind } from '../../engine/entities/mob'
import { type Blow, chooseMove, damageOf, pauseBetweenMoves } from './battle-rules'
import { showMove } from './move-effects'
import type { CreatureProfile, MobProfile } from './profile'

export type Battler = Mob<CreatureProfile>

/** Whatever its moves, a flyer comes this close, and this near to its foe's feet, so that any walker can hit back. */
const FLYERS_GAP = 1

/**
 * One tick of a fight: use the best move that is ready and in range, and close in while any is out of range. The move
 * takes `mostDamage` at most. Returns it, if one was used.
 */
export function fight(game: Game, mob: Battler, foe: LivingEntity, mostDamage = Infinity): Move | undefined {
  const { profile, mover } = mob
  const gap = mob.gapTo(foe)
  const isClose = mover.gait.flies ? gap < FLYERS_GAP : profile.moves.every(({ range }) => gap < range)
  if (isClose && canSee(mob, foe)) {
    mover.stop()
    if (mover.gait.flies && mob.y > foe.y + FLYERS_GAP) mover.stepBy(0, -runSpeedOf(game, mob) / SECOND, 0)
    mob.face(foe)
  } else {
    mover.goTo(foe, runSpeedOf(game, mob))
  }
  let isInSight: boolean | undefined
  return useMove(game, mob, foe, ({ range }) => gap <= range && (isInSight ??= canSee(mob, foe)), mostDamage)
}

/** Uses the best move that is ready and `reaches` the foe, if it is the mob's turn. Returns it. */
export function useMove(
  game: Game,
  mob: Battler,
  foe: LivingEntity,
  reaches: (move: Move) => boolean,
  mostDamage = Infinity,
): Move | undefined {
  const { profile, readyAt: moveReadyAt } = mob
  if (game.now < mob.nextCastAt) return undefined
  const isUsable = (move: Move) => game.now >= (moveReadyAt.get(move.id) ?? 0) && reaches(move)
  const move = chooseMove(profile, profileIn(foe), game.content, isUsable)
  if (!move) return undefined
  mob.nextCastAt = game.now + pauseBetweenMoves(profile, game.content)
  moveReadyAt.set(move.id, game.now + move.cooldown)
  showMove(game, mob, foe, move)
  strike(game, mob, foe, move, mostDamage)
  return move
}

export function strike(game: Game, attacker: Battler, victim: LivingEntity, blow: Blow, mostDamage = Infinity): void {
  const luck = game.random.between(...game.rules.battle.luck)
  const damage = damageOf(blow, attacker.profile, profileIn(victim), game.content) * luck
  inflict(game, attacker, victim, Math.min(damage, mostDamage))
}

/** In blocks a second. */
export function runSpeedOf(game: Game, { profile }: Battler): number {
  return game.rules.battle.run_speed * profile.pace
}

export function inflict(game: Game, attacker: Mob, victim: LivingEntity, amount: number): void {
  for (const side of [attacker, playerBehind(victim)]) if (side) side.lastFoughtAt = game.now
  if (victim.kind === 'player') hurtPlayer(game, victim, { type: 'mob_attack', amount, attacker })
  else victim.hurt({ type: 'mob_attack', amount, attacker })
}

export function isInFight(game: Game, player: Player): boolean {
  return game.now - player.lastFoughtAt < game.rules.battle.calm_after
}

/** By the same lines along which it can be hit, so that a low roof shelters nobody. */
function canSee(mob: Mob, foe: LivingEntity): boolean {
  return hasClearLine(mob.world, mob.eyes, foe.eyes) || hasClearLine(mob.world, mob.middle, foe.eyes)
}

function profileIn(fighter: LivingEntity): MobProfile | undefined {
  return fighter.kind === 'mob' ? fighter.profile : undefined
}
