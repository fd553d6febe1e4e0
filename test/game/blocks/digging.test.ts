import { Random } from '../../../src/core/random'
import { rollBlockDrops } from '../../../src/minecraft/block-drops'
import { blockState } from '../../../src/minecraft/block-states'
import { digRate } from '../../../src/minecraft/mining'
import { registry } from '../../../src/minecraft/registry'
import { buildingSite } from '../../support/building'

const NEAR = [42, 64, 8]

test.each([
  ['dirt', undefined, 0.75],
  ['oak_log', undefined, 3],
  ['oak_log', 'stone_axe', 0.75],
  ['stone', undefined, 7.5],
  ['stone', 'wooden_pickaxe', 1.15],
  ['iron_ore', 'wooden_pickaxe', 7.5],
  ['iron_ore', 'stone_pickaxe', 1.15],
  ['obsidian', 'diamond_pickaxe', 9.4],
  ['bamboo', 'wooden_sword', 0],
  ['bedrock', 'diamond_pickaxe', Infinity],
])("%s with %s takes vanilla's %d seconds", (block, tool, seconds) => {
  expect(Math.ceil((1 - 1e-9) / digRate(blockState(block), tool)) / 20).toBe(seconds)
})

test('every block drops only items that exist', () => {
  const random = Random.seeded(1)
  const drops = registry.blocksArray.flatMap(({ defaultState }) =>
    ['netherite_pickaxe', 'shears'].flatMap((tool) => rollBlockDrops(defaultState, tool, random)),
  )
  expect(drops.length).toBeGreaterThan(1000)
  expect(drops.filter(({ item }) => item === 'air' || !registry.itemsByName[item])).toEqual([])
})

test.each([
  ['stone', 'wooden_pickaxe', { cobblestone: 1 }],
  ['stone', undefined, {}],
  ['iron_ore', 'wooden_pickaxe', {}],
  ['iron_ore', 'stone_pickaxe', { raw_iron: 1 }],
  ['grass_block', undefined, { dirt: 1 }],
  ['oak_slab[type=double]', undefined, { oak_slab: 2 }],
  ['oak_leaves', 'shears', { oak_leaves: 1 }],
])('%s dug with %s leaves %j', async (block, tool, drops) => {
  const site = await buildingSite()
  site.testbed.fill(block, NEAR)
  site.hold(tool)
  site.dig(NEAR)
  site.hold(undefined)
  expect([site.nameAt(NEAR), site.loot()]).toEqual(['air', drops])
})

test('a dig that is claimed too soon is put right, and breaks when it is due; several wait their turn', async () => {
  const { testbed, ada, sendDig, nameAt } = await buildingSite()
  const row = [7, 8].map((z) => [42, 64, z])
  testbed.fill('oak_log', ...row)
  ada.forget()
  for (const at of row) for (const status of [0, 2]) sendDig(status, at)
  testbed.tick()
  const ticks = row.map((at) => testbed.tickUntil(() => nameAt(at) === 'air', 100))
  const toldOfEach = ['oak_log', 'oak_log', 'air'].map((name) => blockState(name))
  expect(ada.packets('block_change').map(({ type }) => type)).toEqual([...toldOfEach, ...toldOfEach])
  // The first is let off some of its 60 ticks, which the second makes up.
  for (const [i, due] of [0.7 * 60, 60].entries()) expect(Math.abs(ticks[i] - due)).toBeLessThanOrEqual(1)
})

test('a dig that was given up, or never begun, breaks nothing', async () => {
  const { testbed, sendDig, nameAt } = await buildingSite()
  const beside = [42, 64, 9]
  testbed.fill('dirt', NEAR, beside)
  sendDig(0, NEAR)
  testbed.tick(40)
  sendDig(1, NEAR)
  sendDig(2, beside)
  testbed.tick(40)
  expect([NEAR, beside].map(nameAt)).toEqual(['dirt', 'dirt'])
})

describe('a client that digs at its last target again sends only the finish', () => {
  test('when its crosshair has slipped off and back, even over grass that breaks at a touch', async () => {
    const { testbed, ada, sendDig, nameAt } = await buildingSite()
    const grass = [42, 64, 9]
    testbed.fill('dirt', NEAR)
    testbed.fill('short_grass', grass)
    sendDig(0, NEAR)
    testbed.tick(5)
    sendDig(1, NEAR)
    sendDig(0, grass)
    testbed.tick(15)
    ada.forget()
    sendDig(2, NEAR)
    testbed.tick()
    expect([NEAR, grass].map(nameAt)).toEqual(['air', 'air'])
    expect(ada.packets('block_change').map(({ type }) => type)).not.toContain(blockState('dirt'))
  })

  test('when sand falls into the hole', async () => {
    const { testbed, sendDig, loot } = await buildingSite()
    testbed.fill('sand', NEAR, [42, 66, 8])
    sendDig(0, NEAR)
    for (let dug = 1; dug <= 3; dug++) {
      testbed.tick(20)
      sendDig(2, NEAR)
      testbed.tick()
      expect(loot()).toEqual({ sand: dug })
    }
  })

  test('which is no quicker, however long it has waited', async () => {
    const { testbed, sendDig, loot } = await buildingSite()
    testbed.fill('sand', NEAR)
    // Sooner than any sand could fall.
    testbed.game.events.during('blockBroken', ({ world, at, state }) => void world.writeBlock(at, state))
    for (const status of [0, 1]) sendDig(status, NEAR)
    testbed.tick(200)
    for (let claim = 0; claim < 6; claim++) sendDig(2, NEAR)
    // The first is due at once, and each of the rest takes 15 ticks. The last is let off 30% of them.
    expect(Math.abs(testbed.tickUntil(() => loot().sand === 6, 200) - (5 - 0.3) * 15)).toBeLessThanOrEqual(2)
  })
})

