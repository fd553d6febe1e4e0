import { type Point, distance, offset } from '../../core/geometry'
import { blockName } from '../../minecraft/block-states'
import type { Game } from '../game'
import type { Player } from '../player'
import { closeWindow, craftingTableWindow, openWindow } from './open-windows'

/** To the block's middle. Vanilla's reach is 4.5 to its edge, and a lagging player gets some slack. */
const REACH = 6.5

export function useBlock(game: Game, player: Player, block: Point): void {
  if (!canReach(player, block) || (player.isSneaking && player.inventory.held)) return
  if (blockName(player.world.blockHolding(block)) === 'crafting_table') {
    openWindow(game, player, craftingTableWindow(game, player, block))
  }
}

export function closeFarWindow(game: Game, player: Player): void {
  if (player.window?.block && !canReach(player, player.window.block)) closeWindow(game, player)
}

function canReach(player: Player, block: Point): boolean {
  return distance(player.eyes, offset(block, 0.5, 0.5, 0.5)) <= REACH
}
