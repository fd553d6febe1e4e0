import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import type { BlockHit } from '../../engine/inputs'
import { OFF_HAND } from '../../engine/items/inventory'
import { blockUsesOf } from '../../engine/items/item-behaviours'
import { behavioursOf } from '../../engine/world/block-behaviours'
import { canReachBlock, hasOpenWay } from '../../engine/world/reach'
import { explainBlock, explainItem, isWorkedInMinecraft } from './inert'
import { place } from './placing'

/** A right click on a block, with the item in `slot`. It works the block, or else builds against it. */
export function useBlock(game: Game, player: Player, slot: number, hit: BlockHit): void {
  if (!canReachBlock(player, hit.at) || !hasOpenWay(player, hit.at)) return
  if (slot !== OFF_HAND && !game.allows('blockClick', { player, at: hit.at })) return
  const { inventory, isSneaking } = player
  const meansToBuild = slot === OFF_HAND || (isSneaking && (inventory.held ?? inventory.slots[OFF_HAND]) !== undefined)
  if (!meansToBuild && work(game, player, hit)) return
  if (!applyItem(game, player, slot, hit)) place(game, player, slot, hit)
}

/** Returns whether that was the end of the click. */
function work(game: Game, player: Player, hit: BlockHit): boolean {
  const [{ world }, { at }] = [player, hit]
  const block = { world, at, state: world.blockHolding(at) }
  const uses = behavioursOf(game, block.state).flatMap(({ use, worksAnywhere }) =>
    use && (worksAnywhere ?? world.rules.isEditable) ? use : [],
  )
  explainBlock(game, player, block.state)
  if (uses.length === 0) return isWorkedInMinecraft(block.state)
  // A listener may have changed the block.
  if (!game.allows('blockUse', { ...block, player }) || world.blockHolding(at) !== block.state) return true
  return uses.some((use) => use(player, block, hit))
}

/** Returns whether that was the end of the click. */
function applyItem(game: Game, player: Player, slot: number, hit: BlockHit): boolean {
  const { world, inventory } = player
  const stack = inventory.slots[slot]
  if (!stack || stack.found) return false
  const block = { world, at: hit.at, state: world.blockHolding(hit.at) }
  const item = game.content.items.get(stack.item)
  explainItem(game, player, item)
  return blockUsesOf(game, item).some((use) => use(player, slot, block, hit))
}
