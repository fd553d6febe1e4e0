import { offset, type Point } from '../../core/geometry'
import { colored } from '../../minecraft/text'
import { damage } from '../combat/damage'
import { addEffect } from '../combat/effects'
import { canHealItself, healItself } from '../combat/healing'
import { isGuarding, shiftStage } from '../combat/stats'
import { inflict } from '../combat/statuses'
import type { Hit, LivingEntity } from '../entities/living-entity'
import { Mob } from '../entities/mob'
import { Player } from '../entities/player'
import type { Game } from '../game'
import { hasClearLine } from '../motion/collision'
import type { World } from '../world/world'
import type { Ability, AbilityEffect, Circle, Shape } from './ability'
import { covers } from './circles'

const HEARTS = 4

/** An ability, and where it comes from. */
export interface Attack {
  readonly game: Game
  readonly world: World
  readonly ability: Ability
  /** Undefined for a hazard of the place. */
  readonly caster?: Mob
}

/** Has the ability's effects on one victim. If its damage is refused, so is all that follows. A guard lets only damage by. */
export function hit(attack: Attack, victim: LivingEntity): void {
  const { game, ability, caster } = attack
  if (caster?.landsOn?.(victim) === false) return
  const isGuarded = isGuarding(victim)
  const isHarmless = !ability.effects.some(({ kind }) => kind === 'damage')
  if (caster && isHarmless && !provoke(game, caster, victim)) return
  for (const effect of ability.effects) {
    if (!victim.isVulnerable || (effect.only && (effect.only === 'player') !== victim instanceof Player)) continue
    if ((!isGuarded || effect.kind === 'damage') && !applyEffect(attack, effect, victim)) return
  }
  if (isGuarded && victim instanceof Mob) parry(attack, victim as Mob)
}

/** Hits each who is in any of the circles, once. */
export function explode(attack: Attack, circles: readonly Circle[], { passesWalls = false } = {}): void {
  const { game, world } = attack
  const { particles } = attack.ability.look
  const victims = new Set<LivingEntity>()
  for (const circle of circles) {
    const { centre, radius } = circle
    const cloud = { world, at: [centre], spread: radius / 2 }
    game.events.emit('particles', { ...cloud, name: 'explosion', count: 12 })
    if (particles) game.events.emit('particles', { ...cloud, ...particles })
    game.events.emit('sound', { world, at: centre, name: 'entity.generic.explode' })
    const isExposed = ({ middle }: LivingEntity) =>
      passesWalls || hasClearLine(world, offset(centre, 0, 0.5, 0), middle)
    for (const victim of victimsNear(attack, centre, 2 * radius))
      if (covers(circle, victim) && isExposed(victim)) victims.add(victim)
  }
  for (const victim of victims) hit(attack, victim)
}

/** Those whom it may harm, and whose feet are within `radius`. */
export function victimsNear({ game, world, ability, caster }: Attack, at: Point, radius: number): LivingEntity[] {
  const isFair = (victim: LivingEntity) =>
    !caster || (game.mayHarm(caster, victim) && (!ability.sparesBystanders || isInFightWith(caster, victim)))
  return [...world.playersWithin(radius, at), ...world.mobs.within(radius, at)].filter(
    (victim) => victim.isVulnerable && isFair(victim),
  )
}

/** Returns false if it is damage, and was refused. */
export function applyEffect(attack: Attack, effect: AbilityEffect, victim: LivingEntity): boolean {
  const { game, caster } = attack
  if (effect.chance !== undefined && effect.chance < 1 && !game.random.chance(effect.chance)) return true
  if (effect.kind === 'damage') return strike(attack, effect, victim)
  if (effect.kind === 'effect') addEffect(game, victim, effect.effect, effect.duration)
  else if (effect.kind === 'status') inflict(game, victim, effect.status, caster)
  else if (victim instanceof Mob) changeState(attack, effect, victim as Mob)
  return true
}

function strike({ game, caster, ability }: Attack, hit: Hit & { drain?: number }, victim: LivingEntity): boolean {
  const before = victim.health
  const amount = caster?.damageTo(victim, hit) ?? hit.power
  const from = isBlast(ability.shape) ? undefined : caster?.position
  if (!damage(game, victim, amount, { type: 'mob_attack', attacker: caster, hit, from })) return false
  if (caster && hit.drain && victim.health < before) {
    caster.heal(hit.drain * (before - victim.health))
    game.burst(caster, 'heart', HEARTS)
  }
  return true
}

/** It comes from all sides, so the only defence is to be elsewhere. */
function isBlast(shape: Shape): boolean {
  return 'radius' in shape && shape.radius !== undefined
}

/** The effects that only a mob can have. */
function changeState({ game, caster }: Attack, effect: AbilityEffect, mob: Mob): void {
  mob.mayHaveEffects = true
  if (effect.kind === 'stage') shiftStage(game, mob, effect.stat, effect.steps, caster)
  if (effect.kind === 'cure') mob.battleState.cure()
  if (effect.kind === 'heal') mend(game, mob, effect.share)
  if (effect.kind === 'guard') {
    mob.battleState.guard(effect.duration)
    game.playSound(mob, 'item.armor.equip_iron')
  }
}

function mend(game: Game, mob: Mob, share: number): void {
  if (canHealItself(game, mob)) {
    healItself(game, mob, share * (mob.isBoss ? game.rules.tactics.bosses.healing : 1))
    game.burst(mob, 'heart', HEARTS)
  } else if (mob.owner) {
    game.tell(mob.owner, colored('gray', `${mob.name} is too weary to heal itself again in this fight.`))
  }
}

/** A guard that was raised against a warning is rewarded. */
function parry({ game, ability }: Attack, guard: Mob): void {
  game.playSound(guard, 'item.shield.block')
  if (ability.warning > 0) shiftStage(game, guard, 'attack', game.rules.tactics.guard.attack_steps)
}

/** An attack that takes no health still starts a fight, and whatever would refuse a blow refuses it. */
function provoke(game: Game, caster: Mob, victim: LivingEntity): boolean {
  if (!damage(game, victim, 0, { type: 'mob_attack', attacker: caster })) return false
  if (victim instanceof Mob) victim.reactToAttack(caster)
  return true
}

function isInFightWith(caster: Mob, other: LivingEntity): boolean {
  const sideOf = (entity: LivingEntity | undefined) => entity?.playerBehind ?? entity
  return sideOf(other) === sideOf(caster.target) || (other instanceof Mob && sideOf(other.target) === sideOf(caster))
}
