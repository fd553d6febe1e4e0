import type { StoredChunk, WorldStore } from '../../plugin/store/world-store'
import { openTerrain, terrainSourceOf } from '../../plugin/terrain-source'
import { chunksIn, inTiles, nearestFirst, overlaps, squareAround } from '../../world/chunk-area'
import { ImportedTerrain } from '../../world/imported/imported-terrain'
import { chunkKey } from '../../world/terrain'
import { workThrough } from './worker-pool'

/** Light needs the ring of chunks round a tile as well, so small tiles waste work. Each is committed by itself. */
export const LIT_TILE_SIDE = 16

/** Builds and stores what a world still lacks, from the start outwards. `radius` is in blocks. */
export async function pregenerate(store: WorldStore, radius?: number): Promise<{ built: number; kept: number }> {
  const source = terrainSourceOf(store)
  const terrain = openTerrain(source)
  const land = terrain instanceof ImportedTerrain ? terrain.land.chunks : chunksIn(terrain.bounds)
  const wanted = land.filter((chunk) => radius === undefined || overlaps(squareAround(terrain.start, radius), chunk))
  const stored = new Set(store.listChunks().map(({ x, z }) => chunkKey(x, z)))
  const missing = wanted.filter(({ x, z }) => !stored.has(chunkKey(x, z)))
  await workThrough({
    what: 'Building',
    worker: require.resolve('./pregen-worker'),
    workerData: source,
    tiles: inTiles(nearestFirst(missing, terrain.start), LIT_TILE_SIDE),
    orderFor: (tile) => tile,
    onResult: (chunks: StoredChunk[]) => store.addChunks(chunks),
  })
  return { built: missing.length, kept: wanted.length - missing.length }
}
