import { type Point, distance, offset } from '../../core/geometry'
import { blockName } from '../../minecraft/block-states'
import type { Game } from '../game'
import { hasClearLine } from '../motion/collision'
import type { Player } from '../player'
import { openHub } from '../raids/hub-menu'
import { closeWindow, craftingTableWindow, openWindow } from './open-windows'

/** To the block's middle. Vanilla's reach is 4.5 to its edge, and a lagging player gets some slack. */
const REACH = 6.5

export function useBlock(game: Game, player: Player, block: Point): void {
  if (!canReach(player, block) || (player.isSneaking && player.inventory.held)) return
  const { world } = player
  const chest = world.containers.at(block)
  const name = blockName(world.blockHolding(block))
  if (chest && canSee(player, block)) openWindow(game, player, chest.windowFor(game, player))
  else if (name === 'crafting_table') openWindow(game, player, craftingTableWindow(game, player, block))
  else if (name === 'lodestone' && !world.isInstance) openHub(game, player)
}

export function closeFarWindow(game: Game, player: Player): void {
  if (player.window?.block && !canReach(player, player.window.block)) closeWindow(game, player)
}

function canReach(player: Player, block: Point): boolean {
  return distance(player.eyes, offset(block, 0.5, 0.5, 0.5)) <= REACH
}

/** Keeps a vault's prize from being taken through its wall. */
function canSee(player: Player, block: Point): boolean {
  return hasClearLine(player.world, player.eyes, offset(block, 0.5, 1, 0.5))
}
