import { offset, type Point } from '../../core/geometry'
import { damage } from '../combat/damage'
import { addEffect } from '../combat/effects'
import type { LivingEntity } from '../entities/living-entity'
import type { Mob } from '../entities/mob'
import { Player } from '../entities/player'
import type { Game } from '../game'
import { hasClearLine } from '../motion/collision'
import type { World } from '../world/world'
import type { Ability, Circle } from './ability'
import { covers } from './circles'

/** An ability, and where it comes from. */
export interface Attack {
  readonly game: Game
  readonly world: World
  readonly ability: Ability
  /** Undefined for a hazard of the place. */
  readonly caster?: Mob
}

/** Has the ability's effects on one victim. If its damage is refused, so is all that follows. */
export function hit({ game, ability, caster }: Attack, victim: LivingEntity): void {
  if (caster?.landsOn?.(victim) === false) return
  for (const effect of ability.effects) {
    if (!victim.isVulnerable || (effect.only && (effect.only === 'player') !== victim instanceof Player)) continue
    if (effect.kind === 'status') {
      addEffect(game, victim, effect.effect, effect.duration)
    } else {
      const amount = caster?.damageTo(victim, effect) ?? effect.power
      if (!damage(game, victim, amount, { type: 'mob_attack', attacker: caster })) return
    }
  }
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
export function victimsNear({ game, world, caster }: Attack, at: Point, radius: number): LivingEntity[] {
  return [...world.playersWithin(radius, at), ...world.mobs.within(radius, at)].filter(
    (victim) => victim.isVulnerable && (!caster || game.mayHarm(caster, victim)),
  )
}
