import type { Player } from '../../../engine/entities/player'
import type { Game } from '../../../engine/game'
import { OFF_HAND } from '../../../engine/items/inventory'
import { addItemBehaviour } from '../../../engine/items/item-behaviours'
import type { PlacedBlock } from '../../../engine/world/block-behaviours'
import { setBlock } from '../../../engine/world/set-block'
import { blockName, recast } from '../../../minecraft/block-states'
import { isAir } from '../../../minecraft/block-traits'
import { type Direction, isSide, opposite, sideAt, towards } from '../../../minecraft/directions'
import { TOOL_USES, type ToolUse } from '../../../minecraft/tool-uses'
import { reworkBlock } from '../reworking'
import { otherHalfOf } from '../support'

/** Axes strip, shovels make paths, shears carve, and flint and steel lights what can be lit. */
export function install(game: Game): void {
  for (const use of TOOL_USES) {
    addItemBehaviour(game, {
      // One of our own items is a tool if it looks like one, but is never used up for what it only looks like.
      matches: ({ id, looks_like }) => use.items.test(use.isUsedUp ? id : looks_like),
      useOnBlock: (player, slot, block, { face }) => apply(game, player, slot, use, block, face),
    })
  }
}

function apply(game: Game, player: Player, slot: number, use: ToolUse, block: PlacedBlock, face: Direction): boolean {
  const { world, at, state } = block
  const result = use.turns(state, face, isSide(face) ? face : opposite(sideAt(player.yaw)))
  if (result === undefined || (use.needsOpenTop && !isAir(world.blockHolding(towards(at, 'up'))))) return false
  if (meansToRaiseShield(player)) return false
  const [otherHalf] = otherHalfOf(world, at, state) ?? []
  if (reworkBlock(game, player, block, result, { ...use, spends: use.isUsedUp && slot }) && otherHalf)
    setBlock(game, world, otherHalf, recast(world.blockHolding(otherHalf), blockName(result)), {
      action: 'use',
      by: player.uuid,
    })
  return true
}

/** As in vanilla, one who holds an axe and a shield must sneak to strip a log. */
function meansToRaiseShield({ inventory, isSneaking }: Player): boolean {
  return !isSneaking && inventory.slots[OFF_HAND]?.item === 'shield' && inventory.held?.item.endsWith('_axe') === true
}
