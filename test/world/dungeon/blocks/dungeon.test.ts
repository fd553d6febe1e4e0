import { THEMES } from '../../../../src/content/raids/raids-schema'
import { lightEmission, lightOpacity } from '../../../../src/minecraft/block-light'
import { AIR, blockName, propertiesOf } from '../../../../src/minecraft/block-states'
import { collisionHeight, isHarmful } from '../../../../src/minecraft/block-traits'
import { biomeName } from '../../../../src/minecraft/registry'
import { descentBlocks, gateBlocks } from '../../../../src/world/dungeon/blocks/fixtures'
import { BUSH, FEET_Y, FLOOR, WALL, chestBlockOf, tileHolding } from '../../../../src/world/dungeon/floor'
import { contains, markAt, padded, tilesIn } from '../../../../src/world/dungeon/tiles'
import { blockIndex } from '../../../../src/world/terrain'
import { build, namesOver, raids, statesOver } from './support'

describe.each([
  ['the tutorial', 'tutorial'],
  ['a Mossgrown floor', { biome: 0, floor: 5 }],
  ['a Frostbound floor', { biome: 1, floor: 2 }],
  ['a Cinder floor', { biome: 2, floor: 2 }],
])('%s', (_, destination) => {
  const { floor, dungeon } = build(destination, 3)
  const last = floor.map.tiles.length - 1
  const marked = (...marks) => tilesIn([0, 0, last, last]).filter((at) => marks.includes(markAt(floor.map.tiles, at)))
  const blockAt = ({ x, y, z }) => dungeon.blockAt(x, y, z)

  test('has level, harmless ground with six blocks of headroom, but for its chests', () => {
    const isLevel = (tile) => statesOver(dungeon, tile, -1).every((state) => collisionHeight(state) === 1)
    const obstacles = (tile) => statesOver(dungeon, tile, 0, 5).filter((state) => collisionHeight(state) > 0)
    const open = marked(FLOOR, BUSH)
    expect(open.filter((tile) => !isLevel(tile) || statesOver(dungeon, tile, -1, 5).some(isHarmful))).toEqual([])
    expect(open.flatMap(obstacles).map(blockName)).toEqual(floor.chests.map(() => 'chest'))
  })

  test('fills every bush tile with whole two-high plants', () => {
    const halves = (up) => marked(BUSH).flatMap((tile) => statesOver(dungeon, tile, up))
    expect(new Set(halves(0).map((state) => propertiesOf(state).half))).toEqual(new Set(['lower']))
    expect(new Set(halves(1).map((state) => propertiesOf(state).half))).toEqual(new Set(['upper']))
    expect(halves(1).map(blockName)).toEqual(halves(0).map(blockName))
  })

  test('leaves no gap in a wall, and hides what is behind one that is not a prop', () => {
    const isNearZone = (tile) => floor.map.zones.some(({ box }) => contains(padded(box, 4), tile))
    const isOpaque = (tile) => statesOver(dungeon, tile, 0, 2).every((state) => lightOpacity(state) === 15)
    expect(marked(WALL).filter((tile) => statesOver(dungeon, tile, 0, 5).includes(AIR))).toEqual([])
    expect(marked(WALL).filter((tile) => !isNearZone(tile) && !isOpaque(tile))).toEqual([])
  })

  test('stands each chest on a light, amid the tint of its rarity', () => {
    for (const { at, rarity } of floor.chests) {
      const { x, y, z } = chestBlockOf(at)
      expect(blockName(dungeon.blockAt(x, y, z))).toBe('chest')
      expect(lightEmission(dungeon.blockAt(x, y - 1, z))).toBeGreaterThan(0)
      expect(blockName(dungeon.blockAt(x + 1, y - 1, z))).toBe(raids.tiers[rarity]?.tint ?? 'spruce_planks')
    }
  })

  test('outlines each zone in its tint', () => {
    for (const { tier, box } of floor.map.zones) {
      expect(namesOver(dungeon, [[box[0], box[1]]], -1)).toContain(raids.tiers[tier].tint)
    }
  })

  test('marks exits and the descent differently, high over the walls', () => {
    for (const { at, kind } of floor.portals) {
      const clearing = tilesIn(padded([...at, ...at], 1))
      expect(namesOver(dungeon, clearing, 12, 16)).toContain(kind === 'exit' ? 'lime_stained_glass' : 'obsidian')
      expect(namesOver(dungeon, [at], -2).has('beacon')).toBe(kind === 'exit')
    }
  })

  test('shuts the vault with blocks that neither give nor stop light', () => {
    const gate = gateBlocks(floor)
    expect(new Set(gate.map((at) => tileHolding(at).join()))).toEqual(new Set([floor.map.vault.gate.join()]))
    for (const state of gate.map(blockAt)) {
      expect([collisionHeight(state), lightOpacity(state), lightEmission(state)]).toEqual([1, 0, 0])
    }
  })

  test('opens the descent into air, with nothing solid', () => {
    const changes = descentBlocks(floor)
    expect(changes.length > 0).toBe(floor.portals.some(({ kind }) => kind === 'descent'))
    expect(changes.filter(({ at, state }) => blockAt(at) !== AIR || collisionHeight(state) > 0)).toEqual([])
  })

  test('is ringed with hills out to whole chunks, and with void past them', () => {
    const { minX, minZ, maxX, maxZ } = dungeon.bounds
    expect([minX, minZ, maxX, maxZ].filter((edge) => edge % 16 !== 0)).toEqual([])
    for (let along = minX; along < maxX; along++) {
      const edges = [along, minZ, along, maxZ - 1, minX, along, maxX - 1, along]
      for (let i = 0; i < 8; i += 2) expect(dungeon.blockAt(edges[i], FEET_Y + 2, edges[i + 1])).not.toBe(AIR)
    }
    expect(dungeon.chunkAt(maxX / 16, 0).blocks.every((state) => state === AIR)).toBe(true)
  })

  test('gives the same blocks by chunk as one by one, under its own sky', () => {
    const { blocks, biomes } = dungeon.chunkAt(-1, 1)
    const again = build(destination, 3).dungeon
    const expected = new Uint16Array(blocks.length)
    for (let y = -64; y < 128; y++) {
      for (let z = 16; z < 32; z++) for (let x = -16; x < 0; x++) expected[blockIndex(x, y, z)] = again.blockAt(x, y, z)
    }
    expect(Buffer.from(blocks.buffer).equals(Buffer.from(expected.buffer))).toBe(true)
    expect([...new Set(biomes)].map(biomeName)).toEqual([raids.biomes[floor.spec.biome].sky_biome])
  })
})

const PROPS = {
  graveyard: ['polished_deepslate_slab', 'stone_brick_stairs'],
  witchs_swamp: ['water_cauldron', 'mushroom_stem'],
  church: ['dark_oak_stairs', 'red_stained_glass', 'gold_block'],
  ruins: ['cut_sandstone', 'sandstone_slab'],
  village: ['white_terracotta', 'dark_oak_stairs', 'campfire'],
}

test.each(THEMES)('a %s has its props', (theme) => {
  const content = { ...raids, biomes: [{ ...raids.biomes[0], themes: [theme] }] }
  const { floor, dungeon } = build({ biome: 0, floor: 5 }, 1, content)
  const tiles = floor.map.zones.flatMap(({ box }) => tilesIn(padded(box, 4)))
  expect([...namesOver(dungeon, tiles, 0, 20)]).toEqual(expect.arrayContaining(PROPS[theme]))
})
