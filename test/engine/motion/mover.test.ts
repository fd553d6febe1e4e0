import { distance } from '../../../src/core/geometry'
import { SECOND } from '../../../src/core/time'
import { fits } from '../../../src/engine/motion/collision'
import { companionOf } from '../../../src/game/creatures/companions'
import { isWater } from '../../../src/minecraft/block-traits'
import { Testbed } from '../../support/testbed'

/** Sends a creature that has no will of its own to a goal, and returns the places that it passed. */
async function journey(build, { line = 'baabble', from = [0.5, 64, 10.5], to = { x: 10.5, y: 64, z: 10.5 } } = {}) {
  const testbed = new Testbed()
  await testbed.join()
  build(testbed)
  const walker = testbed.summon(line, 3, from)
  walker.think = () => walker.mover.goTo(to, 4)
  const places = []
  for (let tick = 0; tick < 20 * SECOND && distance(walker, to) > 0.6; tick++) {
    testbed.tick()
    places.push(walker.position)
    expect(fits(walker.world, walker.size, walker)).toBe(true)
  }
  return { places, hasArrived: distance(walker, to) <= 0.6, world: walker.world }
}

test('it steps up one block and drops down the other side', async () => {
  const { places, hasArrived } = await journey((testbed) => testbed.fill('stone', [5, 64, -20], [6, 64, 40]))
  expect(hasArrived).toBe(true)
  expect(Math.max(...places.map(({ y }) => y))).toBe(65)
})

test.each(['stone', 'oak_fence'])(
  'it finds its way out of a pen of %s that opens away from the goal',
  async (block) => {
    const top = block === 'stone' ? 65 : 64
    const { places, hasArrived } = await journey((testbed) => {
      testbed.fill(block, [4, 64, 7], [4, top, 13])
      for (const z of [7, 13]) testbed.fill(block, [-1, 64, z], [4, top, z])
    })
    expect(hasArrived).toBe(true)
    expect(places.every(({ y }) => y === 64)).toBe(true)
  },
)

test.each([
  ['lava', 63],
  ['air', 50],
])('it goes round a pit of %s', async (block, bottom) => {
  const { places, hasArrived } = await journey((testbed) => testbed.fill(block, [3, bottom, 7], [7, 63, 13]))
  expect(hasArrived).toBe(true)
  expect(places.every(({ y }) => y === 64)).toBe(true)
})

test('it paddles across a river and climbs the bank', async () => {
  const { places, hasArrived } = await journey((testbed) => {
    testbed.fill('water', [3, 58, -30], [7, 62, 50])
    testbed.fill('air', [3, 63, -30], [7, 63, 50])
  })
  expect(hasArrived).toBe(true)
  expect(Math.min(...places.map(({ y }) => y))).toBeGreaterThan(61)
})

test('it falls to the ground', async () => {
  const { places } = await journey(() => {}, { from: [0.5, 90, 10.5] })
  expect(places.at(-1).y).toBe(64)
})

test('a swimmer goes under a ridge, and never leaves the water', async () => {
  const { places, hasArrived, world } = await journey(
    (testbed) => {
      testbed.fill('water', [-2, 55, 9], [12, 63, 12])
      testbed.fill('stone', [5, 58, 9], [5, 63, 12])
    },
    { line: 'minnip', from: [0.5, 62, 10.5], to: { x: 10.5, y: 62, z: 10.5 } },
  )
  expect(hasArrived).toBe(true)
  expect(places.every((place) => isWater(world.blockHolding(place)))).toBe(true)
})

test('a lead creature keeps up with a sprinting trainer, and follows a teleport', async () => {
  const testbed = new Testbed()
  const ada = await testbed.join()
  await testbed.say(ada, '/cs creature @s mossling 5')
  testbed.tick(SECOND)
  const companion = companionOf(ada.player)
  for (let tick = 0; tick < 8 * SECOND; tick++) {
    ada.send('position', { x: tick * 0.28, y: 64, z: 0.5, onGround: true })
    testbed.tick()
  }
  expect(companionOf(ada.player)).toBe(companion)
  expect(distance(companion, ada.player)).toBeLessThan(10)
  await testbed.say(ada, '/cs tp jungle')
  testbed.tick(SECOND)
  expect([...testbed.game.island.mobs].map((mob) => distance(mob, ada.player) < 4)).toEqual([true])
})
