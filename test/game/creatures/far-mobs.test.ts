import { sumOf } from '../../../src/core/collections'
import { distance } from '../../../src/core/geometry'
import { MINUTE, SECOND } from '../../../src/core/time'
import { damage } from '../../../src/engine/combat/damage'
import { STRIDE } from '../../../src/engine/entities/pacing'
import { fits } from '../../../src/engine/motion/collision'
import { blockState } from '../../../src/minecraft/block-states'
import { Testbed } from '../../support/testbed'

const HOME = [8.5, 64, 8.5]
const FAR = '8 64 48'

/** A player whom no creature takes notice of, from close by or from afar. */
async function scene(place, build = undefined) {
  const testbed = new Testbed()
  testbed.game.island.spawn = { x: 0.5, y: 64, z: -60.5 }
  const ada = await testbed.join()
  await testbed.say(ada, '/gamemode creative')
  await testbed.say(ada, `/tp ${place}`)
  build?.(testbed)
  return { testbed, ada }
}

/** The length of each mob's step in each tick. */
function stepsOf(testbed, mobs, ticks) {
  const steps = mobs.map(() => [])
  for (let tick = 0; tick < ticks; tick++) {
    const before = mobs.map(({ position }) => position)
    testbed.tick()
    mobs.forEach((mob, i) => steps[i].push(distance(mob, before[i])))
  }
  return steps
}

/** One that has seen how far off the player is, and has yet to stroll. */
function settled(testbed, line, at = HOME) {
  const mob = testbed.summon(line, 5, at)
  testbed.tick(SECOND)
  expect(mob.isFar).toBe(true)
  return mob
}

const flood = (testbed) => testbed.fill('water', [-4, 56, -4], [20, 63, 20])
const swimmer = ({ game }) => [...game.content.lines.values()].find(({ habitat }) => habitat === 'water').id

test.each([
  ['walkers', () => 'baabble', 64, undefined],
  ['flyers', () => 'bumblet', 69, undefined],
  ['swimmers', swimmer, 60, flood],
])('far %s cover as much ground as near ones, in a third of the steps', async (_, lineOf, y, build) => {
  const [near, far] = [await scene('8 64 8', build), await scene(FAR, build)].map(({ testbed }) => {
    const mobs = Array.from({ length: 60 }, () => testbed.summon(lineOf(testbed), 5, [8.5, y, 8.5]))
    const steps = stepsOf(testbed, mobs, MINUTE).flat()
    expect(mobs.every((mob) => mob.isAlive && fits(mob.world, mob.size, mob))).toBe(true)
    return { ground: sumOf(steps, (step) => step), count: steps.filter(Boolean).length }
  })
  expect(near.ground).toBeGreaterThan(60 * 20)
  expect(Math.abs(far.ground / near.ground - 1)).toBeLessThan(0.07)
  expect(far.count / near.count).toBeLessThan(0.4)
})

test('a far stroll takes as long as a near one, over a step and round a wall', async () => {
  const build = (testbed) => {
    testbed.fill('stone', [5, 64, 0], [5, 64, 16])
    testbed.fill('stone', [10, 64, 8], [10, 66, 9])
  }
  const goal = { x: 13.5, y: 64, z: 8.5 }
  const [near, far] = [await scene('8 64 12', build), await scene(FAR, build)].map(({ testbed }) => {
    const walker = testbed.summon('baabble', 5, [2.5, 64, 8.5])
    walker.nextStrollAt = Infinity
    testbed.tick(SECOND)
    walker.mover.strollTo(goal, 1.4)
    return testbed.tickUntil(() => distance(walker, goal) < 0.5, MINUTE)
  })
  expect(near).toBeLessThan(15 * SECOND)
  expect(Math.abs(far - near)).toBeLessThan(SECOND / 2)
})

test('long steps are taken in the ticks in which calm moves are sent', async () => {
  const { testbed } = await scene(FAR)
  const walker = settled(testbed, 'baabble')
  walker.mover.strollTo({ x: 0, y: 64, z: 0 }, 1)
  for (let tick = 0; tick < SECOND; tick++) {
    const [[step]] = stepsOf(testbed, [walker], 1)
    expect(step).toBeCloseTo(testbed.game.every(STRIDE, walker) ? STRIDE / SECOND : 0)
  }
})

