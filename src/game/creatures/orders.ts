import { isAimed, type Move } from '../../content/move-schema'
import type { LivingEntity } from '../../engine/entities/living-entity'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { isInCamp } from '../camp/spawn-protection'
import { canPick } from './aiming'
import { companionOf, cooldownEnd, type OrderKind, type Orders, type SentOut } from './companions'
import { MAKE_LEAD } from './roster'
import { tendCompanion } from './sending-out'
import type { Creature } from './trainer'

// Each order returns why it was refused, if it was.

/** The creature uses the move as soon as it is ready and in range. With no `foe`, it keeps to the one that it has. */
export function orderMove(game: Game, player: Player, move: Move, foe?: LivingEntity): string | undefined {
  const companion = companionOf(player)
  if (!companion?.isAlive) return NOBODY_OUT
  if (!companion.profile.moves.includes(move)) return `${companion.name} does not know ${move.name}`
  const refusal = isAimed(move) ? pickTarget(game, companion, foe) : whyOutOfTouch(game, companion)
  if (refusal) return refusal
  const lapsesAt = Math.max(game.now, cooldownEnd(companion, move)) + game.rules.orders.heeds_for
  // It can guard or heal from where it waits.
  const isCalledBack = companion.orders.isCalledBack && !isAimed(move)
  give(game, companion, 'move', { isCalledBack, next: { move, lapsesAt } })
  return undefined
}

/** Sets the creature on a foe, or sends it back to the one that it has. */
export function sendIn(game: Game, player: Player, foe?: LivingEntity): string | undefined {
  const companion = companionOf(player)
  if (!companion?.isAlive) return NOBODY_OUT
  const refusal = pickTarget(game, companion, foe)
  // One that is waiting is let go in any case.
  if (refusal && !companion.orders.isCalledBack) return refusal
  give(game, companion, 'send_in', { isCalledBack: false })
  return undefined
}

/** The creature breaks off, and runs behind its trainer. It stays until it is sent in, or the fight is over. */
export function callBack(game: Game, player: Player): string | undefined {
  const companion = companionOf(player)
  if (!companion?.isAlive) return NOBODY_OUT
  companion.cast = undefined
  give(game, companion, 'call_back', { isCalledBack: true, next: undefined })
  return undefined
}

export function swapTo(game: Game, player: Player, creature: Creature): string | undefined {
  const refusal = MAKE_LEAD.objection(game, player, creature)
  if (refusal) return refusal
  MAKE_LEAD.apply(game, player, creature)
  tendCompanion(game, player)
  game.events.emit('orderGiven', { player, order: 'swap' })
  return undefined
}

const NOBODY_OUT = 'You have no creature out'

function give(game: Game, { orders, owner }: SentOut, order: OrderKind, change: Partial<Orders>): void {
  Object.assign(orders, change, { heededUntil: game.now + game.rules.orders.heeds_for })
  game.events.emit('orderGiven', { player: owner, order })
}

/** Nobody commands a fight from behind a wall. */
function whyOutOfTouch(game: Game, companion: SentOut): string | undefined {
  const { owner: trainer, target, name } = companion
  return trainer.canSee(companion) || (target && canPick(game, trainer, target)) ? undefined : `You cannot see ${name}`
}

/** A new foe must be in the trainer's own sight. */
function pickTarget(game: Game, companion: SentOut, foe = companion.target): string | undefined {
  const { owner: trainer } = companion
  if (!foe?.isVulnerable) return isInCamp(game, trainer) ? 'The camp is no place for a fight' : 'Look at a foe first'
  if (!game.mayHarm(companion, foe)) return `${companion.name} cannot fight ${foe.name}`
  if (foe !== companion.target && !canPick(game, trainer, foe)) return `${foe.name} is too far off, or out of sight`
  const refusal = foe === companion.target ? whyOutOfTouch(game, companion) : undefined
  if (refusal) return refusal
  companion.attack(foe)
  companion.orders.picked = foe
  return undefined
}
