import type { Move } from '../../content/move-schema'
import { attachment } from '../../core/attachment'
import type { Entity } from '../../engine/entities/entity'
import type { LivingEntity } from '../../engine/entities/living-entity'
import type { Player } from '../../engine/entities/player'
import type { Battler } from './battler'
import type { Creature } from './trainer'

/** What other code needs of the creature that a trainer has out. */
export interface SentOut extends Battler {
  readonly owner: Player
  readonly creature: Creature
  readonly orders: Orders
  attack(foe: LivingEntity): void
  /** Like `attack`, unless it is busy with another foe. */
  defend(attacker: LivingEntity): void
}

export type OrderKind = 'move' | 'send_in' | 'call_back' | 'swap'

/** What a creature has been told. */
export interface Orders {
  /** The move to use next, unless that tick comes first. */
  next: { readonly move: Move; readonly lapsesAt: number } | undefined
  /** The foe that it keeps to, whatever its trainer hits. */
  picked: LivingEntity | undefined
  isCalledBack: boolean
  /** Until this tick, it saves its slower moves for orders. */
  heededUntil: number
}

const companions = new WeakMap<Player, SentOut>()

/** One that has fainted or been left behind still counts, until the next is sent out. */
export const companionOf = (player: Player): SentOut | undefined => companions.get(player)

export function setCompanion(player: Player, companion: SentOut | undefined): void {
  if (companion) companions.set(player, companion)
  else companions.delete(player)
}

/** The tick at which each ends, by its move's id. They are the creature's own, and run on while it is put away. */
export const cooldownsOf = attachment((_: Creature) => new Map<string, number>())

/** The tick from which it can use the move again. */
export const cooldownEnd = ({ readyAt }: SentOut, { id }: Move): number => Math.ceil(readyAt.get(id) ?? 0)

/** The creature joins in, unless it has been set on another foe. */
export function followBlow(player: Player, victim: LivingEntity): void {
  const companion = companionOf(player)
  if (!companion?.target || companion.target !== companion.orders.picked) companion?.attack(victim)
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
