import type { Raids } from '../../../content/raids/raids-schema'
import type { Bounds } from '../../../core/geometry'
import { type BlockState, blockState } from '../../../minecraft/block-states'
import { type RawChunk, emptyChunk } from '../../terrain'
import { BUSH, FEET_Y, type Floor, TILE_SIZE, WALL, chestBlockOf, tileHolding } from '../floor'
import { markAt } from '../tiles'
import { gateBlocks } from './fixtures'
import { Slab } from './slab'

/** The least width of the scenery round the map, in blocks. */
const RING = 16

/** A floor in blocks. A function of its arguments alone. */
export class Dungeon {
  /** Whole chunks, with the outer ring. */
  readonly bounds: Bounds
  private readonly slab: Slab

  constructor(raids: Raids, floor: Floor) {
    const end = Math.ceil((floor.map.tiles.length * TILE_SIZE + RING) / 16) * 16
    this.bounds = { minX: -RING, minZ: -RING, maxX: end, maxZ: end }
    this.slab = new Slab(this.bounds)
    const { grounds, walls } = raids.biomes[floor.spec.biome]!.tile_set
    const [ground, wall] = [grounds, walls].map((blocks) => blockState(Object.keys(blocks)[0]!)) as [number, number]
    const bush = [blockState('large_fern[half=lower]'), blockState('large_fern[half=upper]')]
    for (let z = -RING; z < end; z++) {
      for (let x = -RING; x < end; x++) {
        const mark = markAt(floor.map.tiles, tileHolding({ x, y: FEET_Y, z }))
        this.slab.stack(x, -1, z, [ground, ...(mark === WALL ? [wall, wall, wall] : mark === BUSH ? bush : [])])
      }
    }
    for (const { x, y, z } of gateBlocks(floor)) this.slab.set(x, y - FEET_Y, z, blockState('waxed_copper_grate'))
    for (const { x, z } of floor.chests.map(({ at }) => chestBlockOf(at))) this.slab.set(x, 0, z, blockState('chest'))
  }

  /** Void outside the bounds. */
  chunkAt(chunkX: number, chunkZ: number): RawChunk {
    const chunk = emptyChunk()
    this.slab.copyChunk(chunkX, chunkZ, chunk.blocks)
    return chunk
  }

  blockAt(x: number, y: number, z: number): BlockState {
    return this.slab.get(x, y - FEET_Y, z)
  }
}
