import { MAP_COLORS, nearestMapColor } from '../../../../src/minecraft/map-colors'
import { middleOf } from '../../../../src/world/dungeon/floor'
import { minimapOf, minimapSpot, tileColor } from '../../../../src/world/dungeon/minimap'
import { planFloor } from '../../../../src/world/dungeon/plan-floor'
import { centreOf, markAt, tilesIn } from '../../../../src/world/dungeon/tiles'
import { raids } from './support'

test("colour ids are the game's", () => {
  expect(MAP_COLORS.size).toBe(61 * 4)
  expect(MAP_COLORS.get(4)).toEqual([89, 125, 39])
  expect(nearestMapColor([250, 3, 3])).toBe(18)
  expect(nearestMapColor([255, 255, 255])).toBe(34)
})

test('a zone is tinted at the configured alpha', () => {
  const floor = planFloor(raids, 'tutorial', 1)
  const at = (zone_alpha) => tileColor({ ...raids, minimap: { zone_alpha } }, floor, centreOf(floor.map.zones[0].box))
  expect(at(0)).toEqual(tileColor(raids, floor, floor.start))
  expect(at(1)).toEqual([85, 85, 255])
  expect(at(0.5)).toEqual(at(0).map((channel, i) => Math.round((channel + at(1)[i]) / 2)))
})

describe.each([0, 1, 2])('the minimap of biome %i', (biome) => {
  const floor = planFloor(raids, { biome, floor: 5 }, 1)
  const last = floor.map.tiles.length - 1
  const pixels = minimapOf(raids, floor)
  const pixelOf = (tile) => {
    const { x, z } = minimapSpot(floor, middleOf(tile))
    return pixels[((z + 128) >> 1) * 128 + ((x + 128) >> 1)]
  }

  test('tells ground, walls, bushes, the gate and each rarity apart', () => {
    const outside = tilesIn([0, 0, last, last]).filter(
      ([x, y]) => !floor.map.zones.some(({ box }) => x >= box[0] && x <= box[2] && y >= box[1] && y <= box[3]),
    )
    const samples = [
      ...[...'.#"G'].map((mark) => outside.find((tile) => markAt(floor.map.tiles, tile) === mark)),
      ...['rare', 'epic'].map((tier) => centreOf(floor.map.zones.find((zone) => zone.tier === tier).box)),
    ]
    expect(new Set(samples.map((tile) => nearestMapColor(tileColor(raids, floor, tile)))).size).toBe(6)
  })

  test('fills the item, and an icon stands on the colour of its tile', () => {
    expect(pixels).toHaveLength(128 * 128)
    expect(pixels.every((id) => MAP_COLORS.has(id))).toBe(true)
    const tiles = tilesIn([0, 0, last, last]).filter((_, i) => i % 7 === 0)
    expect(tiles.filter((tile) => pixelOf(tile) !== nearestMapColor(tileColor(raids, floor, tile)))).toEqual([])
  })

  test('keeps icons on the item', () => {
    expect(minimapSpot(floor, { x: -50, y: 64, z: 999 })).toEqual({ x: -128, z: 127 })
  })
})
