import { distance } from '../../../src/core/geometry'
import { SECOND } from '../../../src/core/time'
import { flying, riding } from '../../game/riding/support'
import { Replay } from '../../support/replay'
import { hit, shipped, Testbed } from '../../support/testbed'

const LIMITS = { near: 0.5, far: 2 }

/** Replays every tick from now on, and notes the worst error of any creature on any of these clients. */
function watch(testbed, ...clients) {
  const replays = clients.map((client) => new Replay(client))
  const worst = { near: 0, far: 0 }
  const samples = { near: 0, far: 0 }
  const runOnce = testbed.server.ticks.runOnce.bind(testbed.server.ticks)
  jest.spyOn(testbed.server.ticks, 'runOnce').mockImplementation(() => {
    runOnce()
    for (const replay of replays) {
      replay.tick()
      const { player } = replay.client
      for (const mob of player.world.mobs) {
        const drawn = replay.drawn.get(mob.id)
        if (!drawn) continue
        const band = distance(mob, player) <= 16 ? 'near' : 'far'
        worst[band] = Math.max(worst[band], distance(drawn, mob))
        samples[band]++
      }
    }
  })
  return { replays, worst, samples }
}

function expectWithinLimits({ worst }) {
  expect(worst.near).toBeLessThanOrEqual(LIMITS.near)
  expect(worst.far).toBeLessThanOrEqual(LIMITS.far)
}

/** It goes wherever the test puts it. */
function puppet(testbed, [x, y, z]) {
  const mob = testbed.summon('mossling', 5, [0, 64, 0])
  mob.moveTo({ x, y, z })
  mob.tick = () => testbed.game.island.mobs.place(mob)
  return mob
}

const linesOf = (habitat) => [...shipped.lines.values()].filter((line) => line.habitat === habitat).map(({ id }) => id)

test('creatures that wander, climb, fall, swim and fly are drawn where they are, as a player walks among them', async () => {
  const testbed = new Testbed()
  const [ada, bob] = [await testbed.join(), await testbed.join('Bob')]
  await testbed.say(ada, '/gamemode creative @a')
  for (let x = 4; x < 64; x += 6) testbed.fill('stone', [x, 64, 4], [x + 2, 64 + (x % 4) / 2, 12])
  testbed.fill('water', [0, 58, -14], [64, 63, -4])
  for (let i = 0; i < 12; i++) {
    testbed.summon(linesOf('land')[i], 5, [5 * i + 0.5, 70, 8.5])
    testbed.summon(linesOf('water')[i % 3], 5, [5 * i + 0.5, 60, -8.5])
    testbed.summon(linesOf('air')[i % 3], 5, [5 * i + 0.5, 72, 0.5])
  }
  testbed.tick(2)
  const seen = watch(testbed, ada, bob)
  for (let tick = 0; tick < 15 * SECOND; tick++) {
    ada.send('position', { x: 0.5 + tick / 5, y: 64, z: 0.5, onGround: true })
    testbed.tick()
  }
  expect(ada.player.x).toBeGreaterThan(59)
  expectWithinLimits(seen)
  expect(Math.min(seen.samples.near, seen.samples.far)).toBeGreaterThan(2000)
  expect(Math.min(seen.worst.near, seen.worst.far)).toBeGreaterThan(0.2)
})

test('so is a creature in a fight, which is sent on every tick', async () => {
  const testbed = new Testbed()
  const ada = await testbed.join()
  await testbed.say(ada, '/tp @s 40.5 64 0.5')
  await testbed.say(ada, '/cs creature @s baabble 12')
  ada.player.effects.set('resistance', { amplifier: 4, until: Infinity })
  const foe = testbed.summon('tuftle', 30, [42.5, 64, 0.5])
  testbed.tick(SECOND)
  const seen = watch(testbed, ada)
  for (let blow = 0; blow < 8; blow++, testbed.tick(15)) hit(ada, foe)
  expect(foe.target).toBeDefined()
  expectWithinLimits(seen)

  foe.tick = () => (foe.x += 0.01)
  ada.forget()
  testbed.tick(9)
  expect(ada.packets('rel_entity_move').filter(({ entityId }) => entityId === foe.id)).toHaveLength(9)
})

