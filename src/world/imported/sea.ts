import { blockState } from '../../minecraft/block-states'
import { biomeId } from '../../minecraft/registry'
import { MIN_Y, type RawChunk, SEA_LEVEL, emptyChunk } from '../terrain'

export const SEA_BIOME = 'ocean'

/** Shallow enough for a guardian that swims to be fought from the surface. */
const DEPTH = 8
const SAND = 3

/** From the bottom of the world up. */
export const SEA_LAYERS = [
  { block: 'bedrock', height: 1 },
  { block: 'stone', height: SEA_LEVEL - MIN_Y - DEPTH - SAND },
  { block: 'sand', height: SAND },
  { block: 'water', height: DEPTH },
]

/** What lies wherever an imported world has no chunk. */
export function seaChunk(): RawChunk {
  const chunk = emptyChunk()
  let end = 0
  for (const { block, height } of SEA_LAYERS) chunk.blocks.fill(blockState(block), end, (end += height * 256))
  chunk.biomes.fill(biomeId(SEA_BIOME))
  return chunk
}
