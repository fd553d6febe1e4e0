import { GroundItem } from '../../../src/engine/items/ground-item'
import { blockState } from '../../../src/minecraft/block-states'
import { isWashable } from '../../../src/minecraft/fluid-passage'
import { wetland } from './support'

test.each([
  ['water', 5, '.1234567S7654321.'],
  ['lava', 30, '.....246S642.....'],
])('%s moves a block every %d ticks, and dries up once its source is scooped', async (kind, delay, spread) => {
  const { land, ada, testbed } = await wetland()
  land.pour(ada, kind, [44, 64, 4])
  testbed.tickUntil(() => land.nameAt([45, 64, 4]) === kind, 40)
  expect(testbed.tickUntil(() => land.nameAt([46, 64, 4]) === kind, 40)).toBe(delay)
  land.rest()
  expect([land.row([36, 64, 4], 17), land.ownedBy(ada)]).toEqual([spread, { bucket: 1 }])

  land.useBucket(ada, 'bucket', [44, 64, 4])
  land.rest()
  expect([land.row([36, 64, 4], 17), land.ownedBy(ada)]).toEqual(['.'.repeat(17), { [`${kind}_bucket`]: 1 }])
})

test('water makes for the nearest drop within five blocks, and falls', async () => {
  const { land, testbed } = await wetland()
  for (const x of [49, 38]) testbed.fill('air', [x, 62, 4], [x, 63, 4])
  land.set('water', [44, 64, 4])
  land.rest()
  const rows = [64, 63, 62].map((y) => land.row([42, y, 4], 9))
  expect(rows).toEqual(['..S76543.', '#######|#', '#######|#'])
  expect(land.row([42, 64, 5], 9)).toBe('.........')
})

test('two sources of water make a third, which comes back when it is scooped, and lava makes none', async () => {
  const { land, ada, testbed } = await wetland()
  for (const z of [2, 6]) testbed.fill('air', [43, 63, z], [45, 63, z])
  for (const x of [43, 45]) {
    land.set('water', [x, 63, 2])
    land.set('lava', [x, 63, 6])
  }
  land.rest()
  land.give(ada, 'bucket', 2)
  land.useBucket(ada, 'bucket', [44, 63, 2])
  expect([land.row([43, 63, 2], 3), land.ownedBy(ada)]).toEqual(['S.S', { bucket: 1, water_bucket: 1 }])
  land.rest()
  expect([2, 6].map((z) => land.row([43, 63, z], 3))).toEqual(['SSS', 'S6S'])
})

test('water washes away what is frail with its drops, lava burns it, and both stop at what is sturdy', async () => {
  const { land, testbed } = await wetland()
  for (const z of [-8, 8]) testbed.fill('torch', [45, 64, z])
  land.set('water', [44, 64, -8])
  land.set('lava', [44, 64, 8])
  land.rest()
  expect([land.nameAt([45, 64, -8]), land.nameAt([45, 64, 8]), land.ground]).toEqual(['water', 'lava', { torch: 1 }])

  const frail = ['poppy', 'wheat', 'white_carpet', 'snow[layers=7]', 'flower_pot', 'lever', 'tall_grass']
  const sturdy = ['oak_door', 'oak_sign', 'ladder', 'sugar_cane', 'oak_fence_gate[open=true]', 'farmland', 'red_bed']
  expect([...frail, ...sturdy].filter((block) => isWashable(blockState(block)))).toEqual(frail)
})

test('water makes obsidian of a lava source and cobblestone of its flow, and lava makes stone of water below', async () => {
  const { land, testbed } = await wetland()
  testbed.fill('air', [40, 63, 0], [47, 63, 0])
  testbed.fill('lava', [40, 63, 12])
  testbed.fill('water', [55, 63, 0])
  land.set('lava', [40, 63, 0])
  land.rest()
  land.set('water', [47, 63, 0])
  land.set('water', [40, 64, 12])
  land.set('lava', [55, 64, 0])
  land.rest()
  const rocks = [
    [43, 63, 0],
    [40, 63, 12],
    [55, 63, 0],
  ].map((at) => land.nameAt(at))
  expect(rocks).toEqual(['cobblestone', 'obsidian', 'stone'])
})

