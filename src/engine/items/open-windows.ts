import type { Player } from '../entities/player'
import type { Game } from '../game'
import { handOver } from './mail'
import type { Window } from './window'

export function openWindow(game: Game, player: Player, window: Window): void {
  closeWindow(game, player)
  player.window = window
}

export function closeWindow(game: Game, player: Player): void {
  const { inventory, window } = player
  const { loose } = inventory
  inventory.cursor = undefined
  inventory.drag = undefined
  inventory.grid.fill(undefined)
  player.window = undefined
  handOver(game, player, loose)
  window?.onClose?.()
}
