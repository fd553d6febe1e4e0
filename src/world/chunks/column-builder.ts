import { LRUCache } from 'lru-cache'
import { AIR } from '../../minecraft/block-states'
import { Face } from '../../minecraft/directions'
import { SECTIONS, type Terrain, chunkKey } from '../terrain'
import type { ColumnData } from './column'
import { floodNewChunk } from './light-flood'
import { compact, packBlocks } from './packing'
import { SECTION_CELLS } from './section'
import { SurveyedChunk } from './surveyed-chunk'

/** About 450 chunks. Each is needed by nine columns, and generating it again costs more than all the rest. */
const CACHE_BYTES = 56 * 2 ** 20
const STEPS = [-1, 0, 1]
const SIDES = [
  [Face.west, -1, 0],
  [Face.east, 1, 0],
  [Face.north, 0, -1],
  [Face.south, 0, 1],
] as const

/** Turns terrain into packed, lit columns. */
export class ColumnBuilder {
  private readonly cache = new LRUCache<number, SurveyedChunk>({
    maxSize: CACHE_BYTES,
    sizeCalculation: (chunk) => chunk.byteLength,
    dispose({ neighbours }) {
      for (const [face] of SIDES) if (neighbours[face]) neighbours[face].neighbours[face ^ 1] = undefined
    },
  })

  constructor(private readonly terrain: Pick<Terrain, 'chunkAt'>) {}

  build(chunkX: number, chunkZ: number): ColumnData {
    for (const dz of STEPS) for (const dx of STEPS) this.chunkAt(chunkX + dx, chunkZ + dz)
    const chunk = this.chunkAt(chunkX, chunkZ)
    const sections = Array.from({ length: SECTIONS }, (_, i) => {
      const states = chunk.blocks.subarray(i * SECTION_CELLS, (i + 1) * SECTION_CELLS)
      const { palette, cells } = states.length > 0 ? packBlocks(states) : { palette: [AIR], cells: new Uint8Array() }
      const { skyLight, blockLight } = chunk.lightOfSection(i)
      return { palette, cells, skyLight, blockLight }
    })
    return compact({ sections, biomes: chunk.biomes })
  }

  private chunkAt(chunkX: number, chunkZ: number): SurveyedChunk {
    const known = this.cache.get(chunkKey(chunkX, chunkZ))
    if (known) return known
    const chunk = new SurveyedChunk(this.terrain.chunkAt(chunkX, chunkZ))
    this.cache.set(chunkKey(chunkX, chunkZ), chunk)
    for (const [face, dx, dz] of SIDES) {
      const neighbour = (chunk.neighbours[face] = this.cache.peek(chunkKey(chunkX + dx, chunkZ + dz)))
      if (neighbour) neighbour.neighbours[face ^ 1] = chunk
    }
    floodNewChunk(chunk)
    return chunk
  }
}
