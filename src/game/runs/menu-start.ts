import { UserError } from '../../core/user-error'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { closeWindow } from '../../engine/items/open-windows'
import { colored } from '../../minecraft/text'
import type { InstanceRequest } from './encounter'
import { runsIn } from './runs'

/** Closes the menu, and starts a run or says why it cannot. */
export function startFromMenu(game: Game, player: Player, book: () => InstanceRequest): void {
  closeWindow(game, player)
  try {
    runsIn(game).start(player, book())
  } catch (error) {
    if (!(error instanceof UserError)) throw error
    game.tell(player, colored('red', error.message))
  }
}
