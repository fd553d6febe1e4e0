import { attachment } from '../../core/attachment'
import type { LivingEntity } from '../../engine/entities/living-entity'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { foeInView } from '../creatures/aiming'
import { companionOf } from '../creatures/companions'
import { fieldLeadOf } from '../creatures/team'

/** The hotbar slot that stays selected, and shows what is really in the hand. Those on either side show its neighbours. */
export const HAND_SLOT = 7

/** The command bar covers the hotbar with orders. It is only shown: the inventory under it is never touched. */
export interface Bar {
  isUp: boolean
  /** Until this tick, the keys choose a creature to swap in. */
  choosesUntil: number
  /** The slot that the client last said it had selected, and the tick at which it did. */
  selected: { readonly slot: number; readonly at: number; readonly byWheel: boolean }
  /** When the creature was last called back with a key. */
  calledBackAt: number
}

export const barOf = attachment((_: Player): Bar => ({
  isUp: false,
  choosesUntil: 0,
  selected: { slot: HAND_SLOT, at: 0, byWheel: false },
  calledBackAt: -Infinity,
}))

export const isBarUp = (game: Game, player: Player): boolean => barOf(player).isUp && mayCommand(game, player)

/** A client in creative mode owns its inventory, and would write the icons over what it carries. */
export function mayCommand(game: Game, player: Player): boolean {
  return player.canAct && player.mode !== 'creative' && !player.window && fieldLeadOf(game, player) !== undefined
}

export function raiseBar(game: Game, player: Player): void {
  Object.assign(barOf(player), { isUp: true, choosesUntil: 0, selected: { slot: HAND_SLOT, at: 0, byWheel: false } })
  // Or it would spend its best move just as its trainer reached for the key.
  const orders = companionOf(player)?.orders
  if (orders) orders.heededUntil = game.now + game.rules.orders.heeds_for
}

/** The creature is left to itself again. */
export function lowerBar(player: Player): void {
  barOf(player).isUp = false
  const orders = companionOf(player)?.orders
  if (orders) Object.assign(orders, { isCalledBack: false, heededUntil: 0 })
}

/** The foe that an order would be about. */
export function aimOf(game: Game, player: Player): LivingEntity | undefined {
  const companion = isBarUp(game, player) ? companionOf(player) : undefined
  return companion?.isAlive ? (foeInView(game, companion) ?? companion.target) : undefined
}
