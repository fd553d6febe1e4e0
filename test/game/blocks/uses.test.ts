import { applyInput } from '../../../src/engine/inputs'
import { MAIL } from '../../../src/engine/items/mail'
import { HUNGER } from '../../../src/game/survival/hunger'
import { cutsOf } from '../../../src/minecraft/stonecutting'
import { point } from '../history/support'
import { home } from '../homes/support'

const AT = [42, 64, 8]

afterEach(() => jest.restoreAllMocks())

/** A block, the item that it is clicked with, what it becomes, what is then carried, and what drops. */
const USES = [
  ['oak_log[axis=x]', 'iron_axe', 'stripped_oak_log[axis=x]', { iron_axe: 1 }],
  ['oxidized_copper', 'iron_axe', 'weathered_copper', { iron_axe: 1 }],
  ['waxed_copper_block', 'iron_axe', 'copper_block', { iron_axe: 1 }],
  ['copper_block', 'honeycomb', 'waxed_copper_block', {}],
  ['coarse_dirt', 'iron_shovel', 'dirt_path', { iron_shovel: 1 }],
  ['pumpkin', 'shears', 'carved_pumpkin', { shears: 1 }, { pumpkin_seeds: 4 }],
  ['candle', 'flint_and_steel', 'lit=true', { flint_and_steel: 1 }],
  ['campfire', 'iron_shovel', 'lit=false', { iron_shovel: 1 }],
  ['flower_pot', 'poppy', 'potted_poppy', {}],
  ['potted_azalea_bush', 'stick', 'flower_pot', { stick: 1, azalea: 1 }],
  ['cauldron', 'water_bucket', 'water_cauldron[level=3]', { bucket: 1 }],
  ['lava_cauldron', 'bucket', /^cauldron/, { lava_bucket: 1 }],
  ['composter', 'wheat_seeds', 'level=1', {}],
  ['composter[level=8]', 'stick', 'level=0', { stick: 1 }, { bone_meal: 1 }],
  ['note_block', 'stick', 'note=1', { stick: 1 }],
  ['cake', 'stick', 'bites=1', { stick: 1 }],
]

test('a click does what it does in Minecraft, a rollback undoes it item for item, and a stranger does none', async () => {
  const { plot, testbed, ada, bob, apply } = await home({ isClaimed: true })
  for (const [block, item, result, carried, dropped = {}] of USES) {
    testbed.fill(block, AT)
    const before = plot.stateAt(AT)
    const now = (player) => [block, plot.stateAt(AT), plot.ownedBy(player), plot.ground]
    for (const player of [ada, bob]) {
      testbed.server.runConsoleLine(`clear ${player.name}`)
      MAIL.reset(player)
      HUNGER.of(player).food = 10
    }
    apply(bob, item, AT)
    expect(now(bob)).toEqual([block, before, { [item]: 1 }, {}])
    apply(ada, item, AT)
    const after = typeof result === 'string' ? expect.stringContaining(result) : expect.stringMatching(result)
    expect(now(ada)).toEqual([block, after, carried, dropped])
    await plot.run('cs rollback Ada 1h')
    expect(now(ada)).toEqual([block, before, { [item]: 1 }, {}])
  }
})

test('a full composter ripens, even through a kill', async () => {
  const { plot, testbed, ada, apply } = await home()
  testbed.fill('composter[level=6]', AT)
  apply(ada, 'pumpkin_pie', AT)
  testbed.server.save()
  testbed.restart({ how: 'crash' })
  await plot.join('Ada')
  testbed.tick(60)
  expect(plot.stateAt(AT)).toBe('composter[level=8]')
})

test('a barrel stays open while it is in use, and shuts after a kill', async () => {
  const { plot, testbed, ada, apply } = await home()
  testbed.fill('barrel', AT)
  apply(ada, 'stick', AT)
  ada.teleport({ x: 41.5, y: 64, z: 8.5 })
  testbed.tick(50)
  expect(plot.stateAt(AT)).toContain('open=true')
  testbed.server.save()
  testbed.restart({ how: 'crash' })
  await plot.join('Ada')
  testbed.tick(60)
  expect(plot.stateAt(AT)).toContain('open=false')
})

