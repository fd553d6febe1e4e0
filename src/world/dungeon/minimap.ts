import type { Raids } from '../../content/raids/raids-schema'
import { remembered } from '../../core/collections'
import { type Point, clamp, lerp } from '../../core/geometry'
import { MAP_SIDE, type Rgb, TEXT_COLORS, nearestMapColor, rgbOf } from '../../minecraft/map-colors'
import { BUSH, type Floor, GATE, TILE_SIZE, type Tile, WALL } from './floor'
import { markAt, zoneAt } from './tiles'

const GATE_COLOR = 0xd87f33

/** A zone's tiles are tinted with the colour of its rarity. */
export function tileColor(raids: Raids, floor: Floor, tile: Tile): Rgb {
  const { ground, wall, bush } = raids.biomes[floor.spec.biome]!.map_colors
  const mark = markAt(floor.map.tiles, tile)
  const plain = rgbOf(mark === WALL ? wall : mark === BUSH ? bush : mark === GATE ? GATE_COLOR : ground)
  const zone = zoneAt(floor, tile)
  if (!zone) return plain
  const tint = rgbOf(TEXT_COLORS[raids.tiers[zone.tier].color])
  return plain.map((channel, i) => Math.round(lerp(channel, tint[i]!, raids.minimap.zone_alpha))) as Rgb
}

/** The colour ids of a map item, row by row, with the floor stretched to fill it. Nothing that moves is shown. */
export function minimapOf(raids: Raids, floor: Floor): Uint8Array {
  const side = floor.map.tiles.length
  const tileAt = (pixel: number) => Math.floor(((pixel + 0.5) * side) / MAP_SIDE)
  const ids = new Map<string, number>()
  const idOf = remembered((tile: number) => {
    const color = tileColor(raids, floor, [tile % side, Math.floor(tile / side)])
    const key = color.join()
    if (!ids.has(key)) ids.set(key, nearestMapColor(color))
    return ids.get(key)!
  })
  return new Uint8Array(MAP_SIDE ** 2).map((_, i) =>
    idOf(tileAt(Math.floor(i / MAP_SIDE)) * side + tileAt(i % MAP_SIDE)),
  )
}

/** Where an icon goes: from -128 to 127, in half pixels. */
export function minimapSpot({ map }: Floor, at: Point): { x: number; z: number } {
  const along = (blocks: number) =>
    clamp(Math.floor((blocks / (map.tiles.length * TILE_SIZE)) * 2 * MAP_SIDE) - MAP_SIDE, -MAP_SIDE, MAP_SIDE - 1)
  return { x: along(at.x), z: along(at.z) }
}
