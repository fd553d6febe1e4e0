import type { ChunkPosition } from './chunk-area'
import { ImportedTerrain } from './imported/imported-terrain'
import { REACH } from './island/landform'
import { type Terrain, chunkKey } from './terrain'

/**
 * Tells which chunks are open sea. Land is stored when it is first built, so that a later generator cannot change
 * what players have seen. Open sea is stored only once it is changed, so no release may generate it differently.
 */
export function openSeaOf(terrain: Terrain): (chunk: ChunkPosition) => boolean {
  if (terrain instanceof ImportedTerrain) {
    const land = new Set(terrain.land.chunks.map(({ x, z }) => chunkKey(x, z)))
    return ({ x, z }) => !land.has(chunkKey(x, z))
  }
  const nearestEdge = (chunk: number) => Math.max(chunk * 16, -chunk * 16 - 15, 0)
  return ({ x, z }) => Math.hypot(nearestEdge(x), nearestEdge(z)) >= REACH
}
