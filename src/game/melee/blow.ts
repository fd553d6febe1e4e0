import type { Point } from '../../core/geometry'
import { damage } from '../../engine/combat/damage'
import type { DamageType } from '../../engine/combat/damage-types'
import type { LivingEntity } from '../../engine/entities/living-entity'
import { Mob } from '../../engine/entities/mob'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'

/** In blocks a tick, for a small mob. */
const KNOCKBACK = 0.5

/** By a player's hand, or by what they shot or threw. */
export interface Blow {
  readonly amount: number
  readonly type: DamageType
  readonly from: Point
  /** Where a plain blow is 1. */
  readonly knockback: number
}

/** Every blow of a player's own lands here, so all are weighed and credited alike. Returns false if it was refused. */
export function strike(game: Game, player: Player, victim: LivingEntity, { amount, ...source }: Blow): boolean {
  const act = { player, victim, share: 1 }
  if (!game.allows('attack', act)) return false
  game.events.emit('attacked', { player, victim, type: source.type })
  // Big bodies barely budge.
  const push = (KNOCKBACK * source.knockback) / Math.max(1, victim.size.width * victim.size.height)
  if (victim instanceof Mob && push > 0) victim.mover.knockBack(source.from, push)
  return damage(game, victim, amount * act.share, { ...source, attacker: player })
}
