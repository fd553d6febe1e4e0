import { flatDistance } from '../../../src/core/geometry'
import { AIR, blockName } from '../../../src/minecraft/block-states'
import { STONE } from '../../../src/world/palette'
import { SEA_LEVEL } from '../../../src/world/terrain'
import { CAVES, Explorer, HAZARD, LOWLAND, bearingOf, clusters, everyInDisc, grid, seeds } from './support'

const COARSE = 32
const WHOLE_MAP = grid(1100, COARSE)
const MIDDLE = grid(156, 4)
/** Each surface zone, with the bearings between which most of it lies. */
const ZONES = {
  button_isle: [0, 360],
  shoals: [0, 360],
  southwold: [135, 225],
  westmarch: [225, 330],
  eastvale: [30, 135],
  jungle: [115, 200],
  mangrove_mire: [195, 250],
  sunscorch: [320, 60],
  northwood: [290, 50],
  frostpeak: [320, 35],
}

const fromStart = ({ x, z }) => Math.hypot(x, z)
const isBetween = (bearing, [from, to]) =>
  from < to ? bearing >= from && bearing <= to : bearing >= from || bearing <= to

describe.each(seeds(50))('the island of seed %i', (seed) => {
  let world
  let island
  const where = (zone) => WHOLE_MAP.filter(({ x, z }) => world.zone(x, z) === zone)
  beforeAll(() => {
    world = new Explorer(seed)
    island = world.island
  })
  afterAll(() => (world = island = undefined))

  test('starts players at a safe camp, within reach of a crafting table', () => {
    const { x, y, z } = island.start
    expect(world.canStand(x, y, z, 20)).toBe(true)
    expect(world.zone(x, z)).toBe('button_isle')
    const near = (radius) => grid(radius, 1).map((at) => blockName(world.block(x + at.x, y, z + at.z)))
    expect(near(4)).toContain('crafting_table')
    expect(near(8)).toContain('campfire')
    expect(everyInDisc(14, (dx, dz) => island.groundAt(x + dx, z + dz) === y - 1)).toBe(true)
  })

  test('rings Button Isle with a channel of sea', () => {
    const ring = MIDDLE.filter((at) => fromStart(at) > 132 && fromStart(at) < 146)
    expect(ring.filter(({ x, z }) => island.groundAt(x, z) >= SEA_LEVEL)).toEqual([])
    expect(ring.filter(({ x, z }) => !world.surfaceBiome(x, z).endsWith('ocean'))).toEqual([])
    const inner = MIDDLE.filter((at) => fromStart(at) < 95)
    expect(inner.filter(({ x, z }) => !LOWLAND.test(world.surfaceBiome(x, z))).length).toBeLessThan(inner.length / 10)
  })

  test('puts a few specks of open desert on Button Isle, away from the camp', () => {
    const specks = clusters(
      MIDDLE.filter((at) => fromStart(at) < 140 && world.zone(at.x, at.z) === 'sunscorch'),
      4,
    )
    expect(specks).toHaveLength(3)
    for (const speck of specks) {
      expect(speck.length * 16).toBeGreaterThanOrEqual(100)
      expect(speck.length * 16).toBeLessThanOrEqual(700)
      expect(Math.min(...speck.map(fromStart))).toBeGreaterThan(40)
    }
    expect(specks[0].filter(({ x, z }) => !world.isClear(x, island.groundAt(x, z) + 5, z, 40))).toEqual([])
  })

  test("has Sunscorch's biggest pocket just across the channel, to the north", () => {
    const [biggest] = clusters(where('sunscorch'), COARSE)
    expect(biggest).toContainEqual({ x: 0, z: -192 })
    expect(everyInDisc(10, (dx, dz) => world.surfaceBiome(dx * 4, dz * 4 - 240) === 'desert')).toBe(true)
  })

  test('has every surface zone in its quarter, and a wide range of jagged peaks', () => {
    for (const [zone, bearings] of Object.entries(ZONES)) {
      const points = where(zone)
      const inQuarter = points.filter(({ x, z }) => isBetween(bearingOf(x, z), bearings))
      expect([zone, inQuarter.length * COARSE ** 2 > 20_000, inQuarter.length > points.length * 0.8]).toEqual([
        zone,
        true,
        true,
      ])
    }
    expect(
      WHOLE_MAP.filter(({ x, z }) => world.surfaceBiome(x, z) === 'jagged_peaks').length * COARSE ** 2,
    ).toBeGreaterThan(40_000)
  })

  test('has Deep Dark under all its land', () => {
    const land = grid(1100, 100).filter(({ x, z }) => island.groundAt(x, z) >= SEA_LEVEL)
    expect(land.filter((at) => world.biome({ ...at, y: -50 }) !== 'deep_dark')).toEqual([])
  })

  test('has room for a fight in every surface zone, and in the jagged peaks', () => {
    const hasArenaNear = ({ x: nearX, z: nearZ }, isWanted) =>
      grid(16, 4).some((step) => {
        const [x, z] = [nearX + step.x, nearZ + step.z]
        const y = island.groundAt(x, z) + 1
        const isLevel = y > SEA_LEVEL && everyInDisc(2, (dx, dz) => island.groundAt(x + dx * 4, z + dz * 4) === y - 1)
        return isLevel && isWanted(x, z) && world.hasRoomToFight({ x, y, z })
      })
    const hasArena = (isWanted) =>
      WHOLE_MAP.some((at) => fromStart(at) > 50 && isWanted(at.x, at.z) && hasArenaNear(at, isWanted))
    expect(Object.keys(ZONES).filter((zone) => !hasArena((x, z) => world.zone(x, z) === zone))).toEqual([])
    expect(hasArena((x, z) => world.surfaceBiome(x, z) === 'jagged_peaks')).toBe(true)
  })

  test('has room for a fight in every cave biome', () => {
    const floors = { lush_caves: 26, dripstone_caves: -2, basalt_deltas: -30, deep_dark: -58 }
    // Rooms lie near the points of this grid.
    const places = grid(240, 80).flatMap((room) => grid(16, 4).map(({ x, z }) => ({ x: room.x + x, z: room.z + z })))
    const hasArena = (cave) =>
      places.some(
        (at) => world.biome({ ...at, y: floors[cave] }) === cave && world.hasRoomToFight({ ...at, y: floors[cave] }),
      )
    expect(CAVES.filter((cave) => !hasArena(cave))).toEqual([])
  })

  test('can be walked from the camp over the bridge into Southwold, and on to the Jungle and Westmarch', () => {
    expect(zonesWalkedTo(new Hiker(seed))).toEqual(['southwold', 'jungle', 'westmarch'])
  })
})

