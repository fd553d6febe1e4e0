import { openStarterMenu } from '../creatures/starter-menu'
import type { Game } from '../game'
import type { Player } from '../player'

export function welcome(game: Game, player: Player): void {
  if (!player.hasStarter && player.playtime === 0) openStarterMenu(game, player)
}
