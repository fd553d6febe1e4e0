import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import type { Stack } from '../../engine/items/inventory'
import type { PlacedBlock } from '../../engine/world/block-behaviours'
import { middleOfBlock } from '../../engine/world/reach'
import { maySetBlocks, setBlock } from '../../engine/world/set-block'
import type { BlockState } from '../../minecraft/block-states'
import { mayBuild } from './access'
import { dropFromBlock } from './breaking'

export interface Rework {
  readonly sound: string
  readonly drops?: readonly Stack[]
  /** The slot of the inventory from which it costs one item. */
  readonly spends?: number
}

/** Turns a block into another by a player's hand or tool, as an axe strips a log. Returns whether they were let. */
export function reworkBlock(
  game: Game,
  player: Player,
  block: PlacedBlock,
  state: BlockState,
  { sound, drops = [], spends }: Rework,
): boolean {
  const { world, at } = block
  const cause = { action: 'use', by: player.uuid }
  const stack = spends === undefined ? undefined : player.inventory.slots[spends]
  if (stack?.found || !mayBuild(game, player, at) || !maySetBlocks(game, world, [at], cause)) return false
  const yields = drops.length > 0 && !game.events.ask('blockDrop', { ...block })
  const isPaid = spends !== undefined && player.mode !== 'creative'
  // A listener may have taken the item away, or changed the block.
  if (world.blockHolding(at) !== block.state || (isPaid && player.inventory.slots[spends] !== stack)) return false
  if (isPaid) player.inventory.useOne(spends)
  setBlock(game, world, at, state, cause)
  if (yields) dropFromBlock(game, block, drops, cause)
  if (isPaid && stack && state !== block.state) game.events.emit('itemSpentOnBlock', { world, at, item: stack.item })
  game.events.emit('sound', { world, at: middleOfBlock(at), name: sound })
  return true
}
