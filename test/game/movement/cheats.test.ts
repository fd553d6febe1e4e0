import { flatDistance, lerp, offset } from '../../../src/core/geometry'
import { Random } from '../../../src/core/random'
import { SECOND } from '../../../src/core/time'
import { middleOf, tileHolding } from '../../../src/world/dungeon/floor'
import { buildingSite } from '../../support/building'
import { raid, standOn } from '../../support/raiding'
import { Testbed } from '../../support/testbed'

/** Makes a step a tick from wherever the server has put the player, and accepts each correction. */
function press(testbed, client, steps, { onGround = true } = {}) {
  const { player, session } = client
  const before = player.teleports
  const visited = steps.map((step) => {
    client.send('position', { ...offset(player, ...step), onGround })
    testbed.tick()
    session.confirmTeleport(player.teleports)
    return player.position
  })
  const furthest = (axis) => Math.max(...visited.map((at) => at[axis]))
  return { visited, furthest, corrections: player.teleports - before }
}

const times = (count, step) => Array(count).fill(step)

describe.each([
  'stone',
  'glass_pane[north=true,south=true]',
  'oak_door[facing=east]',
  'iron_bars[north=true,south=true]',
])('a wall of %s', (block) => {
  test.each([0.05, 0.3, 3])('stops steps of %d', async (step) => {
    const { testbed, ada } = await buildingSite()
    testbed.fill(block, [42, 64, 4], [42, 66, 12])
    const { furthest } = press(testbed, ada, times(60, [step, 0, 0]))
    expect(furthest('x')).toBeLessThan(42.5)
    expect(ada.packets('position').at(-1).x).toBe(ada.player.x)
  })
})

test('there is no way between blocks that meet at a corner, nor through a floor or a roof', async () => {
  const { testbed, ada, player } = await buildingSite()
  testbed.fill('stone', [41, 64, 8], [41, 66, 8])
  testbed.fill('stone', [40, 64, 9], [40, 66, 9])
  testbed.fill('air', [40, 61, 8], [40, 62, 8])
  testbed.fill('oak_trapdoor', [40, 65, 8])
  const { corrections } = press(testbed, ada, [
    [1, 0, 1],
    [0, -3, 0],
    [0, 1.1875, 0],
  ])
  expect([corrections, player.position]).toEqual([3, { x: 40.5, y: 64, z: 8.5 }])
})

test('someone who has been built in can walk out, and no further', async () => {
  const { testbed, ada } = await buildingSite()
  for (const x of [40, 42]) testbed.fill('stone', [x, 64, 8], [x, 66, 8])
  expect(press(testbed, ada, times(20, [0.25, 0, 0])).furthest('x')).toBe(41.75)
})

test('a claim to have dug a block opens no way before its time', async () => {
  const { testbed, ada, sendDig, player } = await buildingSite()
  testbed.fill('obsidian', [41, 64, 8], [41, 66, 8])
  for (const status of [0, 2]) sendDig(status, [41, 64, 8])
  press(testbed, ada, times(20, [1, 0, 0]))
  expect(player.x).toBe(40.5)
})

describe('nobody flies', () => {
  test('up', async () => {
    const { testbed, ada } = await buildingSite()
    expect(press(testbed, ada, times(100, [0, 0.2, 0])).furthest('y')).toBeLessThan(66)
  })

  test('up a wall that they press into', async () => {
    const { testbed, ada } = await buildingSite()
    testbed.fill('stone', [41, 64, 8], [41, 74, 8])
    expect(press(testbed, ada, [[0.24, 0, 0], ...times(20, [0, 1, 0])]).furthest('y')).toBeLessThan(65.5)
  })

  test('up by being pulled back from a wall in mid-air', async () => {
    const { testbed, ada } = await buildingSite()
    testbed.fill('stone', [42, 64, 8], [42, 74, 8])
    const rung = [
      [0, 1, 0],
      [3, 0, 0],
    ]
    expect(press(testbed, ada, times(10, rung).flat()).furthest('y')).toBeLessThan(65.5)
  })

  test('up by logging out at the top of each jump', async () => {
    const { testbed, ada } = await buildingSite()
    press(testbed, ada, [[0, 1.2, 0]], { onGround: false })
    expect(ada.player.y).toBe(65.2)
    testbed.leave(ada)
    expect((await testbed.join()).player.y).toBe(64)
  })

  test('over a chasm', async () => {
    const { testbed, ada } = await buildingSite()
    testbed.fill('air', [41, 50, 8], [63, 63, 8])
    expect(press(testbed, ada, times(100, [0.6, 0, 0])).furthest('x')).toBeLessThan(56)
  })

  test('but in creative', async () => {
    const { testbed, ada } = await buildingSite()
    await testbed.say(ada, '/gamemode creative')
    expect(press(testbed, ada, times(20, [2, 1, 0]))).toMatchObject({ corrections: 0 })
  })
})

