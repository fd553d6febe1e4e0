import { groupBy } from '../core/collections'
import type { Bounds, Point } from '../core/geometry'

/** Counted in chunks. */
export interface ChunkPosition {
  readonly x: number
  readonly z: number
}

/** Counted in blocks. */
export type Place = Pick<Point, 'x' | 'z'>

export const middleOfChunk = ({ x, z }: ChunkPosition): Place => ({ x: x * 16 + 8, z: z * 16 + 8 })

/** It, and the eight round it. */
export function chunksAround(chunk: ChunkPosition): ChunkPosition[] {
  return chunksWithin(16, middleOfChunk(chunk))
}

/** The chunks that have a block within so many blocks of a place, along both axes. */
export function chunksWithin(blocks: number, place: Place): ChunkPosition[] {
  return chunksTouching(squareAround(place, Math.ceil(blocks)))
}

export function chunksTouching({ minX, minZ, maxX, maxZ }: Bounds): ChunkPosition[] {
  return chunksIn({ minX, minZ, maxX: maxX + 15, maxZ: maxZ + 15 })
}

export function squareAround({ x, z }: Place, radius: number): Bounds {
  return { minX: x - radius, minZ: z - radius, maxX: x + radius + 1, maxZ: z + radius + 1 }
}

/** Whether any block of a square of chunks, which has `corner` in its north-west, is inside the bounds. */
export function overlaps({ minX, minZ, maxX, maxZ }: Bounds, corner: ChunkPosition, side = 1): boolean {
  const [x, z] = [corner.x * 16, corner.z * 16]
  return x < maxX && x + side * 16 > minX && z < maxZ && z + side * 16 > minZ
}

/** The smallest bounds that hold these chunks, and `margin` blocks more on each side. */
export function boundsOf(chunks: readonly ChunkPosition[], margin = 0): Bounds {
  const edge = (axis: 'x' | 'z', pick: (a: number, b: number) => number) =>
    chunks.map((chunk) => chunk[axis] * 16).reduce((a, b) => pick(a, b))
  return {
    minX: edge('x', Math.min) - margin,
    minZ: edge('z', Math.min) - margin,
    maxX: edge('x', Math.max) + 16 + margin,
    maxZ: edge('z', Math.max) + 16 + margin,
  }
}

/** Takes bounds of whole chunks. */
export function chunksIn({ minX, minZ, maxX, maxZ }: Bounds): ChunkPosition[] {
  const chunks: ChunkPosition[] = []
  for (let z = minZ >> 4; z < maxZ >> 4; z++) for (let x = minX >> 4; x < maxX >> 4; x++) chunks.push({ x, z })
  return chunks
}

export function nearestFirst<Chunk extends ChunkPosition>(chunks: readonly Chunk[], to: Place): Chunk[] {
  const remoteness = (chunk: Chunk) => (chunk.x * 16 + 8 - to.x) ** 2 + (chunk.z * 16 + 8 - to.z) ** 2
  return chunks.toSorted((a, b) => remoteness(a) - remoteness(b) || a.z - b.z || a.x - b.x)
}

/** Groups chunks into squares of the given side, in the order of the first chunk of each. */
export function inTiles<Chunk extends ChunkPosition>(chunks: readonly Chunk[], side: number): Chunk[][] {
  const tiles = groupBy(chunks, ({ x, z }) => `${Math.floor(x / side)} ${Math.floor(z / side)}`)
  return [...tiles.values()]
}
