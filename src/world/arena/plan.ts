import { type ArenaName, GATES, type Gate } from '../../content/waves/terms'
import { type Point, offset } from '../../core/geometry'
import { FLOOR, TILE_SIZE, type Tile, WALL, middleOf } from '../dungeon/floor'
import { TileGrid } from '../dungeon/tile-grid'
import { SIDES, markAt, tilesIn } from '../dungeon/tiles'
import { THEMES } from './themes'

/** The middle tile's column and row. All but `BOSS_RING` are in tiles from it. */
const MIDDLE = 15
export const RADIUS = 10.5
/** A gate is a passage three tiles wide, which ends here. */
export const GATE_END = 13
/** In blocks: half the side of the square to which an arena closes. */
export const BOSS_RING = 13

export const CENTRE: Point = middleOf([MIDDLE, MIDDLE])
/** Where a party starts, and rejoins. */
export const START: Point = offset(CENTRE, 0, 0, 3 * TILE_SIZE)

/** An arena as tiles, like a raid floor's map. */
export interface ArenaPlan {
  readonly tiles: readonly string[]
  readonly cover: readonly Tile[]
  /** The tiles on which enemies appear. */
  readonly gates: Readonly<Record<Gate, readonly Tile[]>>
}

export function planArena(name: ArenaName): ArenaPlan {
  const { outline, cover: quarter } = THEMES[name]
  const grid = new TileGrid(2 * MIDDLE + 1, WALL)
  for (const tile of tilesIn(grid.bounds)) {
    const [across, along] = tile.map((each) => Math.abs(each - MIDDLE)).sort((a, b) => a - b) as [number, number]
    if (outline(along, across) <= RADIUS || (across <= 1 && along <= GATE_END)) grid.set(tile, FLOOR)
  }
  const cover = SIDES.flatMap((side) => quarter.map((place) => turned(side, place)))
  for (const tile of cover) grid.set(tile, WALL)
  const gates = GATES.map((gate, index) => [
    gate,
    [-1, 0, 1].map((across) => turned(SIDES[index]!, [GATE_END, across])),
  ])
  return { tiles: grid.rows, cover, gates: Object.fromEntries(gates) as ArenaPlan['gates'] }
}

export const isOpen = ({ tiles }: ArenaPlan, tile: Tile): boolean => markAt(tiles, tile) === FLOOR

/** How far a place is from the centre, along the axis on which it is further. */
export const ringOf = ({ x, z }: Point): number => Math.max(Math.abs(x - CENTRE.x), Math.abs(z - CENTRE.z))

/** The tile that is `along` towards a side, and `across` to the right of that. */
function turned([dx, dy]: Tile, [along, across]: Tile): Tile {
  return [MIDDLE + dx * along - dy * across, MIDDLE + dy * along + dx * across]
}
