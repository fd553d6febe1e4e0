import fc from 'fast-check'
import { loadContent } from '../../../src/game/load-content'
import { floorSpec, rungsOf } from '../../../src/content/raids/ladder'
import { floorText } from '../../../src/tools/raid/floor-text'
import { BUSH, FLOOR, GATE, WALL } from '../../../src/world/dungeon/floor'
import { generate } from '../../../src/world/dungeon/generate'
import { planFloor } from '../../../src/world/dungeon/plan-floor'
import { populate } from '../../../src/world/dungeon/populate'
import {
  SIDES,
  boxAround,
  centreOf,
  contains,
  isOnRing,
  markAt,
  padded,
  stepsFrom,
  tileDistance,
  tilesIn,
} from '../../../src/world/dungeon/tiles'
import { configWith } from '../../support/folders'

const { raids } = loadContent()
const SEEDS = fc.sample(fc.maxSafeNat(), { seed: 1, numRuns: 8 })
const RUNGS = rungsOf(raids)

const edited = (edit) => loadContent(configWith({ 'raids.json': edit })).raids
const floorsOf = (content, destination) => SEEDS.map((seed) => planFloor(content, destination, seed))
const inRole = ({ enemies }, role) => enemies.filter((enemy) => enemy.role === role)
const ringOf = (box) => tilesIn(box).filter((tile) => isOnRing(box, tile))
const pairsOf = (items) => items.flatMap((item, index) => items.slice(index + 1).map((other) => [item, other]))
const areaOf = (box) => tilesIn(box).length

/** What holds of every floor, whatever the content says. */
function expectSound(content, floor) {
  const {
    map: { tiles, vault },
    spec: { size },
    start,
    chests,
    portals,
    enemies,
    groundLoot,
  } = floor
  const whole = [0, 0, size - 1, size - 1]
  expect(tiles.map(({ length }) => length)).toEqual(Array(size).fill(size))
  expect(ringOf(whole).filter((tile) => markAt(tiles, tile) !== WALL)).toEqual([])

  const cutOff = (rows) => {
    const steps = stepsFrom(rows, start)
    return tilesIn(whole).filter(([x, y]) => rows[y][x] !== WALL && rows[y][x] !== GATE && steps[y * size + x] < 0)
  }
  expect(cutOff(tiles.map((row) => row.replace(GATE, FLOOR)))).toEqual([])
  expect(cutOff(tiles)).toEqual(vault ? tilesIn(padded(vault.box, -1)) : [])

  const spots = [start, ...[...chests, ...portals, ...enemies, ...groundLoot].map(({ at }) => at)]
  expect(new Set(spots.map(String)).size).toBe(spots.length)
  const roundPortals = portals.flatMap(({ at }) => tilesIn(boxAround(at, 1)))
  expect([...spots, ...roundPortals].filter((tile) => markAt(tiles, tile) !== FLOOR)).toEqual([])
  expect(roundPortals.filter((tile) => vault && contains(vault.box, tile))).toEqual([])
  expect(enemies.filter(({ at }) => tileDistance(at, start) < content.population.safe_start)).toEqual([])
  expect(enemies.filter(({ at, leash }) => !contains(leash, at))).toEqual([])
}

