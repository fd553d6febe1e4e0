import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { actFromMenu } from '../../engine/items/menu-actions'
import type { InstanceRequest } from './encounter'
import { runsIn } from './runs'

/** Closes the menu, and starts a run or says why it cannot. */
export function startFromMenu(game: Game, player: Player, book: () => InstanceRequest): void {
  actFromMenu(game, player, () => runsIn(game).start(player, book()))
}
