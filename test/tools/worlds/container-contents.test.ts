import { gunzipSync } from 'node:zlib'
import { byte, comp, int, list, short, string } from 'prismarine-nbt'
import { loadContent } from '../../../src/game/load-content'
import { blockName } from '../../../src/minecraft/block-states'
import { exportContents, importContents } from '../../../src/tools/worlds/container-contents'
import { readChunk } from '../../../src/world/anvil/chunk-reader'
import { writeChunk } from '../../../src/world/anvil/chunk-writer'
import { writeLevel } from '../../../src/world/anvil/level-dat'
import { Tally } from '../../../src/world/anvil/tally'
import { ColumnBuilder } from '../../../src/world/chunks/column-builder'
import { blockIndex } from '../../../src/world/terrain'
import { chunkNbt, meadow } from '../../support/vanilla-world'

const { items } = loadContent()
const AT = { x: -14, y: 65, z: 33 }

const chunkWith = (name, entity = {}) =>
  chunkNbt({
    block: (x, y, z) => (x === 2 && y === 65 && z === 1 ? name : meadow(x, y)),
    tags: { block_entities: list(comp([{ x: int(AT.x), y: int(AT.y), z: int(AT.z), ...entity }])) },
  })
const holding = (...stacks) => ({ Items: list(comp(stacks)) })
const stack = (slot, id, more = {}) => ({
  Slot: byte(slot),
  id: string(id.includes(':') ? id : `minecraft:${id}`),
  ...more,
})

function imported(bytes) {
  const tally = new Tally()
  const [saved] = readChunk(bytes, tally).containers.map((each) => importContents(each, items, tally))
  const losses = tally.counts.map(({ kind, what, count }) => `${kind} ${what}: ${count}`).sort()
  return { saved, held: Object.fromEntries(Object.entries(saved?.slots ?? []).filter(([, held]) => held)), losses }
}

test.each(['chest', 'trapped_chest', 'barrel', 'copper_chest'])('a %s keeps stacks of every format', (block) => {
  const stacks = holding(
    stack(1, 'scute', { Count: byte(5) }),
    stack(2, 'iron_sword', { Count: byte(1), tag: comp({ Damage: int(0) }) }),
    stack(26, 'iron_chain', { count: int(64) }),
    { id: string('minecraft:diamond') },
  )
  const { saved, held, losses } = imported(chunkWith(block, stacks))
  expect(held).toEqual({
    0: { item: 'diamond', count: 1 },
    1: { item: 'turtle_scute', count: 5 },
    2: { item: 'iron_sword', count: 1 },
    26: { item: 'chain', count: 64 },
  })
  expect(saved.slots).toHaveLength(27)
  expect(losses.filter((loss) => !loss.startsWith('block'))).toEqual([])
})

test.each([
  [{ BurnTime: short(90), CookTime: short(40) }, 90],
  [{ lit_time_remaining: int(90), lit_total_time: int(800), cooking_time_spent: int(40) }, 800],
])('a furnace goes on burning', (fire, burnTotal) => {
  expect(imported(chunkWith('smoker', { ...fire, ...holding(stack(0, 'beef', { count: int(3) })) })).saved).toEqual({
    slots: [{ item: 'beef', count: 3 }, null, null],
    furnace: { kind: 'smoker', burnLeft: 90, burnTotal, cooked: 40 },
  })
})

test('whatever cannot come along is counted', () => {
  const sharp = list(comp([{ id: string('minecraft:sharpness') }]))
  const two = list(comp([stack(0, 'dirt'), stack(1, 'dirt')]))
  const stacks = holding(
    stack(0, 'iron_sword', { tag: comp({ Enchantments: sharp, Damage: int(7) }) }),
    stack(1, 'bow', { components: comp({ 'minecraft:enchantments': comp({}) }) }),
    stack(2, 'shulker_box', { components: comp({ 'minecraft:container': two }) }),
    stack(3, 'bundle', { tag: comp({ Items: two }) }),
    stack(4, 'shulker_box', { tag: comp({ BlockEntityTag: comp({ Items: two }) }) }),
    stack(5, 'mod:diamond', { count: int(9) }),
    stack(6, 'mire_waders'),
    stack(7, 'ender_pearl', { count: int(20) }),
    stack(7, 'dirt'),
    stack(27, 'dirt'),
    stack(8, 'dirt', { count: int(-1) }),
    { Slot: byte(9) },
  )
  const { held, losses } = imported(chunkWith('chest', { ...stacks, CustomName: string('"Mine"') }))
  expect(Object.values(held).map(({ item, count }) => `${count} ${item}`)).toEqual([
    '1 iron_sword',
    '1 bow',
    '1 shulker_box',
    '1 bundle',
    '1 shulker_box',
    '6 dirt',
    '16 ender_pearl',
  ])
  expect(losses).toEqual([
    'data damage: 1',
    'data enchantments: 2',
    'item ender_pearl, over a full stack: 4',
    'item mire_waders: 1',
    'item mod:diamond: 9',
    'left names of containers and other blocks: 1',
    'stack damaged, or in a slot that the container lacks: 3',
    'stack damaged: 1',
  ])
  expect(imported(chunkWith('brewing_stand', holding(stack(0, 'dirt'), stack(1, 'dirt'))))).toMatchObject({
    saved: undefined,
    losses: ['stack in brewing_stand, which holds nothing in this game: 2'],
  })
})

