import { blockState } from '../../../src/minecraft/block-states'
import { biomeId } from '../../../src/minecraft/registry'
import { Column } from '../../../src/world/chunks/column'
import { ColumnBuilder } from '../../../src/world/chunks/column-builder'
import { type RawChunk, biomeIndex, blockIndex, chunkKey, emptyChunk } from '../../../src/world/terrain'

type Position = [x: number, y: number, z: number]

/** A terrain drawn block by block, on a void of plains. */
export class Sketch {
  private readonly chunks = new Map<number, RawChunk>()

  chunkAt(chunkX: number, chunkZ: number) {
    const key = chunkKey(chunkX, chunkZ)
    if (!this.chunks.has(key)) {
      const chunk = emptyChunk()
      chunk.biomes.fill(biomeId('plains'))
      this.chunks.set(key, chunk)
    }
    return this.chunks.get(key)!
  }

  blockAt(x: number, y: number, z: number) {
    return this.chunkAt(x >> 4, z >> 4).blocks[blockIndex(x, y, z)]
  }

  /** Both corners are included. */
  fill(block: string | number, from: Position, to = from) {
    const state = typeof block === 'string' ? blockState(block) : block
    for (let x = from[0]; x <= to[0]; x++) {
      for (let z = from[2]; z <= to[2]; z++) {
        const { blocks } = this.chunkAt(x >> 4, z >> 4)
        for (let y = from[1]; y <= to[1]; y++) blocks[blockIndex(x, y, z)] = state
      }
    }
    return this
  }

  /** Fills whole layers of the chunk at the origin and its neighbours. */
  layers(block: string, fromY: number, toY = fromY) {
    return this.fill(block, [-16, fromY, -16], [31, toY, 31])
  }

  biome(id: number, [x, y, z]: Position) {
    this.chunkAt(x >> 4, z >> 4).biomes[biomeIndex(x, y, z)] = id
    return this
  }

  column(chunkX = 0, chunkZ = 0) {
    return new Column(new ColumnBuilder(this).build(chunkX, chunkZ))
  }
}

/** From the bottom up, sections with palettes on each side of every change of width. */
export function crowdedSketch() {
  const sketch = new Sketch()
  for (const [section, size] of [1, 2, 16, 17, 256, 257, 4096].entries()) {
    for (let i = 0; i < 4096; i++) sketch.fill((i % size) * 6, [i & 15, section * 16 - 64 + (i >> 8), (i >> 4) & 15])
  }
  for (const [section, size] of [1, 2, 3, 4, 5, 8, 9, 64].entries()) {
    for (let i = 0; i < 64; i++) sketch.biome(i % size, [(i & 3) * 4, section * 16 - 64 + (i >> 4) * 4, i & 12])
  }
  return sketch
}

/** The first position in the chunk at the origin where two lookups differ, described. */
export function firstDifference(
  actual: (...at: Position) => number,
  expected: (...at: Position) => number,
  [fromY, toY] = [-64, 319],
) {
  for (let y = fromY; y <= toY; y++) {
    for (let i = 0; i < 256; i++) {
      const at: Position = [i & 15, y, i >> 4]
      if (actual(...at) !== expected(...at)) return `${actual(...at)}, not ${expected(...at)}, at ${at.join(' ')}`
    }
  }
  return undefined
}
