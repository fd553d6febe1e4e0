import { SECOND } from '../../../src/core/time'
import { sendIn } from '../../../src/game/creatures/orders'
import { click } from '../../support/testbed'
import { FLYER, riding, START, trainerWith, WALKER } from './support'

test('a right click mounts a large form, and opens the menu of a small one, or for one who sneaks', async () => {
  const small = await trainerWith('baabble 11')
  await small.rightClick()
  expect([small.player.ride, small.player.window]).toEqual([undefined, expect.anything()])
  expect((await small.testbed.say(small.ada, '/cs ride'))[0]).toContain('too small')

  const { ada, player, rightClick, testbed } = await trainerWith(WALKER)
  ada.send('entity_action', { actionId: 'start_sneaking' })
  await rightClick()
  expect(player.ride).toBeUndefined()
  click(
    ada,
    player.window.slots.findIndex(({ button }) => button?.icon === 'saddle'),
  )
  await testbed.settle()
  expect([player.ride, player.window]).toEqual([expect.anything(), undefined])
  await testbed.say(ada, '/cs ride')
  expect([player.ride, player.position]).toEqual([undefined, START])
})

test('each hint is given once, even over a restart', async () => {
  const { testbed, ada } = await trainerWith(FLYER)
  testbed.tick(3 * SECOND)
  expect(ada.chat.filter((line) => /large enough|To fly, beat the guardian of/.test(line))).toHaveLength(2)
  testbed.restart()
  const again = await testbed.join()
  testbed.tick(3 * SECOND)
  expect(again.chat.join()).not.toContain('large enough')
})

test('mounting breaks no fall', async () => {
  const { testbed, ada, player } = await trainerWith(WALKER)
  await testbed.say(ada, '/tp 40.5 74 0.5')
  for (const y of [72, 70, 68, 66, 64.3]) ada.send('position', { ...START, y, onGround: false })
  expect((await testbed.say(ada, '/cs ride'))[0]).toContain('standing or swimming')
  ada.send('position', { ...START, onGround: true })
  await testbed.settle()
  expect(player.health).toBe(13)
})

test('a mount on the far side of a wall comes to its rider', async () => {
  const { testbed, player, mount, rightClick } = await trainerWith(WALKER)
  testbed.fill('glass', [42, 64, -8], [42, 70, 8])
  mount.mover.jumpTo({ x: 44, y: 64, z: 0.5 })
  await rightClick()
  expect([player.ride?.vehicle, player.x]).toEqual([mount, START.x])
})

test.each([
  ['under a low roof', 'no room', ({ testbed }) => testbed.fill('stone', [35, 66, -5], [45, 66, 5])],
  ['just after a blow', 'in a fight', ({ player, testbed }) => (player.lastFoughtAt = testbed.game.now)],
  [
    'when a listener refuses',
    'Not here',
    ({ testbed }) => testbed.game.events.before('mount', (act) => act.cancel('Not here')),
  ],
  [
    'in a stage',
    'cannot ride in a raid',
    async ({ testbed, ada, player }) => {
      await testbed.say(ada, '/cs stage meadow easy')
      while (player.world === testbed.game.island) await testbed.settle().then(() => testbed.tick())
      await testbed.settle()
      testbed.tick(SECOND)
    },
  ],
])('nobody mounts %s', async (_, reason, arrange) => {
  const scene = await trainerWith(WALKER)
  await arrange(scene)
  expect((await scene.testbed.say(scene.ada, '/cs ride')).join()).toContain(reason)
  expect(scene.player.ride).toBeUndefined()
})

test.each([
  ['strikes', ({ ada }, foe) => ada.send('use_entity', { target: foe.id, mouse: 1 })],
  ['gives an order', ({ testbed, player }, foe) => sendIn(testbed.game, player, foe)],
])('a rider who %s is set down, and their creature fights', async (_, act) => {
  const scene = await riding()
  const { testbed, player, mount } = scene
  const foe = testbed.summon('moolet', 12, [40.5, 64, 3])
  act(scene, foe)
  testbed.tick(3)
  expect([player.ride, player.y, mount.target]).toEqual([undefined, 64, foe])
})