test.each(['shulker_box', 'red_shulker_box', 'hopper', 'dispenser', 'dropper'])(
  'a %s becomes a barrel if it holds anything',
  (block) => {
    const blockIn = (bytes) => blockName(readChunk(bytes, new Tally()).blocks[blockIndex(AT.x, AT.y, AT.z)])
    const [full, empty] = [chunkWith(block, holding(stack(4, 'diamond', { count: int(7) }))), chunkWith(block)]
    const { held, losses } = imported(full)
    expect([held, losses]).toEqual([{ 4: { item: 'diamond', count: 7 } }, [`barrel ${block}: 1`]])
    expect([blockIn(full), blockIn(empty)]).toEqual(['barrel', block])
  },
)

describe('a packed shulker box', () => {
  const some = (count, id, more = {}) => ({ id: string(`minecraft:${id}`), count: int(count), ...more })
  const boxOf = (...packed) => {
    const entries = packed.map((item, slot) => ({ slot: int(slot), item: comp(item) }))
    return stack(0, 'shulker_box', { components: comp({ 'minecraft:container': list(comp(entries)) }) })
  }

  test('is unpacked as far as its chest has room, and the rest is counted', () => {
    const bundle = some(1, 'bundle', {
      components: comp({ 'minecraft:bundle_contents': list(comp([some(2, 'emerald')])) }),
    })
    const box = boxOf(some(5, 'diamond'), bundle, some(10, 'coal'), some(3, 'apple'), {})
    const filler = Array.from({ length: 22 }, (_, i) => stack(i + 5, 'dirt'))
    const { held, losses } = imported(chunkWith('chest', holding(box, stack(2, 'coal', { count: int(60) }), ...filler)))
    expect([0, 1, 2, 3, 4].map((slot) => `${held[slot].count} ${held[slot].item}`)).toEqual([
      '1 shulker_box',
      '5 diamond',
      '64 coal',
      '1 bundle',
      '2 emerald',
    ])
    expect(losses).toEqual(['packed apple: 3', 'packed coal: 6', 'stack damaged: 1'])
  })

  test('is not unpacked into a furnace', () => {
    const { held, losses } = imported(chunkWith('furnace', holding(boxOf(some(5, 'diamond')))))
    expect([Object.keys(held), losses]).toEqual([['0'], ['packed diamond: 5']])
  })
})

describe('an export', () => {
  const exported = (block, saved, catalog = items) => {
    const chunk = readChunk(chunkWith(block), new Tally())
    const column = new ColumnBuilder({ chunkAt: () => chunk }).build(0, 0)
    return writeChunk({ x: -1, z: 2 }, column, [exportContents(AT, saved, catalog)])
  }
  const padded = (stacks) => Array.from({ length: 27 }, (_, slot) => stacks[slot] ?? null)

  test('comes back whole, with every item of our own', () => {
    const ours = items.all().filter(({ isVanilla }) => !isVanilla)
    const stacks = [
      { item: 'diamond', count: 3 },
      null,
      ...ours.map(({ id, stackSize }) => ({ item: id, count: stackSize })),
    ]
    for (let first = 0; first < stacks.length; first += 27) {
      const saved = { slots: padded(stacks.slice(first)) }
      expect(imported(exported('chest', saved))).toMatchObject({ saved, losses: [] })
    }
    const furnace = { kind: 'furnace', burnLeft: 9, burnTotal: 1600, cooked: 150 }
    const saved = { slots: [{ item: 'raw_iron', count: 2 }, null, { item: 'iron_ingot', count: 1 }], furnace }
    expect(imported(exported('furnace', saved))).toMatchObject({ saved, losses: [] })
  })

  test("holds a furnace's times to what 1.21.1 can save, and so does an import", () => {
    const fireOf = (ticks) => ({ kind: 'furnace', burnLeft: ticks, burnTotal: ticks, cooked: ticks })
    const long = { lit_time_remaining: int(40_000), lit_total_time: int(50_000), cooking_time_spent: int(32_768) }
    expect(imported(chunkWith('furnace', long)).saved.furnace).toEqual(fireOf(32_767))
    expect(imported(exported('furnace', { slots: [], furnace: fireOf(40_000) })).saved.furnace).toEqual(fireOf(32_767))
  })

  test('keeps an item whose definition is gone, and import says so', () => {
    const saved = { slots: padded([{ item: 'dust_mask', count: 1 }]) }
    expect(imported(exported('barrel', saved))).toMatchObject({ saved, losses: ['undefined dust_mask: 1'] })
  })

  test('spells an emoji as Java does', () => {
    const emoji = Buffer.from('eda0bdedb880', 'hex')
    const smiling = { get: (id) => ({ ...items.get(id), name: '😀' }) }
    const level = writeLevel({ name: '😀', seed: 1, spawn: AT, age: 0, hour: 0 })
    expect(exported('chest', { slots: [{ item: 'mire_waders', count: 1 }] }, smiling).includes(emoji)).toBe(true)
    expect(gunzipSync(level).includes(emoji)).toBe(true)
  })
})