describe.each([...RUNGS, 'tutorial'])('%j', (destination) => {
  const floors = floorsOf(raids, destination)
  const each = (name, check) => test(name, () => floors.forEach(check))

  each('is closed, joined up and safe to start on, and nothing shares a tile', (floor) => expectSound(raids, floor))

  each('has a chest and leashed guards in each zone', (floor) => {
    for (const { tier, box, mini_boss } of floor.map.zones) {
      const within = (things) => things.filter(({ at }) => contains(box, at))
      expect(within(floor.chests)).toMatchObject([{ at: centreOf(box), rarity: tier }])
      const [guards, elders] = [within(inRole(floor, 'guard')), within(inRole(floor, 'elder'))]
      expect([3, 4].map((count) => Math.round((count * areaOf(box)) / 143))).toContain(guards.length)
      expect(elders).toHaveLength(Number(mini_boss))
      for (const { kind, leash } of [...guards, ...elders]) {
        expect(raids.tiers[tier].guards).toContain(kind)
        expect(leash).toEqual(padded(box, 2))
      }
      for (const { name, kind, health } of elders) {
        expect(name).toMatch(/^Elder /)
        expect(health).toBeGreaterThan(raids.enemies.get(kind).health * 2 * floor.spec.danger)
      }
    }
  })

  each('has roamers, rivals and loot by its area', (floor) => {
    const { size, lootMul } = floor.spec
    expect(inRole(floor, 'roamer')).toHaveLength(Math.round(size ** 2 / 450))
    for (const { kind, at, leash } of inRole(floor, 'roamer')) {
      expect([kind, leash]).toEqual([expect.stringMatching(/^(goblin|spider)$/), boxAround(at, 6)])
    }
    expect(inRole(floor, 'rival')).toHaveLength(Math.min(5, Math.round(size ** 2 / 1500)))
    const oneFor = (tiles) => Math.round((size ** 2 * lootMul) / tiles)
    expect(floor.groundLoot).toHaveLength(oneFor(raids.population.tiles_per_ground_loot))
    expect(floor.chests.filter(({ rarity }) => rarity === 'common')).toHaveLength(
      oneFor(raids.population.tiles_per_chest),
    )
  })

  each('has two exits and a guarded descent', (floor) => {
    expect(floor.portals.map(({ kind }) => kind)).toEqual(['descent', 'exit', 'exit'])
    const guards = [...inRole(floor, 'boss'), ...inRole(floor, 'descent_guard')]
    expect(guards.map(({ role, at }) => [role, tileDistance(at, floor.portals[0].at)])).toEqual([
      [destination.floor === 5 ? 'boss' : 'descent_guard', 1],
    ])
  })

  if (destination.floor === 1) {
    each('has no vault and no keykeeper', (floor) => {
      expect([floor.map.vault, inRole(floor, 'keykeeper'), inRole(floor, 'vault_guard')]).toEqual([undefined, [], []])
    })
  } else {
    each('has a guarded vault with one gate, a prize and a keykeeper', (floor) => {
      const { tiles, vault } = floor.map
      expect([49, 81]).toContain(areaOf(vault.box))
      expect(ringOf(vault.box).filter((tile) => markAt(tiles, tile) !== WALL)).toEqual([vault.gate])
      expect(markAt(tiles, vault.gate)).toBe(GATE)
      const inside = (things) => things.filter(({ at }) => contains(vault.box, at))
      const rarity = destination === 'tutorial' ? 'rare' : destination.biome === 2 ? 'legendary' : 'epic'
      expect(inside(floor.chests)).toMatchObject([{ at: centreOf(vault.box), rarity }])
      expect(inside(floor.enemies)).toMatchObject([{ role: 'vault_guard' }])
      expect(raids.tiers.legendary.guards).toContain(inside(floor.enemies)[0].kind)

      const { enemy, added_health, added_attack } = raids.biomes[floor.spec.biome].keykeeper
      const { health, damage } = raids.enemies.get(enemy)
      expect(
        floor.enemies.filter(({ carries }) => carries.some(({ item }) => item === raids.runs.key_item)),
      ).toMatchObject([
        {
          role: 'keykeeper',
          health: expect.closeTo((health + added_health) * 2 * floor.spec.danger),
          damage: expect.closeTo((damage + added_attack) * 0.5 * floor.spec.danger),
        },
      ])
    })
  }

  if (destination === 'tutorial') {
    each('keeps its drawn map', ({ map, start }) => {
      const drawn = map.tiles.map((row) => [...row.replaceAll(BUSH, '*')])
      drawn[start[1]][start[0]] = 'S'
      expect(drawn.map((row) => row.join(''))).toEqual(raids.tutorial.grid)
    })
    return
  }

  each("has the ladder's zones, with open cores and no theme twice while the pool lasts", ({ spec, map }) => {
    const pool = raids.biomes[spec.biome].themes
    const themes = map.zones.map(({ theme }) => theme)
    expect(map.zones).toMatchObject(spec.zones)
    expect(pool).toEqual(expect.arrayContaining(themes))
    expect(new Set(themes.slice(0, pool.length)).size).toBe(Math.min(pool.length, themes.length))
    for (const { box } of map.zones) {
      expect(box).toEqual(boxAround(centreOf(box), spec.halfWidth, spec.halfHeight))
      expect(tilesIn(boxAround(centreOf(box), 1)).map((tile) => markAt(map.tiles, tile))).toEqual(Array(9).fill(FLOOR))
    }
  })

  each('keeps its boxes one tile from the border and two from each other', ({ spec: { size }, map }) => {
    const boxes = [...map.zones, map.vault].filter(Boolean).map(({ box }) => box)
    expect(boxes.flat().filter((edge) => edge < 2 || edge > size - 3)).toEqual([])
    expect(pairsOf(boxes).filter(([a, b]) => ringOf(a).some((tile) => contains(padded(b, 2), tile)))).toEqual([])
  })
})

