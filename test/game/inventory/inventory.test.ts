import fc from 'fast-check'
import nbt from 'prismarine-nbt'
import { SECOND } from '../../../src/core/time'
import { groundItemsIn } from '../../../src/engine/items/ground-item'
import { ARMOR } from '../../../src/engine/items/inventory'
import { registry } from '../../../src/minecraft/registry'
import { fromWireSlot } from '../../../src/plugin/net/item-slots'
import { carried, click, Testbed } from '../../support/testbed'

const HOTBAR_SLOT = { inventory: 36, table: 37 }

async function holding(...gifts) {
  const testbed = new Testbed()
  const ada = await testbed.join()
  for (const gift of gifts) await testbed.say(ada, `/cs give @s ${gift}`)
  return { testbed, ada }
}

async function openTable(testbed, client, x = 2) {
  testbed.fill('crafting_table', [x, 64, 0])
  client.send('block_place', { hand: 0, location: { x, y: 64, z: 0 }, direction: 1, sequence: 1 })
  await testbed.settle()
}

/** Picks a stack up, puts one into each of `slots`, and puts the rest back. */
function lay(client, from, slots) {
  click(client, from)
  for (const slot of slots) click(client, slot, { button: 1 })
  click(client, from)
}

/** What a client that predicts nothing has been told its inventory window holds. */
function toldOf(client) {
  let slots = []
  for (const { name, params } of client.all) {
    if (name === 'window_items' && params.windowId === 0) slots = params.items.map(fromWireSlot)
    if (name === 'set_slot' && params.windowId === 0) slots[params.slot] = fromWireSlot(params.item)
  }
  return slots
}

describe('crafting', () => {
  const RING = [1, 2, 3, 4, 6, 7, 8, 9]

  test.each([
    ['white_wool', 'heat_rock', 'goat_fur'],
    ['leather', 'icy_rock', 'hoglin_hide'],
  ])('8 %s round a %s give 8 %s', async (outer, rock, made) => {
    const { testbed, ada } = await holding(`${outer} 8`, rock)
    await openTable(testbed, ada)
    lay(ada, HOTBAR_SLOT.table, RING)
    lay(ada, HOTBAR_SLOT.table + 1, [5])
    click(ada, 0)
    testbed.tick()
    expect(carried(ada)).toEqual({ [made]: 8 })
  })

  test.each([
    ['a plain item that looks like the rock', 'nether_brick', RING, 5],
    ['the rock off the middle', 'heat_rock', [2, 3, 4, 5, 6, 7, 8, 9], 1],
  ])('%s makes nothing', async (_, rock, woolSlots, rockSlot) => {
    const { testbed, ada } = await holding('white_wool 8', rock)
    await openTable(testbed, ada)
    lay(ada, HOTBAR_SLOT.table, woolSlots)
    lay(ada, HOTBAR_SLOT.table + 1, [rockSlot])
    click(ada, 0)
    testbed.tick()
    expect(carried(ada)).toEqual({ white_wool: 8, [rock]: 1 })
  })

  test.each([
    ['goat_fur', ['fur_hood', 'fur_coat', 'fur_leggings', 'fur_boots']],
    ['hoglin_hide', ['hide_hood', 'hide_tunic', 'hide_leggings', 'hide_boots']],
  ])('24 %s make a set in the usual shapes', async (material, set) => {
    const { testbed, ada } = await holding(`${material} 24`)
    await openTable(testbed, ada)
    for (const shape of [
      [4, 5, 6, 7, 9],
      [1, 3, 4, 5, 6, 7, 8, 9],
      [1, 2, 3, 4, 6, 7, 9],
      [1, 3, 4, 6],
    ]) {
      lay(ada, HOTBAR_SLOT.table, shape)
      click(ada, 0, { mode: 1 })
    }
    await testbed.settle()
    expect(Object.keys(carried(ada)).sort()).toEqual(set.toSorted())
  })

  test('the small grid takes a drag, and a shift click crafts all that it can', async () => {
    const { testbed, ada } = await holding('string 14')
    click(ada, HOTBAR_SLOT.inventory)
    click(ada, -999, { mode: 5, button: 0 })
    for (const slot of [1, 2, 3, 4]) click(ada, slot, { mode: 5, button: 1 })
    click(ada, -999, { mode: 5, button: 2 })
    click(ada, 0, { mode: 1 })
    testbed.tick()
    expect(carried(ada)).toEqual({ white_wool: 3, string: 2 })
  })

  test('a table is out of reach from afar, and closes when the player walks off, giving back its grid', async () => {
    const { testbed, ada } = await holding('white_wool 8')
    await openTable(testbed, ada, 12)
    expect(ada.player.window).toBeUndefined()
    await openTable(testbed, ada)
    lay(ada, HOTBAR_SLOT.table, [1, 2])
    await testbed.say(ada, '/tp 20 64 20')
    testbed.tick()
    expect(ada.packets('close_window')).toHaveLength(1)
    expect(ada.player.inventory.slots[0]).toEqual({ item: 'white_wool', count: 8 })
  })
})

