import { distance, flatDistance, offset } from '../../../src/core/geometry'
import { biomeName } from '../../../src/minecraft/registry'
import { encodeUnlit } from '../../../src/world/imported/unlit-column'
import { SEA_LEVEL } from '../../../src/world/terrain'
import { buildLayout } from '../../../src/zones/tagging/build-layout'
import { guardianReach } from '../../../src/zones/tagging/sites/guardian-spot'
import { type Drawing, GROUND, HOT, contentWith, drawnWorld, shipped, zone } from './drawn-world'

const guardian = (habitat: string, at?) => {
  const [species] = [...shipped.lines].find(([, line]) => line.habitat === habitat)
  return { guardian: { species, drops: [], at } }
}
const GREEN = zone('green', ['jungle'], guardian('land'))
const JUNGLE = Array(4).fill('jjjj')

function build(rows: string[], zones, drawing: Drawing = {}, thresholds = {}) {
  const world = drawnWorld(rows, { scale: 32, ...drawing })
  return { world, ...buildLayout(world, contentWith(zones, thresholds)) }
}

const isNear = (at, x: number, z: number, radius: number) => Math.hypot(at.x - x, at.z - z) <= radius

describe('a guardian', () => {
  const woodsWithGlade = (radius: number) => (at) =>
    at.y === GROUND + 6 && !isNear(at, 101, 21, radius) ? 'oak_leaves' : undefined

  test('keeps away from the start, and the arrival from it', () => {
    const { world, sites, warnings } = build(JUNGLE, [GREEN], { start: { x: 64, z: 64 } })
    expect(warnings).toEqual([])
    expect(flatDistance(sites.green.guardian, world.start)).toBeGreaterThanOrEqual(55)
    expect(distance(sites.green.guardian, sites.green.arrival)).toBeGreaterThanOrEqual(44)
  })

  test('stands in the largest cluster, though another is nearer', () => {
    const { sites } = build(Array(3).fill('jjtjjj'), [GREEN, zone('cool', ['taiga'])], { start: { x: -60, z: 0 } })
    expect(sites.green.guardian.x).toBeGreaterThanOrEqual(96 + 5)
  })

  test('finds the one glade with room', () => {
    const { sites, warnings } = build(JUNGLE, [GREEN], { block: woodsWithGlade(5) })
    expect(sites.green.guardian).toEqual({ x: 101, y: GROUND + 1, z: 21 })
    expect(warnings).toEqual([])
  })

  test('takes the widest gap, with a warning, where there is no room', () => {
    const { warnings } = build(JUNGLE, [GREEN], { block: woodsWithGlade(3) })
    expect(warnings).toEqual([`green: the guardian spot at 101 ${GROUND + 1} 21 has too little room to fight`])
  })

  test.each(['magma_block', 'water', 'oak_leaves'])('does not stand on %s', (floor) => {
    const block = (at) => (at.y === GROUND && !isNear(at, 101, 21, 5) ? floor : undefined)
    expect(build(JUNGLE, [GREEN], { block }).sites.green.guardian).toEqual({ x: 101, y: GROUND + 1, z: 21 })
  })

  test('keeps away from paths', () => {
    const block = ({ x, y, z }) => (y === GROUND && x % 16 === 8 && z < 96 ? 'dirt_path' : undefined)
    expect(build(JUNGLE, [GREEN], { block }).sites.green.guardian.z).toBeGreaterThan(96)
  })

  test('that swims is just under the surface, where the water is neither shallow nor deep', () => {
    const ground = (x: number) => SEA_LEVEL - (x < 64 ? 20 : x < 96 ? 3 : 7)
    const { sites } = build(Array(3).fill('~~~~'), [zone('sea', ['ocean'], guardian('water'))], { ground })
    expect(sites.sea.guardian.y).toBe(SEA_LEVEL - 2)
    expect(sites.sea.guardian.x).toBeGreaterThanOrEqual(96 + 5)
  })

  test('is where zones.json says, with a warning if that is in the ground', () => {
    const at = (y: number) => build(JUNGLE, [zone('green', ['jungle'], guardian('land', [103, y, 4]))])
    expect(at(90)).toMatchObject({ sites: { green: { guardian: { x: 103, y: 90, z: 4 } } }, warnings: [] })
    expect(at(9).warnings).toEqual(['green: the guardian spot at 103 9 4 is inside a block'])
  })
})

