import type { Point } from '../../core/geometry'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { spillFromBlock } from '../../engine/items/ground-item'
import type { Stack } from '../../engine/items/inventory'
import type { PlacedBlock } from '../../engine/world/block-behaviours'
import type { BlockCause } from '../../engine/world/block-cause'
import { maySetBlocks, setBlock } from '../../engine/world/set-block'
import type { World } from '../../engine/world/world'
import { rollBlockDrops } from '../../minecraft/block-drops'
import { drained } from '../../minecraft/fluids'
import { otherHalfOf } from './support'

interface Digger {
  readonly player: Player
  /** A vanilla item. */
  readonly tool: string | undefined
}

/** Takes a block away, with its other half if it has one, and drops what it leaves. */
export function breakBlock(game: Game, world: World, at: Point, cause: BlockCause, digger?: Digger): void {
  const state = world.blockHolding(at)
  const block = { world, at, state }
  const parts = [at, ...(otherHalfOf(world, at, state) ?? [])]
  if (!maySetBlocks(game, world, parts, cause)) return
  const drops = digger?.player.mode === 'creative' ? [] : dropsOf(game, block, digger?.tool)
  for (const part of parts) vacate(game, world, part, cause)
  dropFromBlock(game, block, drops, cause)
  game.events.emit('blockBroken', { world, at, state, cause, player: digger?.player })
}

/** Ask before the block changes. `tool` is a vanilla item. */
export function dropsOf(game: Game, block: PlacedBlock, tool?: string): Stack[] {
  const drops = rollBlockDrops(block.state, tool, game.random)
  return drops.length > 0 && game.events.ask('blockDrop', { ...block }) ? [] : drops
}

/** Call it once the block has changed. */
export function dropFromBlock(game: Game, block: PlacedBlock, drops: readonly Stack[], cause: BlockCause): void {
  const items = spillFromBlock(game, block.world, block.at, drops)
  game.events.emit('blockDropped', { ...block, drops, items, cause })
}

/** The water that a block stood in stays behind. */
export function vacate(game: Game, world: World, at: Point, cause: BlockCause): void {
  setBlock(game, world, at, drained(world.blockHolding(at)), cause)
}
