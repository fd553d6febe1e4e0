import { SECOND } from '../../../src/core/time'
import { riding } from '../../game/riding/support'

const order = (client, ...names) => client.all.map(({ name }) => name).filter((name) => names.includes(name))

test('a rider is unseated before they are told where they stand', async () => {
  const { ada, player, mount, steer } = await riding()
  expect(ada.packets('set_passengers')).toEqual([{ entityId: mount.id, passengers: [player.id] }])
  ada.forget()
  await steer(SECOND)
  await steer(1, { sneak: true })
  expect(order(ada, 'set_passengers', 'attach_entity', 'position')).toEqual([
    'set_passengers',
    'attach_entity',
    'position',
  ])
  expect(ada.packets('set_passengers')).toEqual([{ entityId: mount.id, passengers: [] }])
})

test("a rider sees one row of their mount's hearts, and no saddle that would have their client steer", async () => {
  const { testbed, ada, mount } = await riding()
  mount.health = mount.maxHealth / 4
  await testbed.settle()
  expect(ada.packets('entity_update_attributes').findLast(({ entityId }) => entityId === mount.id).properties).toEqual([
    { key: 'generic.max_health', value: 20, modifiers: [] },
  ])
  expect([ada.metadata(mount.id, 'health'), ada.metadata(mount.id, 'saddle')]).toEqual([5, undefined])
})

test('others see a rider seated whenever they see the rider, however late they come and however far off', async () => {
  const { testbed, player, mount } = await riding()
  const seated = { entityId: mount.id, passengers: [player.id] }
  const bo = await testbed.join('Bo')
  expect(bo.packets('set_passengers')).toEqual([seated])

  await testbed.say(bo, '/tp 400 64 0')
  testbed.tick(SECOND)
  bo.forget()
  // Past the range of creatures, and within that of players.
  await testbed.say(bo, '/tp 120 64 0')
  await testbed.settle()
  testbed.tick(SECOND)
  expect(bo.packets('set_passengers')).toEqual([seated])
  expect(order(bo, 'spawn_entity', 'set_passengers')).toEqual(['spawn_entity', 'spawn_entity', 'set_passengers'])
})

test('a rider who is out of view for a single tick is seated again', async () => {
  const { testbed, player, mount } = await riding()
  const bo = await testbed.join('Bo')
  testbed.tick(SECOND)
  bo.forget()
  // He keeps the chunks to the west of theirs.
  bo.settings = { viewDistance: 2 }
  bo.player.teleport({ x: -40, y: 64, z: 0.5 })
  testbed.tick()
  expect(bo.packets('entity_destroy').flatMap(({ entityIds }) => entityIds)).toContain(mount.id)
  for (const entity of [mount, player]) entity.x -= 16
  testbed.tick()
  expect(order(bo, 'spawn_entity', 'set_passengers')).toEqual(['spawn_entity', 'spawn_entity', 'set_passengers'])
})

test('the inventory key on a horse opens its menu', async () => {
  const { testbed, ada, player } = await riding('joltcolt 26')
  ada.send('entity_action', { actionId: 'open_inventory' })
  await testbed.settle()
  expect([player.ride, ada.packets('open_window').length > 0 && player.window]).toEqual([
    expect.anything(),
    expect.any(Object),
  ])
})
