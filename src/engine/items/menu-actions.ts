import { UserError } from '../../core/user-error'
import { colored } from '../../minecraft/text'
import type { Player } from '../entities/player'
import type { Game } from '../game'
import { closeWindow } from './open-windows'

/** Closes the menu, and does what its button stands for, or says why that cannot be done. */
export function actFromMenu(game: Game, player: Player, act: () => void): void {
  closeWindow(game, player)
  try {
    act()
  } catch (error) {
    if (!(error instanceof UserError)) throw error
    game.tell(player, colored('red', error.message))
  }
}
