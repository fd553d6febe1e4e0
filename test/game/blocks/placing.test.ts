import { propsIn } from '../../../src/engine/entities/prop'
import { fits, hasClearLine } from '../../../src/engine/motion/collision'
import { buildingSite } from '../../support/building'

const GROUND = [42, 63, 8]
const ABOVE = [42, 64, 8]
const PILLAR = [43, 64, 8]

test.each([
  ['oak_log', PILLAR, 'west', {}, 'oak_log[axis=x]'],
  ['torch', GROUND, 'up', {}, 'torch'],
  ['torch', PILLAR, 'west', {}, 'wall_torch[facing=west]'],
  ['ladder', PILLAR, 'west', {}, 'ladder[facing=west,'],
  ['furnace', GROUND, 'up', {}, 'furnace[facing=north,lit=false]'],
  ['oak_stairs', PILLAR, 'west', { cursorY: 0.8 }, 'oak_stairs[facing=south,half=top,shape=straight'],
  ['oak_slab', PILLAR, 'west', { cursorY: 0.2 }, 'oak_slab[type=bottom'],
  ['oak_fence', GROUND, 'up', {}, 'oak_fence[east=true,north=false,south=false,waterlogged=false,west=false]'],
])('%s on %j, %s, is turned as in vanilla', async (item, at, face, options, expected) => {
  const site = await buildingSite()
  site.testbed.fill('stone', PILLAR)
  site.place(item, at, face, options)
  expect(site.stateAt(ABOVE).slice(0, expected.length)).toBe(expected)
  expect(site.loot()).toEqual({})
})

test('every block that is an item can be tried against every face, and is used up only if it is built', async () => {
  const { testbed, player, place, nameAt } = await buildingSite()
  const { island, content } = testbed.game
  testbed.fill('dirt', [42, 66, 8])
  const faces = { up: [42, 67, 8], down: [42, 65, 8], east: [43, 66, 8] }
  // Light has its own test, and would take most of the time here.
  island.setBlock = (at, state) => {
    island.columnAt(at).setBlock(at.x, at.y, at.z, state)
    island.columns.noteBlock(at, state)
  }
  const families = new Map([...content.items.ids()].map((item) => [item.replace(/^.*_/, ''), item]))
  let built = 0
  for (const item of families.values()) {
    for (const [face, at] of Object.entries(faces)) {
      place(item, [42, 66, 8], face)
      const places = [at, [at[0], at[1] + 1, 8], [at[0], at[1], 9], [at[0], 64, 8]].filter(
        (each) => nameAt(each) !== 'air' && each.join() !== '42,66,8',
      )
      const frames = [...propsIn(island)].filter(({ type }) => type === item)
      // A path under a block is dirt too, and a fire costs no flint and steel.
      if (!/dirt$|^(dirt_path|flint_and_steel)$/.test(item))
        expect([item, face, places.length + frames.length > 0]).toEqual([item, face, !player.inventory.held])
      for (const frame of frames) frame.remove()
      built += Number(places.length > 0)
      for (const [x, y, z] of places) island.writeBlock({ x, y, z }, 0)
    }
  }
  expect(built).toBeGreaterThan(300)
})

test.each([
  ['into the player', 'stone', [40, 63, 8]],
  ['out of reach', 'stone', [48, 63, 8]],
  ['with nothing to hold it', 'poppy', GROUND],
  ['with one of our items that only looks like a block', 'heat_rock', GROUND],
])('nothing is built %s, and the client is put right', async (_, item, [x, y, z]) => {
  const { ada, place, nameAt, loot } = await buildingSite()
  ada.forget()
  place(item, [x, y, z])
  expect([nameAt([x, y + 1, z]), loot()]).toEqual(['air', { [item]: 1 }])
  const answers = ada.all.filter(({ name }) =>
    ['block_change', 'acknowledge_player_digging', 'window_items'].includes(name),
  )
  expect(answers.map(({ name }) => name)).toEqual([
    'block_change',
    'block_change',
    'acknowledge_player_digging',
    'window_items',
  ])
})

test('grass gives way, two slabs make one block, and stairs turn corners', async () => {
  const { testbed, player, place, stateAt } = await buildingSite()
  testbed.fill('short_grass', ABOVE)
  place('oak_slab', ABOVE, 'west')
  place('oak_slab', ABOVE)
  expect(stateAt(ABOVE)).toContain('type=double')
  place('oak_stairs', [38, 63, 8])
  player.yaw = 90
  place('oak_stairs', [38, 63, 9])
  expect(stateAt([38, 64, 8])).toContain('facing=south,half=bottom,shape=outer_right')
})

