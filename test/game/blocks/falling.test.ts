import { propsIn } from '../../../src/engine/entities/prop'
import { setBlock } from '../../../src/engine/world/set-block'
import { makeClaim } from '../../../src/game/claims/property'
import { blockState } from '../../../src/minecraft/block-states'
import { registry } from '../../../src/minecraft/registry'
import { point } from '../history/support'
import { home } from '../homes/support'

afterEach(() => jest.restoreAllMocks())

/** Some of a block, on a shelf at y 70, over whatever stands at y 64. */
async function shelf(block, { over = 'air', count = 1, x = 42, isClaimed = false } = {}) {
  const scene = await home({ isClaimed })
  const { plot, testbed } = scene
  testbed.fill(over, [x, 64, 8])
  testbed.fill('stone', [x, 70, 8])
  testbed.fill(block, [x, 71, 8], [x, 70 + count, 8])
  return {
    ...scene,
    /** The shelf goes without a drop. */
    pull: (player) => setBlock(plot.game, plot.game.island, point([x, 70, 8]), 0, { action: 'break', by: player.uuid }),
    inAir: () => [...propsIn(plot.game.island)].filter(({ type }) => type === 'falling_block').length,
    /** By height. */
    column: () =>
      Object.fromEntries(
        Array.from({ length: 12 }, (_, up) => [64 + up, plot.nameAt([x, 64 + up, 8])]).filter(
          ([, name]) => name !== 'air',
        ),
      ),
  }
}

test.each([
  ['gravel', 'air', { 64: 'gravel' }, {}],
  ['gravel', 'torch', { 64: 'torch' }, { gravel: 1 }],
  ['sand', 'oak_slab', { 64: 'oak_slab' }, { sand: 1 }],
  ['sand', 'oak_slab[type=top]', { 64: 'oak_slab', 65: 'sand' }, {}],
  ['sand', 'chest', { 64: 'chest' }, { sand: 1 }],
  ['sand', 'oak_fence', { 64: 'oak_fence', 65: 'sand' }, {}],
  ['red_sand', 'short_grass', { 64: 'red_sand' }, {}],
  ['anvil', 'snow', { 64: 'anvil' }, {}],
  ['red_concrete_powder', 'water', { 64: 'red_concrete' }, {}],
])('%s that falls on %s ends as in Minecraft', async (block, over, left, dropped) => {
  const { plot, testbed, ada, pull, column } = await shelf(block, { over })
  pull(ada)
  testbed.tick(30)
  expect([column(), plot.ground]).toEqual([left, dropped])
})

test('another player sees it fall, as the block that it is', async () => {
  const { plot, testbed, ada, pull } = await shelf('gravel')
  pull(ada)
  testbed.tick(30)
  const client = plot.clients.Bob
  const spawns = client.packets('spawn_entity').filter(({ type }) => type === registry.entitiesByName.falling_block.id)
  expect(spawns).toMatchObject([{ x: 42.5, z: 8.5, objectData: blockState('gravel') }])
  const { entityId } = spawns[0]
  expect(client.packets('entity_metadata').find((packet) => packet.entityId === entityId).metadata).toContainEqual({
    key: 8,
    type: 'block_pos',
    value: point([42, 71, 8]),
  })
  expect(client.packets('entity_destroy').flatMap(({ entityIds }) => entityIds)).toContain(entityId)
})

test.each([1, 5, 12, 22])('a kill %i ticks into a collapse loses no block, and makes none', async (ticks) => {
  const { plot, testbed, ada, pull, column } = await shelf('sand', { count: 3 })
  pull(ada)
  testbed.tick(ticks)
  testbed.server.save()
  testbed.tick(4)
  testbed.restart({ how: 'crash' })
  await plot.join('Ada')
  testbed.tick(80)
  expect([column(), plot.ground]).toEqual([{ 64: 'sand', 65: 'sand', 66: 'sand' }, {}])
})

test('history names who let it fall, at both ends', async () => {
  const { plot, testbed, bob, pull } = await shelf('sand')
  pull(bob)
  testbed.tick(30)
  expect((await plot.run('cs history block 42 71 8')).join()).toContain('Bob made Sand fall')
  expect((await plot.run('cs history block 42 64 8')).join()).toContain('Bob made Sand land')
})

