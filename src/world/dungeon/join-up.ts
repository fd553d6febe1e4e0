import { type Box, FLOOR, type Tile, WALL } from './floor'
import type { TileGrid } from './tile-grid'

/**
 * Opens as few walls as it takes for every open tile to be reachable from `root`.
 * It never opens the ring of a box in `sealed`, one of which must enclose the whole map.
 */
export function joinUp(grid: TileGrid, root: Tile, sealed: readonly Box[]): void {
  const { marks, size } = grid
  const isSeen = new Uint8Array(marks.length)
  const sealIfWall = (x: number, y: number) => (isSeen[y * size + x] = Number(marks[y * size + x] === WALL))
  for (const [x0, y0, x1, y1] of sealed) {
    for (let x = x0; x <= x1; x++) for (const y of [y0, y1]) sealIfWall(x, y)
    for (let y = y0; y <= y1; y++) for (const x of [x0, x1]) sealIfWall(x, y)
  }

  const cameFrom = new Int32Array(marks.length)
  const sides = [-size, 1, size, -1]
  const open = [grid.cellOf(root)]
  const walls: number[] = []
  isSeen[open[0]!] = 1
  // All open ground is flooded before the next wall is tried, so that each pocket gets one way in.
  for (let nextWall = 0; open.length > 0 || nextWall < walls.length;) {
    const cell = open.pop() ?? walls[nextWall++]!
    for (const side of sides) {
      const next = cell + side
      if (isSeen[next]) continue
      isSeen[next] = 1
      cameFrom[next] = cell
      if (marks[next] === WALL) {
        walls.push(next)
      } else {
        open.push(next)
        for (let back = cell; marks[back] === WALL; back = cameFrom[back]!) marks[back] = FLOOR
      }
    }
  }
}
