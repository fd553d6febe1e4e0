import type { Raids, Theme } from '../../content/raids/raids-schema'
import type { Random } from '../../core/random'
import { BUSH, type Box, FLOOR, type Tile, WALL } from './floor'
import type { TileGrid } from './tile-grid'
import { SIDES, boxAround, centreOf, padded, tilesIn } from './tiles'

type Carve = (grid: TileGrid, box: Box, random: Random, themes: Raids['themes']) => void

/** Each draws its theme into a box of clear floor. */
export const CARVES: Record<Theme, Carve> = {
  graveyard(grid, box, random, { graveyard }) {
    const plots = random.shuffled(tilesIn(box))
    for (const [x, y] of plots.slice(0, graveyard.graves)) {
      grid.set([x, y], WALL)
      if (random.chance(graveyard.second_stone_chance)) grid.set([x, y + 1], WALL, box)
    }
    for (const plot of plots.filter((tile) => grid.at(tile) === FLOOR).slice(0, graveyard.bushes)) grid.set(plot, BUSH)
  },

  witchs_swamp(grid, box, random, { witchs_swamp }) {
    for (const tile of tilesIn(box)) if (random.chance(witchs_swamp.bush_chance)) grid.set(tile, BUSH)
    for (const tile of tilesIn(boxAround(centreOf(box), witchs_swamp.clearing >> 1))) grid.set(tile, FLOOR, box)
  },

  church(grid, box, random, { church }) {
    const [x0, y0, x1, y1] = box
    const [middleX, middleY] = centreOf(box)
    // A path runs round it, so that no door opens onto cover.
    grid.fill(padded(box, 1), FLOOR)
    grid.fill(box, WALL)
    grid.fill(padded(box, -1), FLOOR)
    // Pews stand in every other column, with aisles from each wall to the middle.
    for (const [x, y] of tilesIn([x0 + 2, y0 + 2, x1 - 2, y1 - 2])) {
      if ((x - middleX) % 2 === 0 && x !== middleX && y !== middleY) grid.set([x, y], WALL)
    }
    const doors: Tile[] = [
      [middleX, y0],
      [x1, middleY],
      [middleX, y1],
      [x0, middleY],
    ]
    for (const door of random.shuffled(doors).slice(0, church.doors)) grid.set(door, FLOOR)
  },

  ruins(grid, box, random, { ruins }) {
    for (const start of random.shuffled(tilesIn(box)).slice(0, ruins.segments)) {
      drawLine(grid, start, random.pick(SIDES), random.int(...ruins.segment_length), WALL, box)
    }
  },

  /** A hut in each corner, of up to three walls round one tile, open towards the middle. */
  village(grid, [x0, y0, x1, y1], random, { village }) {
    const corners = [x0, x1].flatMap((x) =>
      [y0, y1].map((y) => ({ x, y, east: x === x0 ? 1 : -1, south: y === y0 ? 1 : -1 })),
    )
    const walls = random.shuffled(corners).flatMap(({ x, y, east, south }): [Tile, Tile][] => [
      [
        [x, y],
        [east, 0],
      ],
      [
        [x, y],
        [0, south],
      ],
      [
        [x + 2 * east, y],
        [0, south],
      ],
    ])
    for (const [start, direction] of walls.slice(0, village.segments)) drawLine(grid, start, direction, 3, WALL)
  },
}

export function drawLine(
  grid: TileGrid,
  [x, y]: Tile,
  [dx, dy]: Tile,
  length: number,
  mark: string,
  within?: Box,
): void {
  for (let step = 0; step < length; step++) grid.set([x + dx * step, y + dy * step], mark, within)
}