describe('the start', () => {
  const start = { x: 48, z: 48 }
  const COOL = zone('cool', ['taiga'])
  /** The shipped leash, notice distance and camp. */
  const { guardians, trainers } = shipped.rules
  const DANGER = guardians.leash + guardians.notice_distance + trainers.camp_radius

  test('in a scrap of a zone leaves that zone without a guardian', () => {
    const { sites, warnings } = build(['ttt', 'tjt', 'ttt'], [GREEN, COOL], { start })
    expect(Object.keys(sites.green)).toEqual(['arrival'])
    expect(warnings).toEqual([expect.stringMatching(/^green: this zone has no guardian in this world, since no place/)])
  })

  test('sends the guardian to a smaller cluster, if the largest is all within its reach', () => {
    const { world, sites } = build(['tttttttt', 'ttjjtttt', 'ttjjtttt', 'tttttttj'], [GREEN, COOL], {
      scale: 16,
      start: { x: 48, z: 32 },
    })
    expect(distance(sites.green.guardian, world.start)).toBeGreaterThan(DANGER)
  })

  test('gets a warning if zones.json puts a guardian beside it', () => {
    const at = (x) => build(JUNGLE, [zone('green', ['jungle'], guardian('land', [x, GROUND + 1, 48]))], { start })
    expect(at(48 + DANGER).warnings).toEqual([expect.stringContaining('can reach new players')])
    expect(at(49 + DANGER).warnings).toEqual([])
  })
})

describe('a world that is tagged again', () => {
  const WIDE = Array(3).fill('jjjjjjdd')
  const world = drawnWorld(WIDE, { scale: 32, start: { x: -60, z: 0 } })
  const content = contentWith([GREEN, zone('dry', ['desert'])])
  const usual = buildLayout(world, content).sites.green.guardian
  const spotAfter = (earlier, rules = content) =>
    buildLayout(world, rules, { sites: { green: { arrival: usual, guardian: earlier } } }).sites.green.guardian
  const corner = { x: 181, y: GROUND + 1, z: 3 }

  /** Every chunk is stored, as after pregen. */
  const landWith = (block, containers = []) => {
    const played = drawnWorld(WIDE, { scale: 32, block })
    return (x, z) => ({
      column: encodeUnlit(played.chunkAt(x, z)),
      containers: containers.filter((at) => at.x >> 4 === x && at.z >> 4 === z),
    })
  }
  const layoutOn = (land, sites?) => buildLayout(world, content, { land, sites })
  const oneBlock =
    (name, { x, y, z }) =>
    (at) =>
      at.y === y && at.x === x && at.z === z ? name : undefined
  const beside = offset(usual, 20, 0, 0)

  test('keeps a spot that is still valid, though a search would choose another', () => {
    expect(usual).not.toEqual(corner)
    expect(spotAfter(corner)).toEqual(corner)
  })

  test('gives up a spot that is in another zone, in the air, or within reach of the start', () => {
    const leashed = { ...content, rules: { ...content.rules, guardians: { ...content.rules.guardians, leash: 60 } } }
    expect(spotAfter({ ...corner, x: 200 })).toEqual(usual)
    expect(spotAfter({ ...corner, y: 90 })).toEqual(usual)
    expect(spotAfter({ ...corner, x: 5 })).toEqual({ ...corner, x: 5 })
    expect(distance(spotAfter({ ...corner, x: 5 }, leashed), world.start)).toBeGreaterThan(guardianReach(leashed))
  })

  test('keeps the dry spot of a swimmer that has no water to go to', () => {
    const stranded = contentWith([zone('green', ['jungle'], guardian('water')), zone('dry', ['desert'])])
    expect(spotAfter(corner, stranded)).toEqual(corner)
  })

  test('does not mind land that is stored, but as it was made', () => {
    expect(layoutOn(landWith(undefined)).sites.green.guardian).toEqual(usual)
  })

  test.each([
    ['a placed block', landWith(oneBlock('oak_planks', beside))],
    ['a hole', landWith(oneBlock('air', offset(beside, 0, -1, 0)))],
    ['a bed', landWith(oneBlock('red_bed', beside))],
    ['a used container', landWith(undefined, [beside])],
  ])('puts a new spot out of reach of %s, but does not move an old one for it', (_, land) => {
    const { sites, warnings } = layoutOn(land)
    expect(distance(sites.green.guardian, beside)).toBeGreaterThan(guardianReach(content) - 1)
    expect(warnings).toEqual([])
    expect(layoutOn(land, { green: { guardian: usual } }).sites.green.guardian).toEqual(usual)
  })

  test('warns of a given spot that has a home within reach', () => {
    const given = contentWith([
      zone('green', ['jungle'], guardian('land', [usual.x, usual.y, usual.z])),
      zone('dry', ['desert']),
    ])
    const warningsWithChest = (away) =>
      buildLayout(world, given, { land: landWith(undefined, [offset(usual, away, 0, 0)]) }).warnings
    expect(warningsWithChest(guardianReach(given))).toEqual([expect.stringMatching(/^green: .* is so near a home/)])
    expect(warningsWithChest(guardianReach(given) + 1)).toEqual([])
  })

  test('settles for changed land where there is no other, but never for a home', () => {
    const small = drawnWorld(['j'], { scale: 32, start: { x: -60, z: 0 } })
    const warningsWith = (name) => {
      const played = drawnWorld(['j'], { scale: 32, block: oneBlock(name, { x: 16, y: GROUND + 1, z: 16 }) })
      const land = (x, z) => ({ column: encodeUnlit(played.chunkAt(x, z)), containers: [] })
      return buildLayout(small, contentWith([GREEN]), { land }).warnings
    }
    expect(warningsWith('torch')).toContainEqual(expect.stringContaining('is near land that players have changed'))
    expect(warningsWith('red_bed')).toEqual([expect.stringContaining('has no guardian in this world')])
  })
})