test.each([
  ['before it has begun to fall', 'air', 0],
  ['while it is in the air', 'air', 9],
  ['as it lands', 'air', 19],
  ['after it has landed', 'air', 40],
  ['after it has broken on a torch', 'torch', 40],
])('a rollback %s puts it back, for free and worth what it was', async (_, over, ticks) => {
  const { plot, testbed, ada, bob, pull, column, inAir } = await shelf('sand', { over, count: 2 })
  const before = column()
  plot.give(bob, 'sand')
  pull(bob)
  testbed.tick(ticks)
  await plot.run('cs rollback Bob 1h')
  testbed.tick(40)
  expect([column(), inAir(), plot.ground, plot.ownedBy(bob)]).toEqual([before, 0, {}, { sand: 1 }])
  for (const y of [72, 71]) plot.dig(ada, [42, y, 8])
  expect(plot.ground).toEqual({ sand: 2 })
})

test('sand that an accomplice has carried off comes back worth nothing, even after another fall', async () => {
  const { plot, testbed, ada, bob, pull, column } = await shelf('sand', { over: 'torch' })
  pull(bob)
  testbed.tick(40)
  plot.collect(ada)
  await plot.run('cs rollback Bob 1h')
  expect(column()[71]).toBe('sand')
  pull(ada)
  testbed.tick(40)
  expect([column(), plot.ground, plot.ownedBy(ada)]).toEqual([{ 64: 'torch' }, {}, { sand: 1 }])
})

test("a stranger's block does not land on ground that was claimed as it fell", async () => {
  const { plot, testbed, ada, bob, pull, column } = await shelf('sand', { x: 52, isClaimed: true })
  pull(bob)
  testbed.tick(8)
  makeClaim(plot.game, ada, { minX: 48, minZ: 0, maxX: 56, maxZ: 16 })
  testbed.tick(30)
  expect([column(), plot.ground]).toEqual([{}, { sand: 1 }])
})

test("neither a stranger nor what grows beside a claim brings down the claim's sand, or a torch that has lost its wall", async () => {
  const { plot, testbed, ada, bob } = await home({ isClaimed: true })
  const [sand, torch] = [65, 66].map((y) => [40, y, 8])
  testbed.fill('sand', sand)
  testbed.fill('wall_torch[facing=east]', torch)
  const change = (block, at, cause) => {
    setBlock(plot.game, plot.game.island, point(at), blockState(block), cause)
    testbed.tick(20)
  }
  for (const y of [65, 66]) {
    change('stone', [39, y, 8], { action: 'place', by: bob.uuid })
    change('air', [39, y, 8], { action: 'break', by: bob.uuid })
    change('oak_leaves', [39, y, 8], { action: 'grow' })
  }
  expect([sand, torch].map((at) => plot.nameAt(at))).toEqual(['sand', 'wall_torch'])
  change('stone', [41, 65, 8], { action: 'place', by: ada.uuid })
  expect([sand, torch].map((at) => plot.nameAt(at))).toEqual(['air', 'air'])
})

test('an anvil hurts whoever let it fall, and nobody whom they may not fight', async () => {
  const { plot, testbed, ada, bob, pull } = await shelf('anvil')
  for (const player of [ada, bob]) player.teleport({ x: 42.5, y: 64, z: 8.5 })
  pull(ada)
  testbed.tickUntil(() => plot.nameAt([42, 64, 8]) === 'anvil', 40)
  expect([ada.health, bob.health]).toEqual([8, 20])
})

test('a stalactite falls with its ceiling, and breaks', async () => {
  const { plot, testbed, ada, pull, column } = await shelf('air')
  testbed.fill('pointed_dripstone[vertical_direction=down,thickness=frustum]', [42, 69, 8])
  testbed.fill('pointed_dripstone[vertical_direction=down,thickness=tip]', [42, 68, 8])
  pull(ada)
  testbed.tick(30)
  expect([column(), plot.ground]).toEqual([{}, { pointed_dripstone: 2 }])
})
