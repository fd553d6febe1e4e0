import { type Box, TILE_SIZE, type Tile } from '../floor'

/** A box of tiles as a box of blocks. Both corners are included. */
export const blocksOf = ([x0, y0, x1, y1]: Box): Box => [
  x0 * TILE_SIZE,
  y0 * TILE_SIZE,
  (x1 + 1) * TILE_SIZE - 1,
  (y1 + 1) * TILE_SIZE - 1,
]

export function eachColumn([x0, z0, x1, z1]: Box, visit: (x: number, z: number) => void): void {
  for (let z = z0; z <= z1; z++) for (let x = x0; x <= x1; x++) visit(x, z)
}

export function eachColumnOf(tile: Tile, visit: (x: number, z: number) => void): void {
  const west = tile[0] * TILE_SIZE
  const north = tile[1] * TILE_SIZE
  for (let z = north; z < north + TILE_SIZE; z++) for (let x = west; x < west + TILE_SIZE; x++) visit(x, z)
}
