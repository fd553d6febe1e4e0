import type { BlockState } from '../../minecraft/block-states'
import { isAir, isLeaves, isSolid, stopsRain } from '../../minecraft/block-traits'
import { HEIGHT } from '../terrain'
import type { Column } from './column'
import { type Long, bitsFor, packLongs } from './longs'

/** Minecraft's heightmaps, each with the blocks that count for it. */
export const HEIGHTMAPS = {
  WORLD_SURFACE: (state: BlockState) => !isAir(state),
  OCEAN_FLOOR: isSolid,
  MOTION_BLOCKING: stopsRain,
  MOTION_BLOCKING_NO_LEAVES: (state: BlockState) => stopsRain(state) && !isLeaves(state),
}

export function packHeightmap(column: Column, counts: (state: BlockState) => boolean): Long[] {
  return packLongs(column.heightmap(counts), bitsFor(HEIGHT + 1))
}