describe('a fire', () => {
  const ground = [42, 63, 8]

  test('burns out, spreads to nothing, and is in the history of whoever lit it', async () => {
    const { plot, testbed, ada, apply } = await home()
    testbed.fill('oak_planks', [43, 64, 8])
    apply(ada, 'flint_and_steel', ground)
    expect(testbed.tickUntil(() => plot.nameAt(AT) === 'air', 2000)).toBeGreaterThan(140)
    expect(plot.nameAt([43, 64, 8])).toBe('oak_planks')
    expect((await plot.run('cs history block 42 64 8')).join()).toMatch(/Ada let Fire burn out.*Ada lit Fire/)
  })

  test('is not lit under another player', async () => {
    const { plot, ada, bob, apply } = await home()
    bob.teleport({ x: 42.5, y: 64, z: 8.5 })
    apply(ada, 'flint_and_steel', ground)
    expect(plot.nameAt(AT)).toBe('air')
  })

  test('leaves nothing behind that holds in a button, or withers a hedge', async () => {
    const { plot, testbed, ada, apply } = await home()
    for (const [x, item] of [
      [42, 'oak_button'],
      [44, 'oak_leaves'],
    ]) {
      apply(ada, 'flint_and_steel', [x, 63, 8])
      apply(ada, item, [x, 63, 8])
    }
    plot.use(ada, AT)
    testbed.tick(45)
    expect([plot.stateAt(AT), plot.nameAt([44, 64, 8])]).toEqual([
      expect.stringContaining('powered=false'),
      'oak_leaves',
    ])
  })
})

test('coral dies out of water, and lives beside it', async () => {
  const { plot, testbed, ada } = await home()
  testbed.fill('water', [45, 63, 8])
  testbed.fill('air', [44, 63, 8])
  plot.build(ada, 'tube_coral_fan', [42, 63, 8])
  plot.build(ada, 'tube_coral_block', [44, 62, 8])
  testbed.tick(105)
  expect([plot.nameAt(AT), plot.nameAt([44, 63, 8])]).toEqual(['dead_tube_coral_fan', 'tube_coral_block'])
})

test('a stonecutter cuts one stone at a click, and no more than the player has', async () => {
  const { plot, testbed, ada } = await home()
  testbed.fill('stonecutter', AT)
  plot.give(ada, 'stone', 2)
  const press = (item) => {
    const slot = ada.window.slots.findIndex(({ stack }) => stack?.item === item)
    plot.clients.Ada.send('window_click', {
      windowId: plot.clients.Ada.session.windows.windowId,
      stateId: -1,
      slot,
      mode: 0,
      mouseButton: 0,
      changedSlots: [],
      cursorItem: { itemCount: 0 },
    })
    testbed.tick(10)
  }
  ada.teleport({ x: 41.5, y: 64, z: 8.5 })
  const hit = { at: point(AT), face: 'west', cursor: { x: 0, y: 0.3, z: 0.5 } }
  applyInput(plot.game, ada, { type: 'useBlock', hand: 'main', hit })
  testbed.tick(10)
  for (const item of ['stone', 'stone_brick_slab', 'stone_stairs', 'stone_stairs']) press(item)
  expect(plot.ownedBy(ada)).toEqual({ stone_brick_slab: 2, stone_stairs: 1 })
  expect(cutsOf('waxed_copper_block')).toContainEqual({ item: 'waxed_cut_copper_slab', count: 8 })
  expect(cutsOf('oak_planks')).toEqual([])
})

test.each([
  ['flint_and_steel', 'obsidian', 'There are no Nether portals on this server'],
  ['carved_pumpkin', 'snow_block', 'There are no golems on this server'],
  ['hopper', 'stone', 'Hopper is only a decoration on this server'],
])('%s on %s tells each player once that nothing comes of it', async (item, base, words) => {
  const { plot, testbed, ada, bob, apply } = await home()
  const told = []
  plot.game.events.during('actionBar', ({ to, text }) => void told.push([to.name, text.join('')]))
  for (const [index, player] of [ada, ada, bob].entries()) {
    testbed.fill(base, [40 + 2 * index, 63, 8])
    apply(player, item, [40 + 2 * index, 63, 8])
  }
  expect(told).toEqual(['Ada', 'Bob'].map((name) => [name, words]))
})
