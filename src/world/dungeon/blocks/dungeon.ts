import type { Raids } from '../../../content/raids/raids-schema'
import type { Bounds } from '../../../core/geometry'
import type { BlockState } from '../../../minecraft/block-states'
import { biomeId } from '../../../minecraft/registry'
import type { RawChunk } from '../../terrain'
import { FEET_Y, type Floor, TILE_SIZE } from '../floor'
import { layGround } from './ground'
import { placeLandmarks } from './landmarks'
import { raiseOuterRing, RING_WIDTH } from './outer-ring'
import { Site } from './site'
import { Volume } from './volume'
import { raiseWalls } from './walls'

const wholeChunks = (blocks: number): number => Math.ceil(blocks / 16) * 16

/** A floor in blocks, with its vault shut and its descent closed. A function of its arguments alone. */
export class Dungeon {
  /** Whole chunks, with the outer ring. */
  readonly bounds: Bounds
  private readonly volume: Volume
  private readonly skyBiome: number

  constructor(raids: Raids, floor: Floor) {
    const start = -wholeChunks(RING_WIDTH)
    const end = wholeChunks(floor.map.tiles.length * TILE_SIZE + RING_WIDTH)
    this.bounds = { minX: start, minZ: start, maxX: end, maxZ: end }
    this.volume = new Volume(this.bounds)
    const site = new Site(raids, floor, this.volume)
    this.skyBiome = biomeId(site.biome.sky_biome)
    layGround(site)
    raiseOuterRing(site)
    raiseWalls(site)
    placeLandmarks(site)
  }

  chunkAt(chunkX: number, chunkZ: number): RawChunk {
    return this.volume.chunkAt(chunkX, chunkZ, this.skyBiome)
  }

  blockAt(x: number, y: number, z: number): BlockState {
    return this.volume.get(x, y - FEET_Y, z)
  }
}
