import type { DamageSource, Hit, LivingEntity } from '../../engine/entities/living-entity'
import { LAST_LEGS, Mob } from '../../engine/entities/mob'
import type { MobProfile } from '../../engine/entities/mob-profile'
import { damageOf } from './battle-rules'
import { canGetAt } from './getting-at'
import type { CreatureProfile } from './profile'

/** A mob that is a creature of some line, and so deals damage by its stats and the type chart. */
export abstract class Battler extends Mob<CreatureProfile> {
  damageTo(victim: LivingEntity, { power, type }: Hit): number {
    const { random, rules, content } = this.game
    return damageOf({ type, power }, this.profile, profileIn(victim), content) * random.between(...rules.battle.luck)
  }

  override canAnswer(attacker: LivingEntity): boolean {
    return super.canAnswer(attacker) && canGetAt(this.game, this, attacker)
  }

  /** One that `endures` is left standing by any blow that finds it fit enough. */
  override absorb(amount: number, { hit }: DamageSource): number {
    const { health, maxHealth, profile } = this
    const endures = hit && profile.perks.some(({ endures }) => endures && health >= endures * maxHealth)
    return endures && health > LAST_LEGS ? Math.min(amount, health - LAST_LEGS) : amount
  }
}

export const profileIn = (entity: LivingEntity): MobProfile | undefined =>
  entity instanceof Mob ? (entity as Mob).profile : undefined
