import type { LivingEntity } from '../../engine/entities/living-entity'
import type { Battler } from '../creatures/battler'
import type { Creature } from '../creatures/trainer'

/** Whoever stands on one side of a duel. It need not be a player. */
export interface Duellist {
  /** The trainer, whom no blow of the duel touches. */
  readonly body: LivingEntity
  /** From `duelTeam`. */
  readonly team: readonly Creature[]
  /** The one that is out and awake, if any is. */
  readonly fighter: Battler | undefined
  /** Whether this is the trainer, or a creature of theirs. */
  includes(entity: LivingEntity): boolean
  enter(): void
  /** On every tick on which both sides have a creature out. */
  fight(foe: Battler): void
  /** Whether its fighter would go to this foe, if there were a way. */
  isAfter(foe: Battler): boolean
  leave(): void
}