test.each([
  ['runs', riding],
  ['flies', flying],
])('so is a mount that %s, turns and stops', async (_, mountUp) => {
  const { testbed, ada, mount, steer } = await mountUp()
  const seen = watch(testbed, ada)
  // The replay starts from rest.
  await steer(SECOND, { forward: 0 })
  seen.worst.near = 0
  for (const yaw of [0, 90, -90]) await steer(SECOND, { yaw, pitch: 10 })
  await steer(SECOND, { forward: 0 })
  expectWithinLimits(seen)
  expect(seen.worst.near).toBeGreaterThan(0.4)
  expect(distance(seen.replays[0].drawn.get(mount.id), mount)).toBeLessThan(0.01)
})

test.each([0.1, 0.24, 0.5, 1, 2.9])('so is one that darts in and out of view at %d blocks a tick', async (speed) => {
  const testbed = new Testbed()
  const [ada, bob] = [await testbed.join(), await testbed.join('Bob')]
  await testbed.say(bob, '/tp @s -70 64 0')
  const mob = puppet(testbed, [-4, 64, 3])
  testbed.tick(SECOND)
  const seen = watch(testbed, ada, bob)
  for (const way of [1, -1, 0, 1, 0]) for (let tick = 0; tick < 31; tick++, testbed.tick()) mob.x += way * speed
  expectWithinLimits(seen)
  expect(seen.samples.near).toBeGreaterThan(30)
})

describe('at the edge of a short view, past which a client moves nothing', () => {
  /** Ada's last chunk ends here. Bob stands beyond it, and sees both sides. */
  const EDGE = 64

  async function atTheEdge(x) {
    const testbed = new Testbed()
    const [ada, bob] = [await testbed.join(), await testbed.join('Bob')]
    ada.settings = { viewDistance: 2 }
    await testbed.say(ada, '/tp @s 500 64 0')
    await testbed.say(ada, '/tp @s 0.5 64 0.5')
    await testbed.say(bob, `/tp @s ${EDGE + 30} 64 0`)
    const mob = puppet(testbed, [x, 64, 3])
    testbed.tick(SECOND)
    const seen = watch(testbed, ada)
    const walk = (blocks, speed) => {
      for (let tick = 0; tick < Math.abs(blocks) / speed; tick++, testbed.tick()) mob.x += Math.sign(blocks) * speed
    }
    const expectDrawnWhereItIs = () => {
      testbed.tick(SECOND)
      expect(seen.replays[0].drawn.get(mob.id).x).toBeCloseTo(mob.x)
      expectWithinLimits(seen)
    }
    return { testbed, ada, walk, expectDrawnWhereItIs }
  }

  test('a creature that steps out and back is not left standing there', async () => {
    const { testbed, walk, expectDrawnWhereItIs } = await atTheEdge(EDGE - 1)
    walk(1.5, 0.1)
    testbed.tick(SECOND)
    walk(-20, 0.2)
    expectDrawnWhereItIs()
  })

  test.each([0.2, 0.3, 0.4, 1, 2.5])('nor is one that comes in at %d blocks a tick', async (speed) => {
    const { testbed, walk, expectDrawnWhereItIs } = await atTheEdge(EDGE + 10.05)
    // Once on each beat.
    for (let pause = 0; pause < 3; pause++) {
      walk(-20, speed)
      expectDrawnWhereItIs()
      walk(20, speed)
      testbed.tick(SECOND + pause)
    }
  })

  test('nor is one that comes in by a hair', async () => {
    const { walk, expectDrawnWhereItIs } = await atTheEdge(EDGE + 0.09999)
    walk(-10, 0.1)
    expectDrawnWhereItIs()
  })

  test('nor is one whose chunk is taken away just before it leaves it', async () => {
    const { testbed, ada, walk, expectDrawnWhereItIs } = await atTheEdge(EDGE + 1)
    await testbed.say(ada, '/tp @s 16.5 64 0.5')
    await testbed.say(ada, '/tp @s 0.1 64 0.5')
    expectDrawnWhereItIs()
    // Just after her cells were chosen, and with no new chunk to have them chosen again.
    jest.spyOn(ada.session.out, 'isCongested', 'get').mockReturnValue(true)
    testbed.tickUntil(() => (ada.session.networkTicks + ada.entityId) % SECOND === 0, SECOND)
    ada.send('position', { x: -0.1, y: 64, z: 0.5, onGround: true })
    testbed.tick()
    expect(ada.packets('unload_chunk').slice(-20)).toContainEqual({ chunkX: EDGE / 16, chunkZ: 0 })
    walk(-10, 0.2)
    expectDrawnWhereItIs()
  })
})

