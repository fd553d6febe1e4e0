import type { Bounds, Point } from '../../core/geometry'
import { chunkKey } from '../../world/terrain'

const NONE: ReadonlySet<never> = new Set()

/** Finds things that stay put by the chunks that they cover, at a cost that does not grow with their number. */
export class ChunkIndex<Thing> {
  private readonly byChunk = new Map<number, Set<Thing>>()

  add(thing: Thing, bounds: Bounds): void {
    for (const key of keysOf(bounds)) this.byChunk.set(key, (this.byChunk.get(key) ?? new Set<Thing>()).add(thing))
  }

  /** Takes the bounds with which it was added. */
  delete(thing: Thing, bounds: Bounds): void {
    for (const key of keysOf(bounds)) {
      const things = this.byChunk.get(key)
      if (things?.delete(thing) && things.size === 0) this.byChunk.delete(key)
    }
  }

  inChunkOf({ x, z }: Pick<Point, 'x' | 'z'>): ReadonlySet<Thing> {
    return this.byChunk.get(chunkKey(Math.floor(x) >> 4, Math.floor(z) >> 4)) ?? NONE
  }

  /** All that shares a chunk with the bounds. */
  near(bounds: Bounds): Thing[] {
    return [...new Set(keysOf(bounds).flatMap((key) => [...(this.byChunk.get(key) ?? NONE)]))]
  }
}

function keysOf({ minX, minZ, maxX, maxZ }: Bounds): number[] {
  const keys = []
  for (let x = minX >> 4; x <= (maxX - 1) >> 4; x++)
    for (let z = minZ >> 4; z <= (maxZ - 1) >> 4; z++) keys.push(chunkKey(x, z))
  return keys
}
