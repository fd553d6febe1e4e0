import { Random } from '../../../src/core/random'
import { SECOND } from '../../../src/core/time'
import { kill } from '../../../src/engine/combat/damage'
import { DEGREES } from '../../../src/engine/entities/entity'
import { STANDING } from '../../../src/engine/entities/player'
import { topOfObstacles } from '../../../src/engine/motion/clearance'
import { guardiansIn } from '../../../src/game/guardians/posts'
import { landingBelow } from '../../../src/game/riding/hull'
import { beatGuardian, FLYER, flying, riding, START, SWIMMER, trainerWith, WALKER } from './support'

const say =
  (line) =>
  ({ testbed, ada }) =>
    testbed.say(ada, line)

test.each([
  ['its mount faints', ({ testbed, mount }) => kill(testbed.game, mount)],
  ['the lead changes', say('/cs creature @s tuftle 3')],
  ['the content is reloaded', ({ testbed: { game } }) => game.reload(game.content, game.layout.data)],
  ['they become a spectator', say('/gamemode spectator')],
  ['they die', say('/kill')],
  ['they ask', say('/cs ride')],
])('a rider in the air is put on the ground when %s', async (_, happen) => {
  const scene = await flying()
  const { vehicle } = scene.player.ride
  await happen(scene)
  scene.testbed.tick(2)
  expect([scene.player.ride, vehicle.passengers, scene.player.position]).toEqual([undefined, [], START])
  expect(scene.ada.harms).not.toContain('fall')
})

test.each([
  ['a logout', ({ testbed, ada }) => testbed.leave(ada)],
  ['a stop', ({ testbed }) => testbed.restart()],
  [
    'a kill of the server',
    ({ testbed }) => {
      testbed.server.save()
      testbed.restart({ how: 'crash' })
    },
  ],
])('after %s in the air, a rider is on the ground below', async (_, happen) => {
  const scene = await flying()
  await scene.steer(SECOND)
  const below = { ...scene.player.position, y: 64 }
  happen(scene)
  expect((await scene.testbed.join()).player.position).toEqual(below)
  expect(below.z).toBeGreaterThan(8)
})

test('over lava, a flyer will not land, and its rider is set down on the shore', async () => {
  const { testbed, player, mount, steer } = await flying()
  testbed.fill('lava', [25, 62, 20], [55, 63, 60])
  await steer(2.5 * SECOND)
  await steer(3 * SECOND, { forward: 0, sneak: true })
  expect([player.ride?.vehicle, player.z > 25]).toEqual([mount, true])
  kill(testbed.game, mount)
  testbed.tick(SECOND)
  expect([player.y, player.z < 20, player.health]).toEqual([64, true, 20])
})

test('a teleport ends the ride where it leads', async () => {
  const { testbed, ada, player } = await flying()
  await testbed.say(ada, '/tp 90.5 64 9.5')
  testbed.tick(SECOND)
  expect([player.ride, player.position]).toEqual([undefined, { x: 90.5, y: 64, z: 9.5 }])
})

test('a ride goes on through an evolution, in a higher seat', async () => {
  const scene = await riding('joltcolt 32')
  const { y } = scene.player
  await scene.testbed.say(scene.ada, '/cs xp @s 20000')
  scene.testbed.tick(2)
  expect([scene.player.ride?.vehicle, scene.mount.profile.form.level]).toEqual([scene.mount, 33])
  expect(scene.player.y - y).toBeCloseTo(1.44 * 0.45)
})

test('a hazard reaches a rider', async () => {
  const { testbed, ada, player } = await trainerWith(WALKER)
  await testbed.say(ada, '/cs tp mangrove_mire')
  testbed.tick(SECOND / 2)
  await testbed.say(ada, '/cs ride')
  testbed.tick(6 * SECOND)
  expect([player.ride, player.effects.has('poison')]).toEqual([expect.anything(), true])
})

test('nobody hovers over a guardian that has them for a foe', async () => {
  const { testbed, ada, player, steer } = await flying()
  while (player.z < 76) await steer(10, { yaw: 25 })
  await steer(SECOND, { forward: 0 })
  const [guardian] = guardiansIn(testbed.game).present
  expect(player.ride).toBeDefined()
  guardian.contributions.set(player.uuid, { damage: 1 })
  testbed.tick()
  expect([player.ride, player.y]).toEqual([undefined, 64])
  expect((await testbed.say(ada, '/cs ride'))[0]).toContain('in a fight')
})

test.each([WALKER, SWIMMER, FLYER])(
  'however a %s is steered over rough ground, its rider ends unhurt and in the open',
  async (creature) => {
    const random = Random.seeded(16).fork(creature)
    const scene = await riding(creature)
    const { testbed, ada, player } = scene
    const blocks = ['stone', 'air', 'water', 'lava', 'oak_fence', 'oak_slab', 'oak_stairs', 'oak_leaves', 'glass_pane']
    beatGuardian(scene, 'frostpeak')
    for (let heap = 0; heap < 40; heap++) {
      const [x, y, z] = [random.int(32, 46), random.int(62, 65), random.int(4, 14)]
      testbed.strips.fill(random.pick(blocks), [x, y, z], [x + 1, y + random.int(0, 2), z + 1])
    }
    // This puts the heaps, which all lie in one chunk, into the loaded world.
    testbed.fill('stone', [32, 0, 0])

    let rides = 0
    for (let leg = 0; leg < 40; leg++) {
      const yaw = Math.atan2(player.x - random.between(32, 48), random.between(4, 16) - player.z) * DEGREES
      await scene.steer(random.int(3, 20), { yaw, pitch: random.between(-60, 60), jump: random.chance(0.2) })
      if (player.ride) rides++

      const place = player.ride?.exit() ?? player
      expect([
        topOfObstacles(player.world, STANDING, place),
        landingBelow(player.world, STANDING, place, 0)?.y,
      ]).toEqual([undefined, place.y])
    }
    expect([rides, ada.harms]).toEqual([40, []])
  },
)
