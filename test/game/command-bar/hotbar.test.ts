import { SECOND } from '../../../src/core/time'
import { OFF_HAND } from '../../../src/engine/items/inventory'
import { HUNGER } from '../../../src/game/survival/hunger'
import { registry } from '../../../src/minecraft/registry'
import { carried, click, shipped } from '../../support/testbed'
import { KEY, scene } from './support'

const KIT = ['iron_sword', 'orb', 'bread'].map((item) => `/cs give @s ${item}`)
const FIRST_HOTBAR_SLOT = 36
const ORB = shipped.items.get('orb').looks_like
const REAL = ['iron_sword', ORB, 'bread', ...Array(6).fill(undefined)]

/** As the client has it. */
function hotbar(client) {
  let items = []
  for (const { name, params } of client.all) {
    if (name === 'window_items') items = params.items.slice(params.windowId === 0 ? FIRST_HOTBAR_SLOT : -9)
    if (name === 'set_slot' && params.windowId === 0) items[params.slot - FIRST_HOTBAR_SLOT] = params.item
  }
  return items.slice(0, 9).map(({ itemCount, itemId }) => (itemCount ? registry.items[itemId].name : undefined))
}

const selected = (client) => client.packets('held_item_slot').at(-1).slot + 1

test('the bar shows a kind of item for each order, keeps the real hand, and is not sent again while it is idle', async () => {
  const { testbed, ada, pressF } = await scene({ before: [...KIT, '/cs give @s blaze_powder'] })
  pressF()
  const shown = hotbar(ada)
  expect([new Set(shown.slice(0, 6)).size, shown.includes('blaze_powder')]).toEqual([6, false])
  expect([selected(ada), ...shown.slice(6)]).toEqual([KEY.hand, undefined, 'iron_sword', ORB])
  ada.forget()
  testbed.tick(SECOND)
  expect([...ada.packets('set_slot'), ...ada.packets('window_items')]).toEqual([])
})

test('the wheel changes the real item in hand, which can be used', async () => {
  const { testbed, ada, send, pressF, press } = await scene({ before: KIT })
  HUNGER.of(ada.player).food = 10
  pressF()
  press(KEY.wheelDown)
  press(KEY.wheelDown)
  expect(hotbar(ada).slice(6)).toEqual([ORB, 'bread', undefined])
  send('use_item', { hand: 0, sequence: 1 })
  testbed.tick(2 * SECOND)
  expect(carried(ada)).toEqual({ iron_sword: 1, orb: 1 })
  pressF()
  expect(selected(ada)).toBe(3)
})

test.each([
  [[9, 1, 2], 3],
  [[7, 6, 5], 6],
])('a wheel that spins through %j before the client is put back gives no order', async (keys, heldSlot) => {
  const { ada, pressF, select, out } = await scene({ before: KIT })
  pressF()
  keys.forEach(select)
  expect([ada.player.inventory.heldSlot, out().target]).toEqual([heldSlot, undefined])
})

test.each([
  ['a click on an icon', ({ ada }) => click(ada, FIRST_HOTBAR_SLOT)],
  ['throwing an icon away', ({ ada }) => click(ada, FIRST_HOTBAR_SLOT + 1, { mode: 4 })],
  ['a number key in the inventory', ({ ada }) => click(ada, 9, { mode: 2 })],
  ['a menu', ({ testbed, ada }) => testbed.say(ada, '/cs team')],
  ['creative mode', ({ testbed, ada }) => testbed.say(ada, '/gamemode creative')],
  ['death', ({ testbed, ada }) => testbed.say(ada, '/kill')],
])('%s gives the hotbar back as it was', async (_, act) => {
  const given = await scene({ before: KIT })
  given.pressF()
  await act(given)
  given.testbed.tick()
  expect([hotbar(given.ada), selected(given.ada), given.ada.player.inventory.cursor]).toEqual([REAL, 1, undefined])
})

test('a crash with the bar up saves no icon', async () => {
  const { testbed, pressF } = await scene({ before: KIT })
  pressF()
  testbed.tick(4 * SECOND)
  testbed.restart({ how: 'crash' })
  expect(hotbar(await testbed.join())).toEqual(REAL)
})

test('the key still swaps hands for one who sneaks', async () => {
  const { ada, send, pressF } = await scene({ before: KIT })
  send('entity_action', { actionId: 'start_sneaking' })
  pressF()
  expect([ada.player.inventory.slots[OFF_HAND].item, hotbar(ada)[1]]).toEqual(['iron_sword', ORB])
})
