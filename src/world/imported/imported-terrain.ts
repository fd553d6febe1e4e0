import { LRUCache } from 'lru-cache'
import { type Bounds, type Point, clamp } from '../../core/geometry'
import { boundsOf } from '../chunk-area'
import { MAX_Y, MIN_Y, type RawChunk, type Terrain, biomeIndex } from '../terrain'
import type { LandFile } from './land-file'
import { type Outline, outlineOf } from './outline'
import { patchesAround } from './patches'
import { seaChunk } from './sea'

/** In blocks, each way. Tagging takes memory and time for every cell of a patch, and one patch may fill the bounds. */
export const WIDEST_IMPORT = 8192

/** The sea that is tagged along with the land, so that the sea's zone has room for its guardian. */
const SEA_MARGIN = 64
/** Tagging reads row by row, and this is several rows of the widest world. */
const CACHED_OUTLINES = WIDEST_IMPORT / 4

/** A vanilla world as it was imported, in an endless sea. */
export class ImportedTerrain implements Terrain {
  readonly bounds: Bounds
  private readonly sea = seaChunk()
  private readonly seaOutline = outlineOf(this.sea)
  private readonly outlines = new LRUCache<string, Outline>({ max: CACHED_OUTLINES })
  private latest = { x: NaN, z: NaN, outline: this.seaOutline }

  constructor(
    readonly land: LandFile,
    readonly start: Point,
  ) {
    this.bounds = boundsOf(land.chunks, SEA_MARGIN)
  }

  get patches(): Bounds[] {
    return patchesAround(this.land.chunks, SEA_MARGIN)
  }

  groundAt(x: number, z: number): number {
    return this.outlineAt(x >> 4, z >> 4).ground[((z & 15) << 4) | (x & 15)]!
  }

  surfaceBiomeAt(x: number, z: number): number {
    return this.biomeAt(x, this.groundAt((x & ~3) + 2, (z & ~3) + 2) + 1, z)
  }

  biomeAt(x: number, y: number, z: number): number {
    return this.outlineAt(x >> 4, z >> 4).biomes[biomeIndex(x, clamp(y, MIN_Y, MAX_Y), z)]!
  }

  chunkAt(chunkX: number, chunkZ: number): RawChunk {
    return this.land.chunkAt(chunkX, chunkZ) ?? this.sea
  }

  private outlineAt(x: number, z: number): Outline {
    if (this.latest.x !== x || this.latest.z !== z) {
      const key = `${x} ${z}`
      const outline = this.outlines.get(key) ?? this.land.outlineAt(x, z)
      if (outline) this.outlines.set(key, outline)
      this.latest = { x, z, outline: outline ?? this.seaOutline }
    }
    return this.latest.outline
  }
}
