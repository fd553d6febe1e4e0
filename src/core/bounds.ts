import type { Bounds, Point } from './geometry'

type Place = Pick<Point, 'x' | 'z'>

/** The square of blocks that reaches so far to each side of the one that holds a place. */
export function boundsAround(place: Place, radius: number): Bounds {
  const [x, z] = [Math.floor(place.x), Math.floor(place.z)]
  return { minX: x - radius, minZ: z - radius, maxX: x + radius + 1, maxZ: z + radius + 1 }
}

export function padded({ minX, minZ, maxX, maxZ }: Bounds, by: number): Bounds {
  return { minX: minX - by, minZ: minZ - by, maxX: maxX + by, maxZ: maxZ + by }
}

export function boundsContain({ minX, minZ, maxX, maxZ }: Bounds, { x, z }: Place): boolean {
  return x >= minX && x < maxX && z >= minZ && z < maxZ
}

export function boundsOverlap(a: Bounds, b: Bounds): boolean {
  return a.minX < b.maxX && b.minX < a.maxX && a.minZ < b.maxZ && b.minZ < a.maxZ
}

/** West to east, and north to south. */
export const sidesOfBounds = ({ minX, minZ, maxX, maxZ }: Bounds): [number, number] => [maxX - minX, maxZ - minZ]

export const areaOfBounds = ({ minX, minZ, maxX, maxZ }: Bounds): number => (maxX - minX) * (maxZ - minZ)

/** What is left of `bounds` to each side of an obstacle, largest first. The parts may overlap each other. */
export function partsClearOf(bounds: Bounds, obstacle: Bounds): Bounds[] {
  if (!boundsOverlap(bounds, obstacle)) return [bounds]
  const cuts = [{ maxX: obstacle.minX }, { minX: obstacle.maxX }, { maxZ: obstacle.minZ }, { minZ: obstacle.maxZ }]
  return cuts
    .map((cut) => ({ ...bounds, ...cut }))
    .filter((part) => Math.min(...sidesOfBounds(part)) > 0)
    .sort((a, b) => areaOfBounds(b) - areaOfBounds(a))
}
