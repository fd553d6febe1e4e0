import { loadContent } from '../../../../src/game/load-content'
import { blockName } from '../../../../src/minecraft/block-states'
import { mixOf } from '../../../../src/world/dungeon/blocks/mix'
import { tileSetAt } from '../../../../src/world/dungeon/blocks/tile-sets'
import { BUSH, WALL } from '../../../../src/world/dungeon/floor'
import { markAt, tilesIn } from '../../../../src/world/dungeon/tiles'
import { configWith } from '../../../support/folders'
import { build, namesOver, raids } from './support'

const BIOME = { grounds: { dirt: 1 }, walls: { stone: 1 } }
const THEME = { grounds: { clay: 1 }, walls: { bricks: 1 } }
const VAULT = { grounds: { iron_block: 1 }, walls: { lapis_block: 1 } }

const contentWith = (vault_tile_set, themeSet = THEME) => ({
  ...raids,
  biomes: [{ ...raids.biomes[0], themes: ['ruins'], tile_set: BIOME, vault_tile_set }],
  themes: { ...raids.themes, ruins: { ...raids.themes.ruins, tile_set: themeSet ?? undefined } },
})

describe.each([
  ['a generated floor', { biome: 0, floor: 2 }],
  ['the tutorial', 'tutorial'],
])('on %s', (_, destination) => {
  const setsOf = (content) => {
    const { floor, dungeon } = build(destination, 1, content)
    // The ground is read under a wall, where no lamp, tint or dais replaces it.
    const setIn = (box) => {
      const walls = tilesIn(box).filter((tile) => markAt(floor.map.tiles, tile) === WALL)
      const grounds = namesOver(dungeon, walls, -1)
      grounds.delete(raids.tiers.rare.tint)
      return [...grounds, ...namesOver(dungeon, walls, 0)].join(' ')
    }
    return { open: setIn([0, 0, 9, 0]), zone: setIn(floor.map.zones[0].box), vault: setIn(floor.map.vault.box) }
  }

  test('the biome, the theme and the vault each have their set', () => {
    expect(setsOf(contentWith(VAULT))).toEqual({
      open: 'dirt stone',
      zone: 'clay bricks',
      vault: 'iron_block lapis_block',
    })
  })

  test("a theme without a set keeps the biome's", () => {
    expect(setsOf(contentWith(VAULT, null)).zone).toBe('dirt stone')
  })

  test.each([
    ['grounds', { ...VAULT, grounds: {} }, 'dirt lapis_block'],
    ['walls', { ...VAULT, walls: {} }, 'iron_block stone'],
    ['set', undefined, 'dirt stone'],
  ])('a vault with no %s changes only the rest, whatever was built before', (_, vaultSet, expected) => {
    setsOf(contentWith(VAULT))
    expect(setsOf(contentWith(vaultSet)).vault).toBe(expected)
  })
})

test("an empty vault role falls back to a theme's set where the two overlap, and bushes stay the biome's", () => {
  const content = contentWith({ ...VAULT, walls: {} })
  const { floor } = build('tutorial', 1, content)
  const { box } = floor.map.zones[0]
  const overlapping = { ...floor, map: { ...floor.map, vault: { ...floor.map.vault, box } } }
  expect(tileSetAt(content, overlapping, [box[0], box[1]])).toEqual({ grounds: VAULT.grounds, walls: THEME.walls })

  const bushes = tilesIn(box).filter((tile) => markAt(floor.map.tiles, tile) === BUSH)
  const plants = [...namesOver(build('tutorial', 1, content).dungeon, bushes, 0)]
  expect(plants).not.toEqual([])
  expect(Object.keys(raids.biomes[0].bushes)).toEqual(expect.arrayContaining(plants))
})

test('blocks are mixed by weight', () => {
  const mix = mixOf({ stone: 3, dirt: 1 })
  expect([0, 0.74, 0.75, 0.999].map((roll) => blockName(mix(roll)))).toEqual(['stone', 'stone', 'dirt', 'dirt'])
})

test.each([
  ['tile_set.walls.ston: unknown block "ston" (did you mean "stone"?)', { tile_set: { ...BIOME, walls: { ston: 1 } } }],
  ['tile_set.walls.glass: "glass" does not suit: a wall', { tile_set: { ...BIOME, walls: { glass: 1 } } }],
  ['tile_set.walls: at least one block', { tile_set: { ...BIOME, walls: {} } }],
  ['tile_set.grounds.mud: "mud" does not suit: ground', { tile_set: { ...BIOME, grounds: { mud: 1 } } }],
  [
    'vault_tile_set.grounds.magma_block: "magma_block" does not',
    { vault_tile_set: { grounds: { magma_block: 1 }, walls: {} } },
  ],
  ['bushes.poppy: "poppy" does not suit: a bush', { bushes: { poppy: 1 } }],
  ['litter.vine: "vine" does not suit: litter', { litter: { vine: 1 } }],
  ['lamp: "stone" does not suit: a lamp', { lamp: 'stone' }],
  ['lamp: "redstone_lamp[lit=yes]" has an unknown value for lit', { lamp: 'redstone_lamp[lit=yes]' }],
  ['sky_biome: unknown biome "forrest"', { sky_biome: 'forrest' }],
])('refuses biomes[1].%s', (problem, look) => {
  const config = configWith({ 'raids.json': (file) => Object.assign(file.biomes[1], look) })
  expect(() => loadContent(config)).toThrow(`biomes[1].${problem}`)
})
