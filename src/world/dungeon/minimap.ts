import type { Raids } from '../../content/raids/raids-schema'
import { type Point, clamp } from '../../core/geometry'
import { MAP_SIDE, type Rgb, nearestMapColor } from '../../minecraft/map-colors'
import { BUSH, type Floor, GATE, TILE_SIZE, type Tile, WALL } from './floor'
import { markAt } from './tiles'

export function tileColor(_raids: Raids, { map }: Floor, tile: Tile): Rgb {
  const mark = markAt(map.tiles, tile)
  return mark === WALL ? [60, 60, 60] : mark === BUSH ? [0, 124, 0] : mark === GATE ? [216, 127, 51] : [199, 199, 199]
}

/** The colour ids of a map item, row by row, with the floor stretched to fill it. Nothing that moves is shown. */
export function minimapOf(raids: Raids, floor: Floor): Uint8Array {
  const tileAt = (pixel: number) => Math.floor(((pixel + 0.5) * floor.map.tiles.length) / MAP_SIDE)
  const ids = new Map<string, number>()
  return Uint8Array.from({ length: MAP_SIDE ** 2 }, (_, i) => {
    const color = tileColor(raids, floor, [tileAt(i % MAP_SIDE), tileAt(Math.floor(i / MAP_SIDE))])
    const key = color.join()
    if (!ids.has(key)) ids.set(key, nearestMapColor(color))
    return ids.get(key)!
  })
}

/** Where an icon goes: from -128 to 127, in half pixels. */
export function minimapSpot({ map }: Floor, at: Point): { x: number; z: number } {
  const along = (blocks: number) =>
    clamp(Math.round((blocks / (map.tiles.length * TILE_SIZE)) * 2 * MAP_SIDE) - MAP_SIDE, -MAP_SIDE, MAP_SIDE - 1)
  return { x: along(at.x), z: along(at.z) }
}
