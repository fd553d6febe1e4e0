import { existsSync, realpathSync } from 'node:fs'
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path'
import type { Content } from '../../content/content'
import type { ItemCatalog } from '../../content/item-catalog'
import type { Zone } from '../../content/zones-schema'
import { groupBy } from '../../core/collections'
import { formatBlock, type Point } from '../../core/geometry'
import { UserError } from '../../core/user-error'
import { Saves } from '../../engine/saving/saves'
import { WORLD_STATE } from '../../engine/saving/world-state'
import type { ContainerChange } from '../../game/containers/containers'
import { SIGNS } from '../../game/signs/saved-signs'
import type { PlacedSign } from '../../minecraft/signs'
import { DATABASE_FILE } from '../../plugin/store/files'
import { fillNewFolder, requireEmpty } from '../../plugin/store/new-folder'
import { WorldStore } from '../../plugin/store/world-store'
import { rememberConfig } from '../../plugin/world-content'
import type { RegionEntry } from '../../world/anvil/region-file'
import { type Count, Tally } from '../../world/anvil/tally'
import { openVanillaWorld, type VanillaWorld } from '../../world/anvil/vanilla-world'
import { boundsOf, inTiles, type Place, squareAround } from '../../world/chunk-area'
import { ImportedTerrain } from '../../world/imported/imported-terrain'
import { LAND_FILE, type LandFile, LandWriter } from '../../world/imported/land-file'
import { chunkKey } from '../../world/terrain'
import { type LayoutData, ZoneLayout } from '../../zones/layout'
import { buildLayout } from '../../zones/tagging/build-layout'
import type { StoredLand } from '../../zones/tagging/sites/built-land'
import { findStart } from '../../zones/tagging/sites/start'
import { importContents } from './container-contents'
import { planImport } from './import-plan'
import type { ImportedTile, ImportOrder } from './import-worker'
import { workThrough } from './worker-pool'

const TILE_SIDE = 8

export interface ImportRequest {
  readonly from: string
  readonly to: string
  /** In blocks, round `center`, or else the spawn point, or else 0 0. */
  readonly radius?: number
  readonly center?: Place
  readonly skipUnreadable: boolean
  readonly buildNothing?: boolean
  /** The folder that the content came from, for the world to remember. */
  readonly config?: string
}

export interface ImportResult {
  readonly source: VanillaWorld
  readonly chunks: number
  readonly containers: readonly ContainerChange[]
  readonly signs: number
  readonly counts: readonly Count[]
  readonly startZone: Zone
  readonly layout: LayoutData
}

/** Makes a new, tagged world of a vanilla one, which is only read. */
export async function importWorld(request: ImportRequest, content: Content): Promise<ImportResult> {
  const { from, to, radius, center, skipUnreadable } = request
  const source = openVanillaWorld(from)
  if (isInside(realPathOf(to), realPathOf(from))) {
    throw new UserError(`${to} is inside ${from}, which import never writes to. Choose another --world.`)
  }
  requireEmpty(to)
  const tally = new Tally()
  const area = radius === undefined ? undefined : squareAround(center ?? source.spawn ?? { x: 0, z: 0 }, radius)
  const entries = planImport(source, { area, skipUnreadable }, tally)

  return fillNewFolder(to, async (draft) => {
    const order = { folder: source.regionFolder, skipUnreadable }
    const { land, containers, signs } = await copyLand(entries, order, draft, content.items, tally)
    const chunks = land.chunks.length
    if (chunks === 0) {
      const found = tally.counts.map(({ what, count }) => ` (${what}: ${count})`).join('')
      throw new UserError(`${source.regionFolder} has no finished chunks${area ? ' in that area' : ''}${found}`)
    }
    const terrain = new ImportedTerrain(land, chooseStart(land, source, content))
    const layout = buildLayout(terrain, content, { land: landHolding(containers) })
    const store = WorldStore.claim(draft, undefined, { start: terrain.start })
    try {
      rememberConfig(store, request.config)
      store.saveLayout(layout)
      const saves = new Saves(store)
      WORLD_STATE.of({ saved: saves.world }).gamerules.generateStructures = !request.buildNothing
      for (const placed of signs) saves.table(SIGNS).set(formatBlock(placed.at), placed)
      saves.commit('all', (data) => store.save({ data, containers }))
    } finally {
      store.close()
    }
    const { start } = terrain
    const startZone = new ZoneLayout(layout, content).tagAt(start, terrain.biomeAt(start.x, start.y, start.z)).zone
    const found = { chunks, containers, signs: signs.length, counts: tally.counts }
    return { files: [LAND_FILE, DATABASE_FILE], source, ...found, layout, startZone }
  })
}

async function copyLand(
  entries: readonly RegionEntry[],
  order: Omit<ImportOrder, 'entries'>,
  draft: string,
  items: ItemCatalog,
  tally: Tally,
): Promise<{ land: LandFile; containers: ContainerChange[]; signs: PlacedSign[] }> {
  const signs: PlacedSign[] = []
  const containers: ContainerChange[] = []
  const writer = new LandWriter(join(draft, LAND_FILE))
  await workThrough({
    what: 'Importing',
    worker: require.resolve('./import-worker'),
    tiles: inTiles(entries, TILE_SIDE),
    orderFor: (tile): ImportOrder => ({ ...order, entries: tile }),
    onResult: (tile: ImportedTile) => {
      writer.add(tile.chunks)
      for (const sign of tile.signs) signs.push(sign)
      for (const count of tile.counts) tally.add(count, count.count)
      for (const container of tile.containers) {
        const saved = importContents(container, items, tally)
        if (saved) containers.push({ at: container.at, saved })
      }
    },
  })
  return { land: writer.finish(), containers, signs }
}

function landHolding(containers: readonly ContainerChange[]): StoredLand {
  const places = containers.map(({ at }) => at)
  const byChunk = groupBy(places, ({ x, z }) => chunkKey(x >> 4, z >> 4))
  return (x, z) => ({ column: undefined, containers: byChunk.get(chunkKey(x, z)) ?? [] })
}

function chooseStart(land: LandFile, { spawn, regionFolder }: VanillaWorld, content: Content): Point {
  const { chunks } = land
  const { minX, minZ, maxX, maxZ } = boundsOf(chunks)
  const wanted = spawn ?? { x: (minX + maxX) / 2, y: 0, z: (minZ + maxZ) / 2 }
  const start = findStart(new ImportedTerrain(land, wanted), chunks, spawn !== undefined, content)
  if (!start) throw new UserError(`${regionFolder} has no safe, dry ground for players to start on`)
  return start
}

/** Follows links as far as the path exists, and spells it as the disk does where letter case does not count. */
function realPathOf(path: string): string {
  if (existsSync(path)) return realpathSync.native(path)
  const parent = dirname(resolve(path))
  // On Windows, even the root is missing if the drive is.
  return parent === resolve(path) ? parent : join(realPathOf(parent), basename(path))
}

function isInside(path: string, folder: string): boolean {
  const way = relative(folder, path)
  return way.split(sep)[0] !== '..' && !isAbsolute(way)
}
