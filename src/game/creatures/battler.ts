import type { Hit, LivingEntity } from '../../engine/entities/living-entity'
import { Mob } from '../../engine/entities/mob'
import type { MobProfile } from '../../engine/entities/mob-profile'
import { damageOf } from './battle-rules'
import type { CreatureProfile } from './profile'

/** A mob that is a creature of some line, and so deals damage by its stats and the type chart. */
export abstract class Battler extends Mob<CreatureProfile> {
  damageTo(victim: LivingEntity, { power, type }: Hit): number {
    const { random, rules, content } = this.game
    return damageOf({ type, power }, this.profile, profileIn(victim), content) * random.between(...rules.battle.luck)
  }
}

export const profileIn = (entity: LivingEntity): MobProfile | undefined =>
  entity instanceof Mob ? (entity as Mob).profile : undefined
