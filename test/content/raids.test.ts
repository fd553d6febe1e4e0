import { loadContent } from '../../src/game/load-content'
import { floorSpec, guardCount, rungsOf } from '../../src/content/raids/ladder'
import { MINUTE } from '../../src/core/time'
import { configWith } from '../support/folders'

const { raids } = loadContent()
const specs = rungsOf(raids).map((rung) => floorSpec(raids, rung))
const specOf = (biome, floor) => floorSpec(raids, { biome, floor })
const zonesOf = (biome, floor) => specOf(biome, floor).zones.map(({ tier, mini_boss }) => tier + (mini_boss ? '!' : ''))

describe('the ladder', () => {
  test('has three biomes of five floors, which grow', () => {
    expect(specs.map(({ size }) => size)).toEqual([36, 40, 44, 48, 52, 55, 62, 70, 76, 82, 82, 89, 95, 102, 108])
    expect(specOf(1, 2).size).toBe(62)
    expect(specs.filter(({ isBossFloor }) => isBossFloor).map(({ floor }) => floor)).toEqual([5, 5, 5])
  })

  test.each([
    [0, []],
    [1, ['epic']],
    [2, ['epic', 'rare']],
  ])("biome %i has each floor's zones, and then %j", (biome, bonus) => {
    expect(zonesOf(biome, 1)).toEqual(['rare!', ...bonus])
    for (const floor of [2, 3, 4]) expect(zonesOf(biome, floor)).toEqual(['rare', 'epic!', ...bonus])
    expect(zonesOf(biome, 5)).toEqual(['rare', 'epic', 'epic', ...bonus])
  })

  test('has a vault from floor 2 on', () => {
    for (const { floor, vaultSize } of specs) expect(floor === 1 ? [0] : [7, 9]).toContain(vaultSize)
  })

  test('raises danger and loot', () => {
    expect([specOf(0, 1).danger, specOf(1, 3).danger, specOf(2, 3).danger]).toEqual([1, 1.76, 2.16])
    for (const { biome, floor, danger, lootMul } of specs) {
      expect(danger).toBeCloseTo(1 + 0.4 * biome + 0.18 * (floor - 1))
      expect(lootMul).toBe([1, 1.3, 1.6][biome])
    }
  })

  test('sizes zones by the map, to the nearest tile', () => {
    expect(specs.map(({ halfWidth }) => halfWidth)).toEqual([4, 4, 4, 5, 5, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6])
    expect(specs.map(({ halfHeight }) => halfHeight)).toEqual([3, 3, 4, 4, 4, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5])
  })
})

describe('the shipped content has the numbers of the design', () => {
  test('for power', () => {
    expect(raids.power).toMatchObject({
      attack_weight: 6,
      health_weight: 0.9,
      reference: 1500,
      health_per_power: 0.7,
      damage_per_power: 0.5,
      enemy_health: 2,
      enemy_damage: 0.5,
      critical_hit: 1.5,
      backstab_arc: 0.72,
      player: { attack: 30, health: 190 },
    })
    expect(raids.enemies.get('spider').health).toBe(90)
  })

  test('for maps', () => {
    for (const { cover } of raids.biomes) {
      expect(cover).toEqual({ wall_clusters: 0.0138, bush_lines: 0.0055, bush_clusters: 0.0075 })
    }
    expect(raids.generation).toMatchObject({
      zone_candidates: 240,
      zone_half_width: { share: 0.1, limits: [4, 6] },
      zone_half_height: { share: 0.085, limits: [3, 5] },
    })
    expect(raids.themes).toMatchObject({
      graveyard: { graves: 18, second_stone_chance: 0.4, bushes: 14 },
      witchs_swamp: { bush_chance: 0.5, clearing: 5 },
    })
  })

  test('for guards', () => {
    expect(raids.tiers).toMatchObject({
      rare: { color: 'blue', guards: ['goblin', 'hound', 'spider', 'emberball'], count: [3, 4] },
      epic: { color: 'dark_purple', guards: ['warden', 'skeleton', 'emberball', 'rocketeer'], count: [3, 4] },
      legendary: { color: 'gold', guards: ['rocketeer', 'bombardier', 'sentinel', 'warden'], count: [2, 3] },
    })
    expect(raids.population).toMatchObject({ full_zone_area: 143, least_guard_share: 0.4, floor_gear: false })
    expect([9, 63, 99, 143, 400].map((area) => guardCount(raids, 4, area))).toEqual([2, 2, 3, 4, 4])
    expect(guardCount(raids, 1, 9)).toBe(1)
    expect(raids.runs.round).toBe(10 * MINUTE)
  })
})

