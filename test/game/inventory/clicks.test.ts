import { groundItemsIn } from '../../../src/engine/items/ground-item'
import { OFF_HAND } from '../../../src/engine/items/inventory'
import { openWindow } from '../../../src/engine/items/open-windows'
import { menu } from '../../../src/engine/items/window'
import { registry } from '../../../src/minecraft/registry'
import { carried, click } from '../../support/testbed'
import { holding, MODE, shown, stack } from './support'

const FIRST_HOTBAR = 36
const lying = (testbed) => [...groundItemsIn(testbed.game.island)].map((item) => item.stack)

test('a shift click sends a shield to the off hand, and the next one to the backpack', async () => {
  const { testbed, ada } = await holding('shield', 'shield')
  for (const slot of [36, 37]) click(ada, slot, { mode: MODE.shift })
  testbed.tick()
  expect([ada.player.inventory.slots[OFF_HAND], shown(ada)[9]]).toEqual([stack('shield'), stack('shield')])
})

test('a result is dropped whole, or goes to the slot of a number key if that is empty', async () => {
  const { testbed, ada } = await holding('dirt')
  ada.player.inventory.grid[0] = stack('oak_log 3')
  click(ada, 0, { mode: MODE.drop })
  for (const button of [0, 1]) click(ada, 0, { mode: MODE.swap, button })
  testbed.tick()
  expect([lying(testbed), carried(ada)]).toEqual([[stack('oak_planks 4')], { dirt: 1, oak_planks: 4, oak_log: 1 }])
})

test('a drag shares evenly, and a double click takes part stacks first', async () => {
  const { testbed, ada } = await holding('stone 11', 'stone 64')
  click(ada, FIRST_HOTBAR)
  for (const [slot, button] of [
    [-999, 0],
    [40, 1],
    [41, 1],
    [5, 1],
    [42, 1],
    [-999, 2],
  ])
    click(ada, slot, { mode: MODE.drag, button })
  testbed.tick()
  expect(shown(ada).slice(40, 43)).toEqual(Array(3).fill(stack('stone 3')))
  click(ada, FIRST_HOTBAR, { mode: MODE.gather })
  testbed.tick()
  expect([ada.player.inventory.cursor, shown(ada).filter(Boolean)]).toEqual([stack('stone 64'), [stack('stone 11')]])
})

test.each([
  ['survival', { orb: 1 }, []],
  ['creative', { orb: 33 }, [stack('diamond 2')]],
])('cloning, the middle drag and dropping from nowhere, in %s', async (mode, after, dropped) => {
  const { testbed, ada } = await holding('orb')
  ada.player.gameMode = mode
  click(ada, FIRST_HOTBAR, { mode: MODE.clone, button: 2 })
  for (const [slot, button] of [
    [-999, 8],
    [9, 9],
    [10, 9],
    [-999, 10],
  ])
    click(ada, slot, { mode: MODE.drag, button })
  ada.send('set_creative_slot', { slot: -1, item: { itemId: registry.itemsByName.diamond.id, itemCount: 2 } })
  testbed.tick()
  expect([carried(ada), lying(testbed)]).toEqual([after, dropped])
})

test('a click on the grid is answered with the result, even when there is none', async () => {
  const { testbed, ada } = await holding()
  const { stateId } = ada.packets('window_items').at(-1)
  ada.send('window_click', {
    windowId: 0,
    stateId,
    slot: 1,
    mouseButton: 1,
    mode: 0,
    changedSlots: [],
    cursorItem: { itemCount: 0 },
  })
  testbed.tick(2)
  expect(ada.packets('set_slot')).toMatchObject([{ slot: 0, item: { itemCount: 0 } }])
})

test('a menu that is opened again is never closed between', async () => {
  const { testbed, ada } = await holding()
  const show = () => openWindow(testbed.game, ada.player, menu(ada.player.inventory, 'Menu', new Map([[0, button]])))
  const button = { icon: 'stone', name: 'Again', lore: [], press: show }
  show()
  testbed.tick()
  click(ada, 0)
  testbed.tick()
  expect([ada.packets('open_window').length, ada.packets('close_window')]).toEqual([2, []])
})
