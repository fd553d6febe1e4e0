import type { LivingEntity } from '../entities/living-entity'
import type { Mob } from '../entities/mob'
import type { Game } from '../game'
import type { Ability } from './ability'
import { covers } from './circles'

/** Something that has just happened, and may set off an ability that nobody chooses. */
export type Occasion = { readonly on: 'clock'; readonly ticks: number } | { readonly on: 'defeat' }

export function isTriggered({ random }: Game, { trigger }: Ability, occasion: Occasion): boolean {
  if (trigger.on === 'clock') return occasion.on === 'clock' && occasion.ticks % trigger.every === 0
  return trigger.on === 'defeat' && occasion.on === 'defeat' && random.chance(trigger.chance)
}

/** The part of its condition that is about the caster. */
export function isReady({ now }: Game, caster: Mob, { id, condition: { belowHealth = 1 } }: Ability): boolean {
  return now >= (caster.readyAt.get(id) ?? 0) && caster.health / caster.maxHealth <= belowHealth
}

/** The part of its condition that is about the target. */
export function reaches(
  caster: Mob,
  { condition }: Ability,
  target: LivingEntity,
  isInSight = () => caster.canSee(target),
): boolean {
  const { range = Infinity, radius, needsSight } = condition
  if (caster.gapTo(target) > range || (radius && !covers({ centre: caster, radius }, target))) return false
  return !needsSight || isInSight()
}