test('every church keeps its ring, and its three doors lead somewhere', () => {
  const content = edited((file) => (file.biomes[1].themes = ['church']))
  for (const { map } of floorsOf(content, { biome: 1, floor: 5 })) {
    for (const { box } of map.zones) {
      const isOpen = (tile) => markAt(map.tiles, tile) !== WALL
      const ways = ringOf(box)
        .filter(isOpen)
        .map(([x, y]) => SIDES.filter(([dx, dy]) => isOpen([x + dx, y + dy])).length)
      expect(ways).toEqual([2, 2, 2])
    }
  }
})

test('each zone lies nearly as far from the earlier ones as any could', () => {
  for (const { spec, map } of floorsOf(raids, { biome: 2, floor: 5 })) {
    const [across, down] = [2 + spec.halfWidth, 2 + spec.halfHeight]
    const places = tilesIn([across, down, spec.size - 1 - across, spec.size - 1 - down])
    const centres = map.zones.map(({ box }) => centreOf(box))
    for (let index = 1; index < centres.length; index++) {
      const room = (tile) => Math.min(...centres.slice(0, index).map((centre) => tileDistance(centre, tile)))
      const chosen = room(centres[index])
      // The best of 240 misses the best 4% about once in 18,000 times.
      expect(places.filter((tile) => room(tile) > chosen).length / places.length).toBeLessThan(0.04)
    }
  }
})

test.each([
  ['wall_clusters', WALL, 0.0138],
  ['bush_lines', BUSH, 0.0055],
  ['bush_clusters', BUSH, 0.0075],
])('%s are scattered by the area of the map', (kind, mark, density) => {
  const content = edited(({ biomes: [, , recipe], generation }) => {
    recipe.cover = { wall_clusters: 0, bush_lines: 0, bush_clusters: 0, [kind]: recipe.cover[kind] }
    generation.cover_tiles[kind] = [1, 1]
  })
  const shares = floorsOf(content, { biome: 2, floor: 1 }).map(({ map: { tiles, zones } }) => {
    const open = tilesIn([1, 1, 80, 80]).filter((tile) => !zones.some(({ box }) => contains(padded(box, 1), tile)))
    return open.filter((tile) => markAt(tiles, tile) === mark).length / open.length
  })
  expect(shares.reduce((sum, share) => sum + share) / shares.length / (density * (82 / 80) ** 2)).toBeCloseTo(1, 1)
})

test("danger takes a spider's 180 health to 317", () => {
  const spiderOn = (rung) =>
    floorsOf(raids, rung)
      .flatMap((floor) => inRole(floor, 'roamer'))
      .find(({ kind }) => kind === 'spider')
  const [first, later] = [spiderOn({ biome: 0, floor: 1 }), spiderOn({ biome: 1, floor: 3 })]
  expect([first.health, Math.round(later.health)]).toEqual([180, 317])
  expect(later.damage).toBeCloseTo(raids.enemies.get('spider').damage * 0.5 * 1.76)
})