test.each(seeds(2))('nothing that stands on the land blocks those walks on seed %i', (seed) => {
  expect(zonesWalkedTo(new Explorer(seed))).toEqual(['southwold', 'jungle', 'westmarch'])
})

/** Builds blocks only over water, where a bridge may be, and goes by the height of the ground elsewhere. */
class Hiker extends Explorer {
  block(x, y, z) {
    const ground = this.island.groundAt(x, z)
    if (ground < SEA_LEVEL) return super.block(x, y, z)
    return y > ground ? AIR : STONE
  }
}

/** Each walk keeps above ground and out of every hazard. */
function zonesWalkedTo(world) {
  const { island } = world
  const walkTo = (zone, from, towards) =>
    world.walk(from, {
      isGoal: (at) => world.zone(at.x, at.z) === zone,
      cost: (at) => flatDistance(at, towards),
      mayEnter: ({ x, y, z }) => y > island.groundAt(x, z) && !HAZARD.test(world.surfaceBiome(x, z)),
    })
  const southwold = walkTo('southwold', island.start, { x: 0, z: 250 })
  if (!southwold) return []
  const ends = [
    southwold,
    walkTo('jungle', southwold, { x: 230, z: 540 }),
    walkTo('westmarch', southwold, { x: -250, z: 150 }),
  ]
  return ends.map((end) => end && world.zone(end.x, end.z))
}
