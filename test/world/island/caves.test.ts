import { blockName } from '../../../src/minecraft/block-states'
import { registry } from '../../../src/minecraft/registry'
import { MIN_Y } from '../../../src/world/terrain'
import { CAVES, Explorer, grid, seeds } from './support'

/** Where an entrance has cut a trench a few blocks into the ground. */
function mouthIn(world, zone) {
  const { island } = world
  return grid(600, 4)
    .filter(({ x, z }) => z > 150 && world.zone(x, z) === zone)
    .map(({ x, z }) => ({ x, y: island.groundAt(x, z) - 2, z }))
    .find(({ x, y, z }) => world.canStand(x, y, z, 20))
}

test.each(seeds(2))('one can walk from Southwold down through all four cave biomes on seed %i', (seed) => {
  const world = new Explorer(seed)
  const mouth = mouthIn(world, 'southwold')
  expect(mouth).toBeDefined()
  const isOutside = ({ x, y, z }) => y > world.island.groundAt(x, z)
  expect(world.walk(mouth, { isGoal: isOutside, cost: ({ y }) => 100 - y, limit: 500 })).toBeDefined()
  let at = mouth
  for (const cave of CAVES) {
    const from = at
    at = world.walk(from, {
      isGoal: (place) => world.biome(place) === cave && world.hasRoomToFight(place),
      cost: ({ x, y, z }) => (y - MIN_Y) * 8 + Math.hypot(x - from.x, z - from.z),
      limit: 60_000,
    })
    expect([cave, at]).toEqual([cave, expect.anything()])
  }
})

test('each cave biome has its own blocks and its own lights, under Button Isle too', () => {
  const world = new Explorer(1)
  const sightings = {}
  for (const { x, z } of grid(100, 3)) {
    for (let y = MIN_Y; y < 48; y++) (sightings[blockName(world.block(x, y, z))] ??= []).push(world.biome({ x, y, z }))
  }
  for (const cave of CAVES) {
    // Ramps carry a little of each layer into the next.
    const isTypical = (biomes) => biomes.filter((biome) => biome === cave).length > biomes.length * 0.8
    const own = Object.keys(sightings).filter((name) => isTypical(sightings[name]))
    expect(own.length).toBeGreaterThan(4)
    expect(own.filter((name) => registry.blocksByName[name].emitLight >= 10)).not.toEqual([])
  }
})