describe('an arrival', () => {
  const hot = zone('hot', ['desert', 'badlands'], HOT)
  const arrivalIn = (rows: string[], drawing?: Drawing) => build(rows, [hot], drawing).sites.hot.arrival

  test("is in the zone's first biome, or in another if the world lacks it", () => {
    const { world, sites } = build(['bbbb', 'bbbb', 'bbbd'], [hot])
    expect(biomeName(world.surfaceBiomeAt(sites.hot.arrival.x, sites.hot.arrival.z))).toBe('desert')
    expect(build(['bb', 'bb'], [hot]).warnings).toEqual([])
  })

  test('is not in a hazard speck, even for the first biome', () => {
    const { sites } = build(['djbb', 'jjbb'], [hot, zone('green', ['jungle'])], {}, { quiet: 100 })
    expect(sites.hot.arrival.x).toBeGreaterThanOrEqual(64 + 8)
  })

  test('is low and under the open sky in a hot zone', () => {
    const ground = (x: number) => (x < 96 ? 120 : undefined)
    const { x, z } = arrivalIn(Array(4).fill('dddd'), {
      ground,
      block: ({ y, z }) => (y === 125 && z < 96 ? 'stone' : undefined),
    })
    expect(Math.min(x, z)).toBeGreaterThanOrEqual(96)
  })

  test('is outside the camp', () => {
    const { world, sites } = build(Array(4).fill('dddd'), [hot], { start: { x: 56, z: 56 } })
    expect(distance(sites.hot.arrival, world.start)).toBeGreaterThan(shipped.rules.trainers.camp_radius)
  })

  test('keeps away from lava', () => {
    const block = ({ x, y, z }) => (y === GROUND && x % 8 === 0 && x < 100 && z % 8 === 0 ? 'lava' : undefined)
    expect(arrivalIn(Array(2).fill('dddd'), { block }).x).toBeGreaterThan(96 + 4)
  })

  test('floats, with a warning, in a zone that has no land', () => {
    const { sites, warnings } = build(['~'], [zone('sea', ['ocean'])])
    expect(sites.sea.arrival.y).toBe(SEA_LEVEL + 1)
    expect(warnings).toEqual([expect.stringMatching(/^sea: the arrival spot at .* is not on safe, dry ground$/)])
  })
})

describe('a cave zone', () => {
  const zones = [zone('below', ['lush_caves'], { cave: true, ...guardian('land') }), zone('green', ['jungle'])]
  const caveBiome = ({ y }) => (y >= 8 && y < 32 ? 'lush_caves' : undefined)

  test('has its sites in the hall, and not in a closet with no floor round it', () => {
    const block = (at) => (at.y > 10 && at.y < 20 && (at.x >= 128 || isNear(at, 24, 24, 4)) ? 'air' : undefined)
    const { sites, warnings } = build(Array(2).fill('jjjjjjj'), zones, { caveBiome, block })
    expect(warnings).toEqual([])
    expect([sites.below.arrival.y, sites.below.guardian.y]).toEqual([11, 11])
    expect(Math.min(sites.below.arrival.x, sites.below.guardian.x)).toBeGreaterThanOrEqual(128)
  })

  test('has no sites in solid rock, or in a world that lacks it', () => {
    const [solid, lacking] = [build(['j'], zones, { caveBiome }), build(['j'], zones)]
    expect(solid.warnings).toEqual(['below: this world has no open space in this zone'])
    expect(lacking.warnings).toEqual(['below: this world has none of this zone'])
    expect([Object.keys(solid.sites), Object.keys(lacking.sites)]).toEqual([['green'], ['green']])
  })
})