test('gear lies on the ground only with floor_gear', () => {
  const gear = raids.loot.common.gear.map(({ item }) => item)
  const hasGear = (content) =>
    floorsOf(content, { biome: 2, floor: 5 }).some(({ groundLoot }) =>
      groundLoot.some(({ stack }) => gear.includes(stack.item)),
    )
  expect([hasGear(raids), hasGear(edited((file) => (file.population.floor_gear = true)))]).toEqual([false, true])
})

describe('edited content still gives sound floors', () => {
  const soundFloors = (edit) => {
    const content = edited(edit)
    const floors = [RUNGS[0], RUNGS[1], RUNGS[4], 'tutorial'].flatMap((destination) => floorsOf(content, destination))
    for (const floor of floors) expectSound(content, floor)
    return floors
  }

  test('with a tier that forbids mini-bosses', () => {
    const floors = soundFloors(({ tiers, tutorial }) => {
      tiers.rare.allows_mini_boss = false
      tutorial.zones[0].mini_boss = true
    })
    const withElders = floors.flatMap(({ map }) => map.zones.filter(({ mini_boss }) => mini_boss))
    expect(withElders.map(({ tier }) => tier)).toEqual(SEEDS.map(() => 'epic'))
    expect(floors.flatMap((floor) => inRole(floor, 'elder'))).toHaveLength(SEEDS.length)
  })

  test('with three exits and no descent', () => {
    for (const floor of soundFloors(({ biomes }) =>
      Object.assign(biomes[0], { descent: undefined, exit_portals: 3 }),
    )) {
      expect(floor.portals.map(({ kind }) => kind)).toEqual(['exit', 'exit', 'exit'])
      expect([...inRole(floor, 'boss'), ...inRole(floor, 'descent_guard')]).toEqual([])
    }
  })

  test.each([
    ['a pool of one theme', (file) => (file.biomes[0].themes = ['graveyard'])],
    ['a tiny map', (file) => (file.ladder.sizes[0][0] = 22)],
    ['thick cover', (file) => (file.biomes[0].cover = { wall_clusters: 0.044, bush_lines: 0, bush_clusters: 0 })],
    ['a wide berth for the start', (file) => (file.population.safe_start = 12)],
    ['no pad on the leashes', (file) => (file.population.guard_leash_pad = 0)],
    ['a rival for every speck of floor', (file) => (file.biomes[0].tiles_per_rival = 1e-9)],
  ])('with %s', (_, edit) => void soundFloors(edit))
})

describe('planning is pure', () => {
  test('a seed gives the same floor, whatever was rolled before it', () => {
    const rolls = fc.tuple(fc.constantFrom(...RUNGS, 'tutorial'), fc.maxSafeNat())
    const untouched = loadContent().raids
    fc.assert(
      fc.property(rolls, rolls, (roll, other) => {
        const first = JSON.stringify(planFloor(raids, ...roll))
        planFloor(raids, ...other)
        expect(JSON.stringify(planFloor(raids, ...roll))).toBe(first)
      }),
      { seed: 1, numRuns: 25 },
    )
    expect(raids).toEqual(untouched)
  })

  test('each seed gives another map', () => {
    expect(new Set(floorsOf(raids, RUNGS[0]).map(({ map }) => map.tiles.join())).size).toBe(SEEDS.length)
  })

  test('a map does not depend on who stands on it', () => {
    const spec = floorSpec(raids, RUNGS[1])
    const map = generate(raids, spec, 1)
    expect(populate(raids, spec, map, 1)).not.toEqual(populate(raids, spec, map, 2))
    expect(
      generate(
        edited((file) => (file.biomes[0].tiles_per_roamer = 50)),
        spec,
        1,
      ),
    ).toEqual(map)
  })
})

test('a small floor', () => {
  expect(floorText(raids, planFloor(raids, { biome: 0, floor: 2 }, 1), 'Seed 1')).toMatchSnapshot()
})
