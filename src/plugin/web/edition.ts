import { LRUCache } from 'lru-cache'
import type { LayerSpot } from './cartographer'
import { MapThread } from './map-thread'
import type { MapSetup } from './map-worker'
import type { MapInfo, Place } from './page/api'
import { showsPartOf, type Tile, tilingOf } from './tiles'

export interface EditionFacts {
  readonly id: string
  readonly zones: MapInfo['zones']
  readonly setup: MapSetup
}

const CACHED_BYTES = 32 * 2 ** 20

/** The map as it is between two reloads. It answers undefined for what it lacks, and for all once it is withdrawn. */
export class Edition {
  readonly id: string
  private readonly layout: MapSetup['layout']
  private readonly zones: MapInfo['zones']
  private readonly thread: MapThread
  private readonly tiles = new LRUCache<string, Uint8Array>({
    maxSize: CACHED_BYTES,
    sizeCalculation: (png) => png.length,
  })
  private survey: Promise<MapInfo | undefined> | undefined
  private lastTurn: Promise<unknown> = Promise.resolve()
  private isWithdrawn = false

  constructor({ id, zones, setup }: EditionFacts) {
    this.id = id
    this.layout = setup.layout
    this.zones = zones
    this.thread = new MapThread(setup)
  }

  info(): Promise<MapInfo | undefined> {
    const { bounds, start } = this.layout
    this.survey ??= this.unlessWithdrawn(async () => {
      const geography = await this.thread.ask('survey')
      const zones = this.zones.map((zone) => ({ ...zone, ...geography.get(zone.id) }))
      return { edition: this.id, bounds, start, tiles: tilingOf(bounds), zones }
    }).catch((error: unknown) => {
      this.survey = undefined
      throw error
    })
    return this.survey
  }

  async place(spot: LayerSpot): Promise<Place | undefined> {
    return this.hasLayer(spot.cave) ? this.unlessWithdrawn(() => this.thread.ask('describe', spot)) : undefined
  }

  /** Tiles take turns here. So none is drawn twice or after its viewer has moved on, and a click waits for one at most. */
  async tile(tile: Tile, isWanted: () => boolean): Promise<Uint8Array | undefined> {
    if (!this.hasLayer(tile.cave) || !showsPartOf(tile, this.layout.bounds)) return undefined
    if (tile.highlight !== undefined && !this.zones.some(({ id }) => id === tile.highlight)) return undefined
    const key = [tile.zoom, tile.column, tile.row, tile.cave, tile.highlight].join()
    if (this.tiles.has(key)) return this.tiles.get(key)
    const turn = this.lastTurn.then(async () => {
      if (!this.tiles.has(key) && isWanted()) {
        this.tiles.set(key, await this.unlessWithdrawn(() => this.thread.ask('draw', tile)))
      }
      return this.tiles.get(key)
    })
    this.lastTurn = turn.catch(() => undefined)
    return turn
  }

  withdraw(): void {
    this.isWithdrawn = true
    this.thread.close()
  }

  private hasLayer(cave: string | undefined): boolean {
    return cave === undefined || this.zones.some(({ id, isCave }) => isCave && id === cave)
  }

  private async unlessWithdrawn<Answer>(ask: () => Promise<Answer>): Promise<Answer | undefined> {
    if (this.isWithdrawn) return undefined
    return ask().catch((error: unknown) => {
      if (!this.isWithdrawn) throw error
      return undefined
    })
  }
}
