import type { Bounds } from '../../core/geometry'
import type { MapInfo } from './page/api'

export const TILE_SIZE = 256
/** Four pixels to a block. The browser enlarges those for anything closer. */
const CLOSEST_ZOOM = 2

/** Tile 0, 0 of each zoom has its north-west corner at the origin. */
export interface Tile {
  readonly zoom: number
  readonly column: number
  readonly row: number
  /** The id of a cave zone, for its layer in place of the surface. */
  readonly cave?: string
  /** The id of a zone, for the shape that it has on the surface. */
  readonly highlight?: string
}

/** At the lowest zoom, the whole world is no larger than a tile. */
export function tilingOf({ minX, minZ, maxX, maxZ }: Bounds): MapInfo['tiles'] {
  const minZoom = Math.min(0, Math.floor(Math.log2(TILE_SIZE / Math.max(maxX - minX, maxZ - minZ))))
  return { size: TILE_SIZE, minZoom, maxZoom: CLOSEST_ZOOM }
}

export function boundsOfTile({ zoom, column, row }: Tile): Bounds {
  const span = TILE_SIZE / 2 ** zoom
  return { minX: column * span, minZ: row * span, maxX: (column + 1) * span, maxZ: (row + 1) * span }
}

export function showsPartOf(tile: Tile, world: Bounds): boolean {
  const { minZoom, maxZoom } = tilingOf(world)
  const { minX, minZ, maxX, maxZ } = boundsOfTile(tile)
  const overlaps = minX < world.maxX && maxX > world.minX && minZ < world.maxZ && maxZ > world.minZ
  return overlaps && tile.zoom >= minZoom && tile.zoom <= maxZoom
}
