import { mkdirSync, writeFileSync } from 'node:fs'
import { basename, join, resolve } from 'node:path'
import type { ItemCatalog } from '../../content/item-catalog'
import { groupBy, sumOf } from '../../core/collections'
import { Saves } from '../../engine/saving/saves'
import { WORLD_STATE } from '../../engine/saving/world-state'
import { SIGNS } from '../../game/signs/saved-signs'
import { fillNewFolder } from '../../plugin/store/new-folder'
import type { WorldStore } from '../../plugin/store/world-store'
import { openTerrain, terrainSourceOf } from '../../plugin/terrain-source'
import type { Contents } from '../../world/anvil/chunk-writer'
import { LEVEL_FILE, writeLevel } from '../../world/anvil/level-dat'
import { appendToRegion } from '../../world/anvil/region-file'
import { type ChunkPosition, inTiles } from '../../world/chunk-area'
import { ImportedTerrain } from '../../world/imported/imported-terrain'
import { chunkKey } from '../../world/terrain'
import { exportContents } from './container-contents'
import type { ChunkToExport, ExportedChunk } from './export-worker'
import { LIT_TILE_SIDE } from './pregenerate'
import { workThrough } from './worker-pool'

const REGION_FOLDER = 'region'

export interface ExportResult {
  readonly chunks: number
  /** Stacks of the game's own items in chests and furnaces, which are mere look-alikes in Minecraft. */
  readonly ownStacks: number
}

/** Writes every chunk that is stored or was imported, and the start's in any case, as a Java Edition world. */
export async function exportWorld(store: WorldStore, folder: string, items: ItemCatalog): Promise<ExportResult> {
  const source = terrainSourceOf(store)
  const terrain = openTerrain(source)
  const { start } = terrain
  const land = terrain instanceof ImportedTerrain ? terrain.land.chunks : [{ x: start.x >> 4, z: start.z >> 4 }]
  const chunks = [...new Map([...land, ...store.listChunks()].map((chunk) => [keyOf(chunk), chunk])).values()]
  const containers = store.loadContainers().map(({ at, saved }) => exportContents(at, saved, items))
  const signs = [...new Saves(store).table(SIGNS).rows.values()].map((placed): Contents => ({ ...placed, stacks: [] }))
  const byChunk = groupBy([...containers, ...signs], ({ at }) => chunkKey(at.x >> 4, at.z >> 4))
  const ownStacks = sumOf(containers, ({ stacks }) => stacks.filter(({ ours }) => ours).length)
  const { age, hour } = store.read(WORLD_STATE)

  return fillNewFolder(folder, async (draft) => {
    const regions = join(draft, REGION_FOLDER)
    mkdirSync(regions)
    await workThrough({
      what: 'Exporting',
      worker: require.resolve('./export-worker'),
      workerData: source,
      tiles: inTiles(chunks, LIT_TILE_SIDE),
      orderFor: (tile) =>
        tile.map(({ x, z }): ChunkToExport => {
          return { x, z, stored: store.loadChunk(x, z), contents: byChunk.get(chunkKey(x, z)) ?? [] }
        }),
      onResult: (tile: ExportedChunk[]) => tile.forEach((chunk) => appendToRegion(regions, chunk, chunk.deflated)),
    })
    const name = basename(resolve(store.folder))
    writeFileSync(join(draft, LEVEL_FILE), writeLevel({ name, seed: store.seed, spawn: start, age, hour }))
    return { files: [REGION_FOLDER, LEVEL_FILE], chunks: chunks.length, ownStacks }
  })
}

const keyOf = ({ x, z }: ChunkPosition): number => chunkKey(x, z)
