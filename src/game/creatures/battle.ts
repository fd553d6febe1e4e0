import type { Content } from '../../content/content'
import type { Move } from '../../content/creatures-schema'
import { type Point, distance, lerp } from '../../core/geometry'
import type { Game } from '../game'
import { hasClearLine } from '../motion/collision'
import type { Player } from '../player'
import { hurtPlayer } from '../survival/health'
import { type Actor, type Fighter, trainerOf } from './actor'
import type { CreatureProfile, Profile } from './profile'

export type Battler = Actor<CreatureProfile>
type Blow = Pick<Move, 'type' | 'power'>

/** One tick of a fight: use the best move that is ready and in range, and close in while any is out of range. */
export function fight(game: Game, actor: Battler, foe: Fighter): void {
  const gap = actor.gapTo(foe)
  const { moves } = actor.profile
  const isClose = moves.every(({ range }) => gap < range)
  const canSee = () => hasClearLine(actor.world, actor.eyes, foe.eyes)
  if (isClose && canSee()) {
    actor.mover.stop()
    actor.face(foe)
  } else {
    actor.mover.goTo(foe, runSpeedOf(game, actor))
  }
  if (game.now < actor.nextMoveAt) return
  const usable = moves.filter(({ id, range }) => gap <= range && game.now >= (actor.moveReadyAt.get(id) ?? 0))
  const damage = (move: Move) => damageOf(move, actor.profile, profileIn(foe), game.content)
  const best = usable.sort((a, b) => damage(b) - damage(a))[0]
  if (best && canSee()) useMove(game, actor, foe, best)
}

/** Before luck. A defender without a profile is a player. */
export function damageOf(
  { type, power }: Blow,
  attacker: CreatureProfile,
  defender: Profile | undefined,
  content: Content,
): number {
  const { damage, own_type_bonus, strong_multiplier, weak_multiplier, damage_to_players } = content.rules.battle
  const bonus = attacker.types.includes(type) ? own_type_bonus : 1
  const raw = (damage.base + damage.per_level * attacker.level) * power * bonus
  if (!defender) return raw * damage_to_players
  const { strong_against, weak_against } = content.types.get(type)!
  const against = (other: string) =>
    strong_against.includes(other) ? strong_multiplier : weak_against.includes(other) ? weak_multiplier : 1
  return defender.types.reduce((total, other) => total * against(other), (raw * attacker.attack) / defender.defense)
}

export function strike(game: Game, attacker: Battler, victim: Fighter, blow: Blow): void {
  const luck = game.random.between(...game.rules.battle.luck)
  inflict(game, attacker, victim, damageOf(blow, attacker.profile, profileIn(victim), game.content) * luck)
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

function useMove(game: Game, actor: Battler, foe: Fighter, move: Move): void {
  const { particle, sound } = game.content.types.get(move.type)!
  actor.nextMoveAt = game.now + game.rules.battle.move_every / actor.profile.pace
  actor.moveReadyAt.set(move.id, game.now + move.cooldown)
  game.events.emit('swing', { fighter: actor })
  game.events.emit('particles', {
    world: actor.world,
    at: trail(actor.middle, foe.middle),
    name: particle,
    count: 3,
    spread: 0.15,
  })
  game.playSound(actor, sound)
  strike(game, actor, foe, move)
}

function trail(from: Point, to: Point): Point[] {
  const length = Math.max(1, Math.ceil(distance(from, to)))
  return Array.from({ length }, (_, index) => {
    const share = (index + 1) / length
    return { x: lerp(from.x, to.x, share), y: lerp(from.y, to.y, share), z: lerp(from.z, to.z, share) }
  })
}

function profileIn(fighter: Fighter): Profile | undefined {
  return fighter.kind === 'actor' ? fighter.profile : undefined
}

export function isInFight(game: Game, player: Player): boolean {
  return game.now - player.lastFoughtAt < game.rules.battle.calm_after
}