test('an armour slot takes only its own kind of piece', async () => {
  const { testbed, ada } = await holding('mire_waders', 'fur_hood')
  lay(ada, HOTBAR_SLOT.inventory, [5])
  testbed.tick()
  expect(ada.player.inventory.worn).toEqual([])
  for (const slot of [36, 37]) click(ada, slot, { mode: 1 })
  testbed.tick()
  expect(ada.player.inventory.slots.slice(ARMOR, ARMOR + 4).map((stack) => stack?.item)).toEqual([
    'fur_hood',
    undefined,
    undefined,
    'mire_waders',
  ])
})

test('random clicks, drops, closes, deaths and relogs neither make nor lose an item, and the client is told the truth', async () => {
  const { testbed, ada: first } = await holding('goat_fur 70', 'orb 20', 'fur_hood 2', 'leather_helmet', 'stone 130')
  const before = carried(first)
  let ada = first
  const aClick = fc.record({
    slot: fc.integer({ min: -2, max: 47 }),
    mode: fc.integer({ min: 0, max: 7 }),
    button: fc.constantFrom(0, 0, 1, 1, 2, 4, 5, 6, 8, 40, -3),
  })
  const aDrag = fc.array(fc.integer({ min: 0, max: 45 }), { maxLength: 5 })
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.oneof(aClick, aClick, aClick, aDrag), { minLength: 30 }),
      fc.constantFrom('close', 'die', 'relog', 'nothing'),
      async (acts, ending) => {
        for (const act of acts) {
          if (!Array.isArray(act)) click(ada, act.slot, act)
          else
            [0, ...act.map(() => 1), 2].forEach((button, index) =>
              click(ada, act[index - 1] ?? -999, { mode: 5, button }),
            )
        }
        testbed.tick()
        if (ending === 'close') ada.send('close_window', { windowId: 0 })
        if (ending === 'die') ada.send('chat_command', { command: 'kill' })
        if (ending === 'die') ada.send('client_command', { actionId: 'perform_respawn' })
        if (ending === 'relog') testbed.leave(ada)
        if (ending === 'relog') ada = await testbed.join()
        await testbed.settle()
        const { slots } = ada.player.inventory
        expect(
          carried(
            ada,
            [...groundItemsIn(testbed.game.island)].map(({ stack }) => stack),
          ),
        ).toEqual(before)
        expect(
          slots.every((stack) => !stack || stack.count <= testbed.game.content.items.get(stack.item).stackSize),
        ).toBe(true)
        expect(toldOf(ada).slice(9, 45)).toEqual([...slots.slice(9, 36), ...slots.slice(0, 9)])
      },
    ),
    { seed: 11, numRuns: 60 },
  )
})

test("a client's false prediction is put right, and a true one needs no answer", async () => {
  const { testbed, ada } = await holding('stone 5')
  const wire = (name, itemCount) => ({ itemId: registry.itemsByName[name].id, itemCount })
  const predict = (changedSlots, cursorItem) => {
    const { stateId } = ada.all.findLast(({ params }) => params.stateId).params
    ada.forget()
    ada.send('window_click', { windowId: 0, stateId, slot: 36, mouseButton: 0, mode: 0, changedSlots, cursorItem })
    testbed.tick()
  }
  predict([{ location: 36, item: wire('diamond', 64) }], wire('stone', 5))
  expect(ada.packets('set_slot')).toMatchObject([{ slot: 36, item: { itemCount: 0 } }])
  predict([{ location: 36, item: wire('stone', 5) }], { itemCount: 0 })
  expect([...ada.packets('set_slot'), ...ada.packets('window_items')]).toEqual([])
})

test('only a creative player can conjure, and a name does not make an item ours', async () => {
  const { testbed, ada } = await holding()
  const components = [{ type: 'custom_name', data: nbt.comp({ text: nbt.string('Mire Waders') }) }]
  const conjure = () =>
    ada.send('set_creative_slot', {
      slot: 36,
      item: { itemId: registry.itemsByName.leather_boots.id, itemCount: 1, components },
    })
  conjure()
  await testbed.say(ada, '/gamemode creative')
  expect(carried(ada)).toEqual({})
  expect(toldOf(ada)[36]).toBeUndefined()
  conjure()
  testbed.tick()
  expect(carried(ada)).toEqual({ leather_boots: 1 })
})

test('a potion takes a moment to drink, and stopping keeps it', async () => {
  const { testbed, ada } = await holding('fire_resistance_potion')
  ada.send('use_item', { hand: 0, sequence: 1 })
  testbed.tick(SECOND)
  ada.send('block_dig', { status: 5, location: { x: 0, y: 0, z: 0 }, sequence: 0 })
  testbed.tick(2 * SECOND)
  expect(carried(ada)).toEqual({ fire_resistance_potion: 1 })
  ada.send('use_item', { hand: 0, sequence: 2 })
  testbed.tick(2 * SECOND)
  expect(carried(ada)).toEqual({})
  expect(ada.packets('entity_effect')).toMatchObject([{ effectId: 11, duration: 8 * 60 * SECOND }])
})
