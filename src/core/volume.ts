import { boundsAround, boundsContain, boundsOverlap, padded } from './bounds'
import type { Bounds, Point } from './geometry'

/** A box of blocks. As with its bounds, `minY` is inside it and `maxY` is not. */
export interface Volume extends Bounds {
  readonly minY: number
  readonly maxY: number
}

export function volumeAround(at: Point, radius: number): Volume {
  const y = Math.floor(at.y)
  // A spread would take ten times as long.
  const { minX, minZ, maxX, maxZ } = boundsAround(at, radius)
  return { minX, minZ, maxX, maxZ, minY: y - radius, maxY: y + radius + 1 }
}

export function grown(volume: Volume, by: number): Volume {
  return { ...padded(volume, by), minY: volume.minY - by, maxY: volume.maxY + by }
}

export function volumeContains(volume: Volume, at: Point): boolean {
  return at.y >= volume.minY && at.y < volume.maxY && boundsContain(volume, at)
}

export function volumesOverlap(a: Volume, b: Volume): boolean {
  return a.minY < b.maxY && b.minY < a.maxY && boundsOverlap(a, b)
}

/** Column by column, which keeps to one chunk for long. */
export function eachBlockIn(volume: Volume, visit: (x: number, y: number, z: number) => void): void {
  const { minX, minY, minZ, maxX, maxY, maxZ } = volume
  for (let z = minZ; z < maxZ; z++) for (let x = minX; x < maxX; x++) for (let y = minY; y < maxY; y++) visit(x, y, z)
}