test("nothing is dug out of reach, in adventure mode, at the camp or on a guardian's ground", async () => {
  const { testbed, ada, hold, dig } = await buildingSite()
  hold('diamond_pickaxe')
  expect(dig([48, 63, 8], 20)).toBe(Infinity)
  for (const z of [5, 75]) {
    await testbed.say(ada, `/tp 0 64 ${z}`)
    await testbed.settle()
    expect(dig([1, 63, z], 20)).toBe(Infinity)
  }
  await testbed.say(ada, '/tp 0 64 40')
  expect(dig([1, 63, 40], 20)).toBeLessThan(20)
  await testbed.say(ada, '/gamemode adventure')
  expect(dig([2, 63, 40], 20)).toBe(Infinity)
})

test('others see the cracks, the debris, the hole and its light', async () => {
  const { testbed, ada, hold, dig } = await buildingSite()
  const bob = await testbed.join('Bob')
  await testbed.say(bob, '/tp 44 64 8')
  bob.forget()
  hold('wooden_pickaxe')
  dig([42, 63, 8])
  expect(bob.packets('block_break_animation').map(({ destroyStage }) => destroyStage)).toEqual([
    0, 1, 2, 3, 4, 5, 6, 7, -1,
  ])
  expect([ada, bob].map((client) => client.packets('world_event').length)).toEqual([0, 1])
  expect(bob.packets('block_change')).toEqual([{ location: { x: 42, y: 63, z: 8 }, type: 0 }])
  const [{ chunkX, chunkZ, skyLightMask, skyLight }] = bob.packets('update_light')
  // Section 7 holds y 48 to 63, and the mask starts one section below the world.
  expect([chunkX, chunkZ, BigInt(skyLightMask[0])]).toEqual([2, 0, 1n << 8n])
  expect(skyLight[0].flatMap((pair, index) => (pair ? [[index * 2, pair]] : []))).toEqual([
    [15 * 256 + 8 * 16 + 10, 15],
  ])
})

test('what stood on a block goes with it, sand falls, and water closes over the hole', async () => {
  const { testbed, dig, nameAt, loot } = await buildingSite()
  testbed.fill('dirt', [42, 64, 6], [42, 64, 10])
  testbed.fill('torch', [42, 65, 6])
  testbed.fill('sand', [42, 65, 8], [42, 66, 8])
  testbed.fill('water', [42, 65, 10])
  for (const z of [6, 8, 10]) dig([42, 64, z])
  testbed.tick(6)
  expect([6, 8, 10].map((z) => [64, 65, 66].map((y) => nameAt([42, y, z])))).toEqual([
    ['air', 'air', 'air'],
    ['sand', 'sand', 'air'],
    ['water', 'water', 'air'],
  ])
  expect(loot()).toEqual({ dirt: 3, torch: 1 })
})

test("a felled tree loses its leaves, but not a neighbour's or a player's", async () => {
  const { testbed, dig, place, nameAt } = await buildingSite()
  testbed.fill('oak_leaves[persistent=true]', [42, 66, 8], [52, 66, 8])
  testbed.fill('oak_log', [42, 64, 8], [42, 65, 8])
  testbed.fill('oak_log', [52, 65, 8])
  place('oak_leaves', [42, 66, 8], 'north')
  const crown = () => [42, 43, 46, 47, 52].map((x) => nameAt([x, 66, 8]) === 'oak_leaves')
  dig([42, 64, 8])
  testbed.tick(20)
  expect(crown()).toEqual([true, true, true, true, true])
  dig([42, 65, 8])
  testbed.tick(20)
  expect(crown()).toEqual([false, false, false, true, true])
  expect(nameAt([42, 66, 7])).toBe('oak_leaves')
})

test('sand that is let fall into the camp breaks, and buries nobody', async () => {
  const { testbed, ada, place, nameAt, loot } = await buildingSite()
  testbed.fill('stone', [1, 90, 0])
  await testbed.say(ada, '/tp 1.5 91 0.5')
  place('sand', [1, 90, 0], 'west')
  testbed.tick(60)
  expect([nameAt([0, 64, 0]), nameAt([0, 90, 0]), loot()]).toEqual(['air', 'air', { sand: 1 }])
})
