import { LRUCache } from 'lru-cache'
import { AIR } from '../../minecraft/block-states'
import { SECTIONS, type Terrain, chunkKey } from '../terrain'
import type { ColumnData } from './column'
import { LightFlood } from './light-flood'
import { compact, packBlocks } from './packing'
import { SECTION_CELLS } from './section'
import { SurveyedChunk } from './surveyed-chunk'

/** About 600 chunks. Each is needed by nine columns, and generating it again costs more than all the rest. */
const CACHE_BYTES = 48 * 2 ** 20
const SIDES = [-1, 0, 1]

/** Turns terrain into packed, lit columns. */
export class ColumnBuilder {
  private readonly flood = new LightFlood()
  private readonly cache = new LRUCache<number, SurveyedChunk>({
    maxSize: CACHE_BYTES,
    sizeCalculation: (chunk) => chunk.byteLength,
  })

  constructor(private readonly terrain: Pick<Terrain, 'chunkAt'>) {}

  build(chunkX: number, chunkZ: number): ColumnData {
    const neighbourhood = SIDES.flatMap((dz) => SIDES.map((dx) => this.chunkAt(chunkX + dx, chunkZ + dz)))
    const skyLight = this.flood.skyLight(neighbourhood)
    const blockLight = this.flood.blockLight(neighbourhood)
    const { blocks, biomes } = this.chunkAt(chunkX, chunkZ)
    const sections = Array.from({ length: SECTIONS }, (_, i) => {
      const states = blocks.subarray(i * SECTION_CELLS, (i + 1) * SECTION_CELLS)
      const { palette, cells } = states.length > 0 ? packBlocks(states) : { palette: [AIR], cells: new Uint8Array() }
      return { palette, cells, skyLight: skyLight[i]!, blockLight: blockLight[i]! }
    })
    return compact({ sections, biomes })
  }

  private chunkAt(chunkX: number, chunkZ: number): SurveyedChunk {
    const key = chunkKey(chunkX, chunkZ)
    let chunk = this.cache.get(key)
    if (!chunk) {
      chunk = new SurveyedChunk(this.terrain.chunkAt(chunkX, chunkZ))
      this.cache.set(key, chunk)
    }
    return chunk
  }
}