test('a door has two halves, which open together and leave one door', async () => {
  const { place, use, dig, stateAt, nameAt, loot } = await buildingSite()
  const halves = [ABOVE, [42, 65, 8]]
  place('oak_door', GROUND)
  use(halves[1], 'west')
  expect(halves.map(stateAt)).toEqual(
    ['lower', 'upper'].map((half) => `oak_door[facing=south,half=${half},hinge=left,open=true,powered=false]`),
  )
  dig(halves[1])
  expect([halves.map(nameAt), loot()]).toEqual([['air', 'air'], { oak_door: 1 }])
})

test('chests pair up and part again, and only a sneaking player builds on one', async () => {
  const { testbed, ada, player, place, dig, stateAt, nameAt } = await buildingSite()
  const types = () => [ABOVE, PILLAR].map((at) => /type=(\w+)/.exec(stateAt(at))?.[1])
  place('chest', GROUND)
  place('chest', [43, 63, 8])
  expect(types()).toEqual(['left', 'right'])
  dig(PILLAR)
  expect(types()).toEqual(['single', undefined])
  place('stone', ABOVE)
  expect([nameAt([42, 65, 8]), player.window?.title]).toEqual(['air', 'Chest'])
  ada.send('entity_action', { actionId: 'start_sneaking' })
  testbed.tick()
  place('stone', ABOVE)
  expect(nameAt([42, 65, 8])).toBe('stone')
})

test('a torch lights its surroundings, across a chunk border, until it is taken', async () => {
  const { testbed, place, dig } = await buildingSite()
  const levels = () => [42, 45, 50].map((x) => testbed.game.island.columnAt({ x, z: 8 }).blockLightAt(x, 64, 8))
  place('torch', GROUND)
  expect(levels()).toEqual([14, 11, 6])
  dig(ABOVE)
  expect(levels()).toEqual([0, 0, 0])
})

test.each(['restart', 'crash after a save', 'walk away'])('a building and its light outlast a %s', async (how) => {
  const { testbed, ada, place, nameAt } = await buildingSite()
  place('glowstone', GROUND)
  if (how === 'walk away') {
    await testbed.say(ada, '/tp 900 64 0')
    expect(nameAt(ABOVE)).toBe('barrier')
    await testbed.say(ada, '/tp 40 64 8')
  } else {
    if (how !== 'restart') testbed.server.save()
    testbed.restart({ how: how === 'restart' ? 'stop' : 'crash' })
    await testbed.join()
  }
  expect([nameAt(ABOVE), testbed.game.island.columnAt({ x: 50, z: 8 }).blockLightAt(50, 64, 8)]).toEqual([
    'glowstone',
    7,
  ])
})

test('ripe berries are picked with a right click', async () => {
  const { testbed, use, stateAt, loot } = await buildingSite()
  testbed.fill('sweet_berry_bush[age=3]', ABOVE)
  use(ABOVE)
  use(ABOVE)
  expect(stateAt(ABOVE)).toBe('sweet_berry_bush[age=1]')
  expect([2, 3]).toContain(loot().sweet_berries)
})

test('a block takes the place of all of a tall plant, and a torch of the vine on a wall', async () => {
  const { testbed, place, nameAt } = await buildingSite()
  testbed.fill('dirt', GROUND)
  testbed.fill('tall_grass[half=lower]', ABOVE)
  testbed.fill('tall_grass[half=upper]', [42, 65, 8])
  testbed.fill('stone', [39, 66, 10])
  testbed.fill('vine[south=true]', [39, 66, 9])
  place('stone', [42, 65, 8], 'west')
  place('torch', [39, 66, 9], 'north')
  expect([ABOVE, [42, 65, 8], [39, 66, 9]].map(nameAt)).toEqual(['air', 'stone', 'wall_torch'])
})

test('an open door lets creatures and blows through, and a shut one does not', async () => {
  const { testbed, place, use } = await buildingSite()
  const { island } = testbed.game
  const isOpen = () => [
    fits(island, { width: 0.6, height: 1.8 }, { x: 42.5, y: 64, z: 8.5 }),
    hasClearLine(island, { x: 42.5, y: 65, z: 6 }, { x: 42.5, y: 65, z: 11 }),
  ]
  place('oak_door', GROUND)
  expect(isOpen()).toEqual([false, false])
  use(ABOVE)
  expect(isOpen()).toEqual([true, true])
})
