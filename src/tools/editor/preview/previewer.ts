import { createHmac, randomBytes } from 'node:crypto'
import { LRUCache } from 'lru-cache'
import type { Content } from '../../../content/content'
import type { Point } from '../../../core/geometry'
import { storedClaims } from '../../../game/claims/property'
import { Atlas } from '../../../plugin/map/atlas'
import { bandOf, placeLabels } from '../../../plugin/map/labels'
import { css } from '../../../plugin/map/palette'
import { View } from '../../../plugin/map/view'
import { WorldStore } from '../../../plugin/store/world-store'
import { layoutOf } from '../../../plugin/stored-layout'
import { openTerrain, type TerrainSource } from '../../../plugin/terrain-source'
import { Cartographer, type LayerSpot } from '../../../plugin/web/cartographer'
import type { LandInfo, Place, Spot } from '../../../plugin/web/page/api'
import { showsPartOf, type Tile, tilingOf } from '../../../plugin/web/tiles'
import { chunkKey, type RawChunk, type Terrain } from '../../../world/terrain'
import { type LayoutData, ZoneLayout } from '../../../zones/layout'
import { startWarnings } from '../../../zones/progression-faults'
import { buildLayout, layoutFingerprint } from '../../../zones/tagging/build-layout'
import { Survey } from '../../../zones/tagging/sites/survey'
import type { LandOutcome } from '../page/api'
import { LandChanges } from './land-changes'
import { standingSpot } from './standing-spot'

/** A saved world, or else the island of a seed. */
export interface EditedWorld {
  readonly world?: string
  readonly source: TerrainSource
}

/** Names the map of one preview. */
export interface InEdition {
  readonly edition: string
}

/** About 50 MB. The search for the island's sites builds some 150, and much the same ones each time. */
const CACHED_CHUNKS = 256
const CACHED_MAPS = 8
/** Players build meanwhile, and guardians keep away from what they build. */
const SAVED_LAYOUT_LASTS_MS = 60_000
const LABELLED_SIZE = 1024

/** Tags and draws one world by rules that are not saved yet. It only reads the world, and runs in a worker. */
export class Previewer {
  private readonly terrain: Terrain
  private readonly store: WorldStore | undefined
  private readonly layouts: LRUCache<string, LayoutData>
  private readonly editions = new LRUCache<string, { atlas: Atlas; content: Content }>({ max: CACHED_MAPS })
  /** Tiles are asked for without the secret, so nobody must be able to work out an edition. */
  private readonly salt = randomBytes(16)

  constructor({ world, source }: EditedWorld) {
    this.terrain = withCachedChunks(openTerrain(source))
    this.store = world === undefined ? undefined : WorldStore.inspect(world)
    this.layouts = new LRUCache({ max: CACHED_MAPS, ttl: this.store && SAVED_LAYOUT_LASTS_MS })
  }

  /** `present` are the ids of the zones that the world would have. */
  compare({ before, after }: { before: Content; after: Content }): { land: LandOutcome; present: Set<string> } {
    // A saved world's first picture needs no tagging, which would leave the first edit to fill the caches.
    if (this.store && this.editions.size === 0) buildLayout(this.terrain, before)
    const [old, atlas] = [this.atlasOf(before), this.atlasOf(after)]
    const changes = new LandChanges(old, atlas, after)
    const transfers = changes.transfers()
    const claims = this.store ? storedClaims(this.store) : []
    const land = {
      map: this.publish(atlas, after),
      transfers: [...transfers, ...changes.caveTransfers()],
      hatching: transfers.length > 0 ? changes.hatching() : undefined,
      guardianMoves: changes.guardianMoves(claims),
      claims,
      warnings: [...atlas.layout.data.warnings, ...startWarnings(atlas.layout, after)],
    }
    return { land, present: new Set(Object.keys(atlas.layout.data.sites)) }
  }

  draw({ edition, ...tile }: Tile & InEdition): Uint8Array | undefined {
    const { atlas } = this.editions.get(edition) ?? {}
    return atlas && showsPartOf(tile, this.terrain.bounds) ? new Cartographer(atlas).draw(tile) : undefined
  }

  describe({ edition, ...spot }: LayerSpot & InEdition): Place | undefined {
    const { atlas } = this.editions.get(edition) ?? {}
    return atlas?.holds(spot.x, spot.z) ? new Cartographer(atlas).describe(spot) : undefined
  }

  standingSpot({ edition, zone: id, ...spot }: Spot & InEdition & { zone: string }): Point | undefined {
    const { atlas, content } = this.editions.get(edition) ?? {}
    const zone = content?.zones.find((each) => each.id === id)
    if (!zone || !atlas?.holds(spot.x, spot.z)) return undefined
    return standingSpot(zone, spot, new Survey(this.terrain, atlas.layout), content!)
  }

  /** By the same steps as a start or a reload. */
  private atlasOf(content: Content): Atlas {
    const { store, terrain, layouts } = this
    const key = JSON.stringify([layoutFingerprint(content), store?.loadLayout()?.sites])
    if (!layouts.has(key))
      layouts.set(key, store ? layoutOf(store, content, terrain).layout : buildLayout(terrain, content))
    return new Atlas(terrain, new ZoneLayout(layouts.get(key, { allowStale: true })!, content), content)
  }

  /** An edit that would draw the same tiles keeps the edition, so that the page does not fetch them again. */
  private publish(atlas: Atlas, content: Content): LandInfo {
    const { bounds, start, zones: grid } = atlas.layout.data
    const looks = content.zones.map((zone) => [zone.id, atlas.colorOf(zone), zone.cave && zone.biomes])
    const hash = createHmac('sha256', this.salt).update(grid)
    const edition = hash.update(JSON.stringify([looks, content.sea_zone])).digest('hex')
    this.editions.set(edition, { atlas, content })
    const view = new View(bounds, { left: 0, top: 0 }, LABELLED_SIZE)
    const labels = placeLabels(view, atlas)
    const zones = content.zones.map((zone) => {
      const label = labels.get(zone)
      return {
        id: zone.id,
        name: zone.name,
        band: bandOf(zone),
        color: css(atlas.colorOf(zone)),
        isCave: zone.cave,
        label: label && { x: Math.round(view.xOf(label.left)), z: Math.round(view.zOf(label.top)) },
        guardian: { at: atlas.guardianOf(zone) },
      }
    })
    return { edition, bounds, start, tiles: tilingOf(bounds), zones }
  }
}

function withCachedChunks(terrain: Terrain): Terrain {
  const build = terrain.chunkAt.bind(terrain)
  const chunks = new LRUCache<number, RawChunk, [number, number]>({
    max: CACHED_CHUNKS,
    memoMethod: (_key, _stale, { context }) => build(...context),
  })
  return Object.assign(terrain, { chunkAt: (x: number, z: number) => chunks.memo(chunkKey(x, z), { context: [x, z] }) })
}