test.each([true, false])('a fall hurts one who always says onGround %s', async (onGround) => {
  const { testbed, ada, player } = await buildingSite()
  await testbed.say(ada, '/tp 40.5 74 8.5')
  press(testbed, ada, times(10, [0, -1, 0]), { onGround })
  expect([ada.harms, player.health]).toEqual([['fall'], 13])
})

describe('speed', () => {
  test.each([
    [9, 1],
    [2, 10],
  ])('strides of %d blocks are corrected within %d', async (stride, count) => {
    const { testbed, ada } = await buildingSite()
    expect(press(testbed, ada, times(count, [stride, 0, 0])).corrections).toBeGreaterThan(0)
  })

  test('ten honest strides a tick gain little, and are corrected once no lag could explain them', async () => {
    const { testbed, ada, player } = await buildingSite()
    const [start, before] = [player.position, player.teleports]
    let ticks = 0
    for (; player.teleports === before && ticks < 10 * SECOND; ticks++, testbed.tick())
      for (let i = 0; i < 10; i++)
        ada.send('position', { ...offset(start, 0, 0, (ticks * 10 + i) * 0.3), onGround: true })
    expect(ticks).toBeLessThan(5 * SECOND)
    expect(flatDistance(start, player)).toBeLessThanOrEqual(8 + 0.7 * ticks)
  })

  test('a dash across the mire after half a minute of silence still poisons', async () => {
    const testbed = new Testbed()
    const ada = await testbed.join()
    const mire = testbed.strips.middleOf(testbed.game.content.zones.find(({ hazard }) => hazard?.kind === 'poison').id)
    await testbed.say(ada, `/tp ${mire.x - 132} 64 0.5`)
    testbed.tick(30 * SECOND)
    for (let step = 0; step <= 70; step++)
      ada.send('position', { x: lerp(mire.x - 131.5, mire.x - 61.5, step / 70), y: 64, z: 0.5, onGround: true })
    expect(testbed.tickUntil(() => ada.player.x >= mire.x - 62, 10 * SECOND)).toBeLessThan(Infinity)
    expect(ada.player.effects.has('poison')).toBe(true)
  })
})

test('no run of steps, hops and lunges gets into a locked vault', async () => {
  const { testbed, ada, floor } = await raid({ floor: '0 3 7' })
  const { box, gate } = floor.plan.map.vault
  const [x0, z0, x1, z1] = box
  const isWithin = ([x, z], margin) => x >= x0 + margin && x <= x1 - margin && z >= z0 + margin && z <= z1 - margin
  const doorsteps = [-1, 1].flatMap((step) => [
    [gate[0] + step, gate[1]],
    [gate[0], gate[1] + step],
  ])
  await standOn(
    testbed,
    ada,
    doorsteps.find((tile) => !isWithin(tile, 0)),
  )
  const [goal, random] = [middleOf([(x0 + x1) / 2, (z0 + z1) / 2]), Random.seeded(1)]
  let corrections = 0
  for (let attempt = 0; attempt < 1500; attempt++) {
    const { player } = ada
    const share = random.pick([0.05, 0.3, 1, 5]) / flatDistance(player, goal)
    const [aside, rise] = [random.int(-5, 5) / 10, random.pick([-1, 0, 0, 0.4, 1, 1.5, 6])]
    const step = [(goal.x - player.x) * share + aside, rise, (goal.z - player.z) * share - aside]
    corrections += press(testbed, ada, [step]).corrections
    expect(isWithin(tileHolding(player), 1)).toBe(false)
  }
  expect(corrections).toBeGreaterThan(500)
})

test('nor does a drop from above it', async () => {
  const { testbed, ada, floor } = await raid({ floor: '0 3 7' })
  const [x0, z0, x1, z1] = floor.plan.map.vault.box
  ada.player.teleport(offset(middleOf([(x0 + x1) / 2, (z0 + z1) / 2]), 0, 10, 0))
  await testbed.settle()
  press(testbed, ada, times(10, [0, -1, 0]))
  expect(ada.player.y).toBe(71)
})