test('a bucket fills a stair, which leaks only on its open sides, and empties it again', async () => {
  const { land, ada, testbed } = await wetland()
  testbed.fill('oak_stairs[facing=west]', [44, 64, 4])
  land.pour(ada, 'water', [44, 64, 4])
  testbed.tick(8)
  expect(land.row([43, 64, 4], 3)).toBe('.S7')
  land.useBucket(ada, 'bucket', [44, 64, 4])
  land.rest()
  expect([land.row([43, 64, 4], 3), land.ownedBy(ada)]).toEqual(['.#.', { water_bucket: 1 }])
})

test('a sea that stands open stays at rest, and a hole in it moves only the water nearby', async () => {
  const { land, ada, testbed } = await wetland()
  testbed.fill('water', [10, 64, -20], [70, 65, -10])
  testbed.tick(20)
  expect(land.row([10, 64, -9], 61)).toBe('.'.repeat(61))
  land.give(ada, 'bucket')
  land.useBucket(ada, 'bucket', [40, 65, -10])
  land.rest()
  expect(land.nameAt([40, 64, -9])).toBe('water')
  expect([land.row([16, 64, -9], 6), land.row([59, 64, -9], 6)]).toEqual(Array(2).fill('.'.repeat(6)))
})

test('a step in a river does not raise the whole sea below it', async () => {
  const { land, testbed } = await wetland()
  testbed.fill('water', [10, 63, -12], [70, 63, -11])
  testbed.fill('water', [10, 64, -12], [70, 64, -12])
  land.set('water', [12, 64, -11])
  land.rest()
  expect(land.row([20, 64, -11], 20)).toMatch(/^S+7\.+$/)
})

test('a current carries dropped items and creatures, and lava burns a creature', async () => {
  const { land, testbed } = await wetland()
  land.set('water', [44, 64, -8])
  land.rest()
  const item = new GroundItem(land.game, land.game.island, { x: 45.5, y: 64, z: -7.5 }, { item: 'stick', count: 1 })
  const line = [...land.game.content.lines.values()].find(({ id }) => id === land.game.content.starters.lines[0]).id
  testbed.fill('air', [44, 60, 8], [44, 63, 8])
  const [carried, burned] = [
    [42.5, 64, -7.5],
    [44.5, 60, 8.5],
  ].map((at) => testbed.summon(line, 30, at))
  for (const mob of [carried, burned]) {
    mob.think = () => undefined
    mob.profile = { ...mob.profile, types: ['normal'] }
  }
  land.set('lava', [44, 60, 8])
  testbed.tick(60)
  expect(item.x).toBeGreaterThan(48)
  expect(carried.x).toBeLessThan(40)
  expect([carried, burned].map(({ health, maxHealth }) => maxHealth - health)).toEqual([0, 24])
})

test('a client is answered after the block that its bucket changed, and gets its bucket back if refused', async () => {
  const { land, ada, bob, testbed } = await wetland()
  const client = land.clients.Ada
  const useBucket = async (sequence) => {
    const resent = client.packets('window_items').length
    // A client first offers the click to the block that it is looking at.
    const cursor = { cursorX: 0.5, cursorY: 1, cursorZ: 0.5 }
    const location = { x: 30, y: 63, z: 16 }
    client.send('block_place', { hand: 0, location, direction: 1, ...cursor, sequence: sequence - 1 })
    client.send('use_item', { hand: 0, sequence, rotation: { x: 180, y: 45 } })
    await testbed.settle()
    expect(client.packets('acknowledge_player_digging').at(-1).sequenceId).toBe(sequence)
    expect(client.packets('window_items').length).toBeGreaterThan(resent)
  }
  land.give(ada, 'lava_bucket')
  bob.moveTo({ x: 32.5, y: 64, z: 16.5 })
  await useBucket(2)
  expect([land.nameAt([30, 64, 16]), land.ownedBy(ada)]).toEqual(['air', { lava_bucket: 1 }])
  bob.moveTo({ x: 42.5, y: 64, z: 16.5 })
  await useBucket(4)
  const shown = client.packets('block_change').filter(({ location }) => location.y === 64)
  expect(shown.at(-1)).toEqual({ location: { x: 30, y: 64, z: 16 }, type: blockState('lava') })
  expect(land.ownedBy(ada)).toEqual({ bucket: 1 })
})
