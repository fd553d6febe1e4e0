import { attachment } from '../../core/attachment'
import { SECOND } from '../../core/time'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'

const swapsOf = attachment((_: Player) => ({ nextAt: 0 }))

/** The tick from which a trainer may change their lead. Outside a fight there is no wait. */
export const nextSwapAt = (player: Player): number => (player.isInFight ? swapsOf(player).nextAt : 0)

export function whyNoSwap({ now }: Game, player: Player): string | undefined {
  const wait = nextSwapAt(player) - now
  return wait > 0 ? `You can swap again in ${Math.ceil(wait / SECOND)}s` : undefined
}

export function noteSwap({ now, rules }: Game, player: Player): void {
  if (player.isInFight) swapsOf(player).nextAt = now + rules.orders.swap_every
}
