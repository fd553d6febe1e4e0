import { SECOND } from '../../core/time'
import type { Game } from '../../engine/game'
import type { Player } from '../../engine/entities/player'

/** The recipe book and the guide go by what a player has ever carried. */
export function noteCarriedItems(game: Game, player: Player): void {
  if (!game.every(SECOND / 4, player)) return
  for (const stack of player.inventory.slots) if (stack) player.itemsKnown.add(stack.item)
}
