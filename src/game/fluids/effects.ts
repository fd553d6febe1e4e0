import { offset, type Point } from '../../core/geometry'
import type { Game } from '../../engine/game'
import type { BlockCause } from '../../engine/world/block-cause'
import { middleOfBlock } from '../../engine/world/reach'
import { maySetBlocks, setBlock } from '../../engine/world/set-block'
import type { World } from '../../engine/world/world'
import { AIR, blockName, blockState } from '../../minecraft/block-states'
import type { FluidKind } from '../../minecraft/fluids'
import { breakBlock } from '../blocks/breaking'
import { otherHalfOf } from '../blocks/support'
import type { Flow } from './flow'

/** Water breaks a block, which drops what it would. Lava burns it up. */
export function sweepAway(game: Game, world: World, at: Point, kind: FluidKind, cause: BlockCause): void {
  if (kind === 'water') return breakBlock(game, world, at, { ...cause, action: 'wash' })
  const burning = { ...cause, action: 'burn' }
  const parts = [at, ...(otherHalfOf(world, at, world.blockHolding(at)) ?? [])]
  if (!maySetBlocks(game, world, parts, burning)) return
  for (const part of parts) setBlock(game, world, part, AIR, burning)
  fizz(game, world, at)
}

/** Where lava and water meet. Returns whether the guards let it. */
export function harden({ game, world, cause }: Flow, at: Point, rock: 'obsidian' | 'cobblestone' | 'stone'): boolean {
  setBlock(game, world, at, blockState(rock), { ...cause, action: 'harden' })
  if (blockName(world.blockHolding(at)) !== rock) return false
  fizz(game, world, at)
  return true
}

function fizz({ events }: Game, world: World, block: Point): void {
  events.emit('sound', { world, at: middleOfBlock(block), name: 'block.lava.extinguish', pitch: 2 })
  events.emit('particles', { world, at: [offset(block, 0.5, 1.2, 0.5)], name: 'large_smoke', count: 8, spread: 0.3 })
}
