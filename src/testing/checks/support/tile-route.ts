import type { Tile } from '../../../world/dungeon/floor'
import { boxAround, stepsFrom, tilesIn } from '../../../world/dungeon/tiles'

/** The tiles from `start` to `goal`, both included, or undefined if there is no way. It cuts no wall's corner. */
export function tileRoute(tiles: readonly string[], start: Tile, goal: Tile): Tile[] | undefined {
  const steps = stepsFrom(tiles, goal)
  const stepsAt = ([column, row]: Tile) => steps[row * tiles.length + column] ?? -1
  if (stepsAt(start) < 0) return undefined
  const route = [start]
  for (let here = start; stepsAt(here) > 0; route.push(here)) {
    const [column, row] = here
    const isClear = (to: Tile) =>
      [to, [to[0], row] as const, [column, to[1]] as const].every((tile) => stepsAt(tile) >= 0)
    here = tilesIn(boxAround(here, 1))
      .filter(isClear)
      .sort((a, b) => stepsAt(a) - stepsAt(b))[0]!
  }
  return route
}
