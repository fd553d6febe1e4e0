import type { Bounds } from '../../core/geometry'
import { type ChunkPosition, boundsOf, inTiles } from '../chunk-area'

/** Rectangles that hold each chunk with `margin` blocks round it, and do not overlap. They run from north to south. */
export function patchesAround(chunks: readonly ChunkPosition[], margin: number): Bounds[] {
  const patches: Bounds[] = []
  // The margins of any two chunks in so small a tile overlap.
  for (const tile of inTiles(chunks, (2 * margin) / 16)) {
    let grown = boundsOf(tile, margin)
    for (let met; (met = patches.find((patch) => intersect(patch, grown)));) {
      grown = union(grown, met)
      patches.splice(patches.indexOf(met), 1)
    }
    patches.push(grown)
  }
  return patches.sort((a, b) => a.minZ - b.minZ || a.minX - b.minX)
}

const intersect = (a: Bounds, b: Bounds): boolean =>
  a.minX < b.maxX && b.minX < a.maxX && a.minZ < b.maxZ && b.minZ < a.maxZ

const union = (a: Bounds, b: Bounds): Bounds => ({
  minX: Math.min(a.minX, b.minX),
  minZ: Math.min(a.minZ, b.minZ),
  maxX: Math.max(a.maxX, b.maxX),
  maxZ: Math.max(a.maxZ, b.maxZ),
})