const drawn = (x, y, marks) => (file) => {
  const { grid } = file.tutorial
  grid[y] = grid[y].slice(0, x) + marks + grid[y].slice(x + marks.length)
}

const startAt = (x, y) => (file) => {
  file.tutorial.grid = file.tutorial.grid.map((row) => row.replace('S', '.'))
  drawn(x, y, 'S')(file)
}

test.each([
  [
    'ladder.sizes[0][4]',
    'a map of 24x24 cannot always fit 3 zones of 9x7 and a vault',
    (file) => (file.ladder.sizes[0][4] = 24),
  ],
  ['biomes', 'the ladder has 3 biomes, but 2 recipes', (file) => file.biomes.pop()],
  ['biomes[0].size', 'unknown key', (file) => (file.biomes[0].size = 40)],
  ['biomes[1].cover', 'at most 40% fits', (file) => (file.biomes[1].cover.wall_clusters = 0.1)],
  ['biomes[2].tiles_per_roamer', 'a map of 82x82 has room for', (file) => (file.biomes[2].tiles_per_roamer = 2)],
  ['biomes[0].exit_portals', 'a map of 36x36 has room for', (file) => (file.biomes[0].exit_portals = 50)],
  ['population.tiles_per_chest', 'has room for', (file) => (file.population.tiles_per_chest = 5)],
  [
    'population.safe_start',
    'may have no start that is 16 tiles from',
    (file) => {
      file.ladder.sizes[0][0] = 30
      file.population.safe_start = 16
    },
  ],
  ['tiers.rare.count', 'up to 44 guards would stand in a zone', (file) => (file.tiers.rare.count = [3, 100])],
  ['tiers.legendary.count', 'in a vault that has room for 24', (file) => (file.tiers.legendary.count = [3, 100])],
  [
    'tiers.epic.guards[1]',
    'unknown enemy "skelton" (did you mean "skeleton"?)',
    (file) => (file.tiers.epic.guards[1] = 'skelton'),
  ],
  [
    'biomes[0].tile_set.walls.cobbelstone',
    'unknown block "cobbelstone"',
    (file) => (file.biomes[0].tile_set.walls = { cobbelstone: 1 }),
  ],
  ['tutorial.grid[9]', 'each must be 26 long', (file) => (file.tutorial.grid[9] += '#')],
  ['tutorial.grid[9]', 'a row is 16-128 of', drawn(3, 9, '?')],
  ['tutorial.grid[9]', 'column 0: the border must be closed', drawn(0, 9, '.')],
  ['tutorial.grid[2]', "column 19: the vault's ring must be closed", drawn(19, 2, '.')],
  ['tutorial.grid[1]', 'column 1: this tile cannot be reached', drawn(0, 18, '#'.repeat(26))],
  ['tutorial.grid', 'exactly 1 start', drawn(3, 9, 'S')],
  ['tutorial.grid[10]', 'column 2: the start must be outside the zones and the vault', startAt(2, 10)],
  [
    'tutorial.grid',
    'for portals and chests',
    (file) => file.tutorial.grid.forEach((row, y, grid) => y > 8 && y % 2 && (grid[y] = row.replaceAll('.', '*'))),
  ],
  ['tutorial.zones[0].box', 'lies inside the grid', (file) => (file.tutorial.zones[0].box = [2, 20, 10, 26])],
  ['tutorial.zones[1].box', 'overlaps an earlier one', (file) => file.tutorial.zones.push(file.tutorial.zones[0])],
])('a mistake in %s is refused: %s', (place, cause, edit) => {
  const config = configWith({ 'raids.json': edit })
  const quoted = (text) => text.replace(/[.?()[\]]/g, '\\$&')
  expect(() => loadContent(config)).toThrow(new RegExp(`^raids\\.json:\\d+:\\d+ ${quoted(place)}: .*${quoted(cause)}`))
})
