import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import type { Stack } from '../../engine/items/inventory'
import { handOver } from '../../engine/items/mail'
import type { PlacedBlock } from '../../engine/world/block-behaviours'
import { middleOfBlock } from '../../engine/world/reach'
import { maySetBlocks, setBlock } from '../../engine/world/set-block'
import type { BlockState } from '../../minecraft/block-states'
import { mayBuild } from './access'
import { dropFromBlock } from './breaking'

export interface Rework {
  readonly sound?: string
  /** The player's own client plays the sound by itself, as it does for most tools. */
  readonly isPredicted?: boolean
  readonly drops?: readonly Stack[]
  /** The slot of the inventory from which it costs one item. */
  readonly spends?: number
  /** An item that goes straight into the inventory. */
  readonly gives?: string
}

/** Turns a block into another by a player's hand or tool, as an axe strips a log. Returns whether they were let. */
export function reworkBlock(
  game: Game,
  player: Player,
  block: PlacedBlock,
  state: BlockState,
  rework: Rework,
): boolean {
  const { sound, isPredicted, drops = [], spends, gives } = rework
  const { world, at } = block
  const { inventory } = player
  const cause = { action: 'use', by: player.uuid }
  const isPaid = spends !== undefined && player.mode !== 'creative'
  const price = isPaid ? inventory.slots[spends] : undefined
  if (price?.found || !mayBuild(game, player, at) || !maySetBlocks(game, world, [at], cause)) return false
  const yields = (drops.length > 0 || gives !== undefined) && !game.events.ask('blockDrop', { ...block })
  // A listener may have taken the item away, or changed the block.
  if (world.blockHolding(at) !== block.state || (isPaid && inventory.slots[spends] !== price)) return false
  // A bucket is not given up for nothing.
  if (price && gives && !yields) return false

  const gained = yields && player.mode !== 'creative' ? gives : undefined
  if (isPaid) inventory.useOne(spends)
  if (gained && isPaid && !inventory.slots[spends]) inventory.slots[spends] = { item: gained, count: 1 }
  else if (gained) handOver(game, player, [{ item: gained, count: 1 }])
  setBlock(game, world, at, state, cause)
  if (yields && drops.length > 0) dropFromBlock(game, block, drops, cause)
  if ((price ?? gained) && state !== block.state)
    game.events.emit('blockExchanged', { world, at, spent: price?.item, gained })
  if (sound)
    game.events.emit('sound', { world, at: middleOfBlock(at), name: sound, except: isPredicted ? player : undefined })
  return true
}