test('it moves on every tick within half a second of a player coming close', async () => {
  const { testbed, ada } = await scene(FAR)
  const walker = settled(testbed, 'baabble')
  walker.mover.strollTo({ x: 0, y: 64, z: 0 }, 1)
  await testbed.say(ada, '/tp 8 64 20')
  testbed.tick(SECOND / 2)
  for (const step of stepsOf(testbed, [walker], 6)[0]) expect(step).toBeCloseTo(1 / SECOND)
})

test('one that is hit from afar gives chase on every tick', async () => {
  const { testbed, ada } = await scene('8 64 28')
  await testbed.say(ada, '/gamemode survival')
  const walker = settled(testbed, 'baabble')
  damage(testbed.game, walker, 1, { type: 'player_attack', attacker: ada.player })
  expect(stepsOf(testbed, [walker], 6)[0].every((step) => step > 0.1)).toBe(true)
})

test('a resting one is left alone between its thoughts, and yet a push moves it in the next tick', async () => {
  const { testbed } = await scene(FAR)
  const walker = settled(testbed, 'baabble')
  const ticks = jest.spyOn(walker, 'tick')
  testbed.tick(SECOND)
  expect(ticks).toHaveBeenCalledTimes(2)
  testbed.tickUntil(() => testbed.game.every(SECOND / 2, walker), SECOND)
  walker.mover.knockBack({ x: 0, y: 64, z: 8.5 }, 0.5)
  expect(stepsOf(testbed, [walker], 2)[0]).toEqual([expect.closeTo(0.5), expect.closeTo(0.275)])
})

test('it falls at once, and as fast as ever, when its floor is taken', async () => {
  const { testbed } = await scene(FAR, (testbed) => testbed.fill('stone', [8, 79, 8]))
  const walker = settled(testbed, 'baabble', [8.5, 80, 8.5])
  testbed.game.island.writeBlock({ x: 8, y: 79, z: 8 }, blockState('air'))
  stepsOf(testbed, [walker], 5)[0].forEach((step, tick) => expect(step).toBeCloseTo(0.08 * (tick + 1)))
})

test('it floats up as fast as ever', async () => {
  const { testbed } = await scene(FAR, flood)
  const walker = settled(testbed, 'baabble', [8.5, 56, 8.5])
  expect(sumOf(stepsOf(testbed, [walker], 30)[0], (step) => step)).toBeCloseTo(30 * 0.06)
})

test('long steps keep out of lava, and never slip between the corners of a pen', async () => {
  const { testbed } = await scene(FAR, (testbed) => {
    for (let x = -3; x <= 3; x++) {
      for (const z of [3 - Math.abs(x), Math.abs(x) - 3]) testbed.fill('stone', [8 + x, 64, 8 + z], [8 + x, 69, 8 + z])
    }
    testbed.fill('stone', [4, 69, 4], [12, 69, 12])
    testbed.fill('lava', [9, 63, 8])
  })
  const mobs = ['baabble', 'bumblet'].flatMap((line) => Array.from({ length: 10 }, () => testbed.summon(line, 5, HOME)))
  testbed.tick(MINUTE)
  expect(mobs.filter(({ x, z }) => Math.abs(x - 8.5) + Math.abs(z - 8.5) > 3)).toEqual([])
  expect(mobs.filter(({ health, maxHealth }) => health < maxHealth)).toEqual([])
})

test('a far one presses a plate that it walks over, even from the next chunk', async () => {
  const { testbed } = await scene(FAR)
  const [plate, up] = [{ x: 16, y: 64, z: 8 }, blockState('oak_pressure_plate[powered=false]')]
  const { island } = testbed.game
  island.writeBlock(plate, up)
  const walker = settled(testbed, 'baabble', [14.5, 64, 8.5])
  expect(island.blockHolding(plate)).toBe(up)
  walker.mover.strollTo({ x: 20, y: 64, z: 8.5 }, 0.5)
  walker.nextStrollAt = Infinity
  expect(testbed.tickUntil(() => island.blockHolding(plate) !== up, 5 * SECOND)).toBeLessThan(Infinity)
  expect(walker.x).toBeLessThan(16)
})