test('a player who is teleported into view appears where they are, on either of their two ticks', async () => {
  const testbed = new Testbed()
  const [ada, bob, cy] = [await testbed.join(), await testbed.join('Bob'), await testbed.join('Cy')]
  await testbed.say(cy, '/tp @s 90 64 0')
  for (const beat of [0, 1]) {
    await testbed.say(bob, '/tp @s 180 64 0')
    testbed.tickUntil(() => testbed.game.now % 2 === beat, 2)
    testbed.tick(SECOND)
    ada.forget()
    bob.player.teleport({ x: 5, y: 64, z: 5 })
    testbed.tick()
    expect(ada.packets('spawn_entity')).toMatchObject([{ entityId: bob.entityId, x: 5, z: 5 }])
  }
})

test('a creature that is teleported glides to its new place in three ticks, as in vanilla, and never past it', async () => {
  const testbed = new Testbed()
  const ada = await testbed.join()
  const mob = puppet(testbed, [12, 64, 3])
  testbed.tick(SECOND)
  const [replay] = watch(testbed, ada).replays
  mob.x = 0
  const path = [1, 2, 3, 4].map(() => (testbed.tick(), replay.drawn.get(mob.id).x))
  expect(path).toEqual([8, 4, 0, 0])
})

test('a client has each creature in range just once, hears of no other, and is never sent its own moves', async () => {
  const testbed = new Testbed()
  const [ada, bob] = [await testbed.join(), await testbed.join('Bob')]
  const mobs = Array.from({ length: 20 }, (_, i) => puppet(testbed, [10 * i - 100, 64, i]))
  const { replays } = watch(testbed, ada, bob)
  for (let tick = 0; tick < 10 * SECOND; tick++, testbed.tick()) {
    mobs.forEach((mob, i) => (mob.x += Math.sin(i + tick / 20)))
    if (tick % 50 === 25) mobs.pop().remove()
    if (tick === 100) await testbed.say(bob, '/tp @s 30 64 0')
    ada.send('position', { x: 0.5 + Math.sin(tick / 10), y: 64, z: 0.5, onGround: true })
  }
  for (const { client, drawn } of replays) {
    const idsWithin = (range) => mobs.filter((mob) => distance(mob, client.player) <= range).map(({ id }) => id)
    expect([...drawn.keys()]).toEqual(expect.arrayContaining(idsWithin(60)))
    expect([ada.entityId, bob.entityId, ...idsWithin(100)]).toEqual(expect.arrayContaining([...drawn.keys()]))
  }
})

test('nothing is sent of a creature that stands still', async () => {
  const testbed = new Testbed()
  const ada = await testbed.join()
  const mob = puppet(testbed, [5, 64, 5])
  testbed.tick(SECOND)
  ada.forget()
  testbed.tick(3 * SECOND)
  expect(ada.all.filter(({ params }) => params.entityId === mob.id)).toEqual([])
})
