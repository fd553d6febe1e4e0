import { groundItemsIn } from '../../../src/engine/items/ground-item'
import { registry } from '../../../src/minecraft/registry'
import { home } from './support'

const [WALL, FRONT] = [
  [40, 64, 8],
  [41, 64, 8],
]

async function withFrame({ isClaimed = false, wall = WALL } = {}) {
  const scene = await home({ isClaimed })
  const { plot, ada } = scene
  scene.set('oak_planks', wall)
  scene.apply(ada, 'item_frame', wall, 'east')
  plot.give(ada, 'diamond', 2)
  plot.handle(ada, 'interact', plot.frames[0], 'diamond')
  return scene
}
const heldIn = (plot) => plot.frames.map(({ state }) => state.held?.item)

test('a frame is hung, filled, turned, kept through a kill, emptied and taken down', async () => {
  const { plot, testbed, ada, apply } = await withFrame()
  apply(ada, 'glow_item_frame', WALL, 'east')
  for (let turn = 0; turn < 11; turn++) plot.handle(ada, 'interact', plot.frames[0], 'diamond')
  testbed.server.save()
  testbed.restart({ how: 'crash' })
  const [back] = await plot.join('Ada')
  testbed.tick(40)
  expect(plot.ownedBy(back)).toEqual({ diamond: 1, glow_item_frame: 1 })

  const [frame] = plot.frames
  const about = (name) => plot.clients.Ada.packets(name).filter(({ entityId }) => entityId === frame.id)
  const [spawn] = about('spawn_entity')
  expect([spawn.type, spawn.objectData, ...[spawn.x, spawn.y, spawn.z].map(Math.floor)]).toEqual([60, 5, ...FRONT])
  expect(about('entity_metadata').flatMap(({ metadata }) => metadata)).toEqual(
    expect.arrayContaining([
      { key: 8, type: 'item_stack', value: expect.objectContaining({ itemId: registry.itemsByName.diamond.id }) },
      { key: 9, type: 'int', value: 3 },
    ]),
  )
  plot.handle(back, 'attack', frame)
  expect([heldIn(plot), plot.ground]).toEqual([[undefined], { diamond: 1 }])
  plot.handle(back, 'attack', frame)
  expect([heldIn(plot), plot.ground]).toEqual([[], { diamond: 1, item_frame: 1 }])
})

test('a crossbow keeps its arrow in a frame, through a kill', async () => {
  const { plot, testbed, ada } = await withFrame()
  const crossbow = { item: 'crossbow', count: 1, loaded: 'arrow' }
  plot.handle(ada, 'attack', plot.frames[0])
  ada.inventory.add(crossbow, testbed.game.content.items)
  plot.handle(ada, 'interact', plot.frames[0], 'crossbow')
  testbed.server.save()
  testbed.restart({ how: 'crash' })
  const [back] = await plot.join('Ada')
  plot.handle(back, 'attack', plot.frames[0])
  expect([...groundItemsIn(testbed.game.island)].at(-1).stack).toEqual(crossbow)
})

test.each([
  ['its wall', (plot, bob) => plot.dig(bob, WALL)],
  ['its room', (plot, bob) => plot.build(bob, 'stone', FRONT)],
])('it falls when it loses %s, and a rollback hangs it again', async (_, grief) => {
  const { plot, bob } = await withFrame()
  grief(plot, bob)
  expect([heldIn(plot), plot.ground]).toEqual([[], expect.objectContaining({ diamond: 1, item_frame: 1 })])
  expect((await plot.run('cs history block 41 64 8')).join()).toMatch(/Bob took down Item Frame.*Bob took Diamond from/)
  await plot.run('cs rollback Bob 1h')
  expect([heldIn(plot), plot.ground, plot.nameAt(WALL), plot.nameAt(FRONT)]).toEqual([
    ['diamond'],
    {},
    'oak_planks',
    'air',
  ])
})

test('in a claim a stranger cannot turn it, empty it, hang another, or bring it down from outside', async () => {
  const wall = [39, 64, 8]
  const { plot, bob, apply } = await withFrame({ isClaimed: true, wall })
  for (const click of ['interact', 'attack']) plot.handle(bob, click, plot.frames[0])
  apply(bob, 'item_frame', [42, 63, 8])
  plot.dig(bob, wall)
  expect([plot.nameAt(wall), heldIn(plot), plot.frames[0].state.rotation]).toEqual(['air', ['diamond'], 0])
})

test("a rollback does not hand the owner's item to someone who once put a like one there", async () => {
  const { plot, ada, bob } = await withFrame()
  const [frame] = plot.frames
  plot.handle(ada, 'attack', frame)
  plot.give(bob, 'diamond')
  plot.handle(bob, 'interact', frame, 'diamond')
  plot.handle(bob, 'attack', frame)
  plot.handle(ada, 'interact', frame, 'diamond')
  await plot.run('cs rollback Bob 1h')
  expect([heldIn(plot), plot.ownedBy(bob)]).toEqual([['diamond'], {}])
})

test('nor does it fall when a button that the stranger left in place of its wall springs back', async () => {
  const wall = [39, 64, 8]
  const { plot, testbed, bob, apply } = await withFrame({ isClaimed: true, wall })
  plot.dig(bob, wall)
  apply(bob, 'stone_button', [39, 63, 8])
  plot.use(bob, wall)
  expect(plot.stateAt(wall)).toContain('powered=true')
  testbed.tick(30)
  expect([plot.stateAt(wall), heldIn(plot)]).toEqual([expect.stringContaining('powered=false'), ['diamond']])
})
