import { SECOND } from '../../../src/core/time'
import { chunkKey } from '../../../src/world/terrain'
import { beatGuardian, FLYER, flying, riding, START, SWIMMER, WALKER } from './support'

const across = (block, [low, high], z, far = z) => [block, [25, low, z], [55, high, far]]

test('a mount goes where its rider looks, at the speed of the rules, and left is left', async () => {
  const { testbed, player, mount, steer } = await riding()
  await steer(SECOND, { yaw: -90 })
  const { x } = player
  await steer(SECOND, { yaw: -90 })
  expect(player.x - x).toBeCloseTo(0.98 * testbed.game.rules.riding.walker.land * mount.profile.pace, 1)
  expect([player.z, mount.yaw, mount.y]).toEqual([expect.closeTo(START.z), -90, 64])
  await steer(SECOND, { yaw: -90, forward: 0, left: 1 })
  expect(player.z).toBeLessThan(-3)
})

test('no packet moves a rider faster, or out of the seat, and a silent one comes to a halt', async () => {
  const { testbed, ada, player, mount } = await riding()
  for (let packet = 0; packet < 8; packet++) {
    ada.send('steer_vehicle', { forward: 1000, sideways: 0, jump: 0 })
    ada.send('position', { x: 60, y: 90, z: 0, onGround: true })
  }
  testbed.tick(5 * SECOND)
  expect(player.z).toBeLessThan(2.2 * testbed.game.rules.riding.walker.land * mount.profile.pace)
  expect([player.x, player.z]).toEqual([START.x, mount.z])

  ada.send('steer_vehicle', { forward: NaN, sideways: 0, jump: 0 })
  testbed.tick()
  expect([ada.hasEnded, player.x]).toEqual([true, START.x])
})

test.each([
  ['a wall of two', across('stone', [64, 65], 5)],
  ['a fence', across('oak_fence', [64, 64], 5)],
  ['panes', across('glass_pane[east=true,west=true]', [64, 66], 5)],
  ['open trapdoors', across('oak_trapdoor[open=true]', [64, 66], 5)],
  ['a hedge', across('oak_leaves', [64, 65], 5)],
  ['a gap that is one block high', across('stone', [65, 70], 5)],
  ['a gap that is one block wide', across('stone', [64, 70], 5), ['air', [40, 64, 5], [40, 70, 5]]],
  ['lava', across('lava', [63, 63], 6, 9)],
  ['a cliff', across('air', [50, 63], 5, 20)],
])('a mount stops at %s, and sets its rider down on this side', async (_, ...fills) => {
  const { testbed, ada, player, steer } = await riding()
  for (const fill of fills) testbed.fill(...fill)
  await steer(3 * SECOND, { jump: true })
  await steer(1, { sneak: true })
  expect(player).toMatchObject({ ride: undefined, y: 64, health: 20 })
  expect(player.z).toBeGreaterThan(3)
  expect(player.z).toBeLessThan(5.6)
  expect(JSON.stringify(ada.packets('system_chat'))).toContain('cannot go that way')
})

test('a mount climbs steps, brushes under leaves, and takes a drop with no harm', async () => {
  const { testbed, player, mount, steer } = await riding()
  testbed.fill(...across('oak_leaves', [66, 68], 2, 3))
  for (let step = 0; step < 5; step++) testbed.fill(...across('stone', [64, 64 + step], 6 + step))
  await steer(3 * SECOND)
  expect(player.z).toBeGreaterThan(15)
  expect([mount.y, player.health]).toEqual([64, 20])
})

test('a walker paddles, a swimmer races and dives, and both climb out', async () => {
  const crossed = async (creature) => {
    const scene = await riding(creature)
    scene.testbed.fill(...across('water', [54, 63], 2, 30))
    while (scene.player.z < 8) await scene.steer(1)
    await scene.steer(SECOND, { forward: 0 })
    expect(scene.player.eyes.y).toBeGreaterThan(64.3)
    const { z } = scene.player
    await scene.steer(SECOND, { pitch: 45 })
    const outcome = { covered: scene.player.z - z, y: scene.mount.y }
    await scene.steer(10 * SECOND, { pitch: -45 })
    expect([scene.player.z > 32, scene.mount.y]).toEqual([true, 64])
    return outcome
  }
  const [walker, swimmer] = [await crossed(WALKER), await crossed(SWIMMER)]
  expect(swimmer.covered).toBeGreaterThan(3 * walker.covered)
  expect([walker.y > 63, swimmer.y < 60]).toEqual([true, true])
})

test('a fish carries on from the land into the water, in its other body', async () => {
  const scene = await riding('chillgill 41')
  scene.testbed.fill(...across('water', [54, 63], 2, 60))
  await scene.steer(3 * SECOND)
  expect(scene.player.ride.vehicle.profile.model).toBe('salmon')
  expect(scene.ada.packets('set_passengers').at(-1)).toEqual({
    entityId: scene.mount.id,
    passengers: [scene.player.id],
  })
})

test('flight opens with a late guardian, and not with an early one', async () => {
  const scene = await riding(FLYER)
  beatGuardian(scene, 'southwold')
  await scene.steer(SECOND, { jump: true })
  expect([scene.mount.y, scene.player.z > 3]).toEqual([64, true])
  beatGuardian(scene, 'northwood')
  await scene.steer(SECOND, { jump: true })
  expect(scene.mount.y).toBeGreaterThan(72)
})

test('sneaking in the air lands first', async () => {
  const { player, steer } = await flying()
  await steer(5, { forward: 0, sneak: true })
  expect(player.ride).toBeDefined()
  await steer(3 * SECOND, { forward: 0, sneak: true })
  expect(player).toMatchObject({ ride: undefined, y: 64, health: 20 })
})

test('a flyer stops at the world border, and short of land that has not loaded', async () => {
  const { testbed, player, steer } = await flying()
  const { border, island } = testbed.game
  island.columns.delete(chunkKey(2, 2))
  await steer(3 * SECOND)
  expect(Math.floor(player.z)).toBe(15)

  border.radius = border.centre.x - 30
  await steer(2 * SECOND, { yaw: 90 })
  expect(Math.floor(player.x)).toBe(30)
})
