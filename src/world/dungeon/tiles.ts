import { type Box, type Floor, type FloorMap, GATE, type RaidZone, type Tile, WALL } from './floor'

export const SIDES: readonly Tile[] = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
]

export const boxAround = ([x, y]: Tile, halfWidth: number, halfHeight = halfWidth): Box => [
  x - halfWidth,
  y - halfHeight,
  x + halfWidth,
  y + halfHeight,
]

export const centreOf = ([x0, y0, x1, y1]: Box): Tile => [(x0 + x1) >> 1, (y0 + y1) >> 1]

export const padded = ([x0, y0, x1, y1]: Box, pad: number): Box => [x0 - pad, y0 - pad, x1 + pad, y1 + pad]

export const contains = (box: Box, tile: Tile): boolean =>
  tile[0] >= box[0] && tile[0] <= box[2] && tile[1] >= box[1] && tile[1] <= box[3]

export const isOnRing = (box: Box, tile: Tile): boolean => contains(box, tile) && !contains(padded(box, -1), tile)

export const tileDistance = (a: Tile, b: Tile): number => Math.sqrt((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2)

export function tilesIn([x0, y0, x1, y1]: Box): Tile[] {
  const tiles: Tile[] = []
  for (let y = y0; y <= y1; y++) for (let x = x0; x <= x1; x++) tiles.push([x, y])
  return tiles
}

/** Outside the map is wall. */
export const markAt = (tiles: readonly string[], tile: Tile): string => tiles[tile[1]]?.[tile[0]] ?? WALL

export const wholeMap = ({ tiles }: FloorMap): Box => [0, 0, tiles.length - 1, tiles.length - 1]

export const zoneAt = ({ map }: Floor, tile: Tile): RaidZone | undefined =>
  map.zones.find(({ box }) => contains(box, tile))

export const isInVault = ({ map }: Floor, tile: Tile): boolean => !!map.vault && contains(map.vault.box, tile)

/** The steps from `goal` to every tile, row by row, or -1 where walls or the shut gate are in the way. */
export function stepsFrom(tiles: readonly string[], goal: Tile): Int16Array {
  const size = tiles.length
  const marks = tiles.join('')
  const steps = new Int16Array(size * size).fill(-1)
  const sides = [-size, 1, size, -1]
  const queue = new Int16Array(size * size)
  queue[0] = goal[1] * size + goal[0]
  steps[queue[0]] = 0
  for (let head = 0, tail = 1; head < tail; head++) {
    const cell = queue[head]!
    for (let side = 0; side < sides.length; side++) {
      const next = cell + sides[side]!
      if (steps[next] !== -1 || marks[next] === WALL || marks[next] === GATE) continue
      steps[next] = steps[cell]! + 1
      queue[tail++] = next
    }
  }
  return steps
}
