import type { Entity } from '../../engine/entities/entity'
import type { LivingEntity } from '../../engine/entities/living-entity'
import type { Player } from '../../engine/entities/player'
import type { Battler } from './battler'
import type { Creature } from './trainer'

/** What other code needs of the creature that a trainer has out. */
export interface SentOut extends Battler {
  readonly owner: Player
  readonly creature: Creature
  attack(foe: LivingEntity): void
  /** Like `attack`, unless it is busy with another foe. */
  defend(attacker: LivingEntity): void
}

const companions = new WeakMap<Player, SentOut>()

/** One that has fainted or been left behind still counts, until the next is sent out. */
export const companionOf = (player: Player): SentOut | undefined => companions.get(player)

export function setCompanion(player: Player, companion: SentOut | undefined): void {
  if (companion) companions.set(player, companion)
  else companions.delete(player)
}

export function recallCompanion(player: Player): void {
  companionOf(player)?.remove()
  setCompanion(player, undefined)
}

/** Where to show something that happens to a creature: on it if it is out, and otherwise on its trainer. */
export function bodyOf(trainer: Player, creature: Creature): Entity {
  const companion = companionOf(trainer)
  return companion?.creature === creature ? companion : trainer
}
