import { fromWireSlot } from '../../../src/plugin/net/item-slots'
import { Testbed } from '../../support/testbed'

export const MODE = { pick: 0, shift: 1, swap: 2, clone: 3, drop: 4, drag: 5, gather: 6 }

/** Reads `stone` or `stone 5`. */
export function stack(text) {
  const [item, count = 1] = text.split(' ')
  return { item, count: Number(count) }
}

/** A player with these stacks in the hotbar. */
export async function holding(...stacks) {
  const testbed = new Testbed()
  const ada = await testbed.join()
  Object.assign(ada.player.inventory.slots, stacks.map(stack))
  return { testbed, ada }
}

export function useBlock(client, [x, y, z]) {
  client.send('block_place', {
    hand: 0,
    location: { x, y, z },
    direction: 1,
    cursorX: 0.5,
    cursorY: 1,
    cursorZ: 0.5,
    sequence: 1,
  })
}

export async function open(testbed, client, at) {
  useBlock(client, at)
  await testbed.settle()
}

export const windowIdOf = (client) => (client.player.window ? client.packets('open_window').at(-1).windowId : 0)

/** What a client that predicts nothing has been told its open window holds. */
export function shown(client) {
  const windowId = windowIdOf(client)
  let slots = []
  for (const { name, params } of client.all) {
    if (name === 'window_items' && params.windowId === windowId) slots = params.items.map(fromWireSlot)
    if (name === 'set_slot' && params.windowId === windowId) slots[params.slot] = fromWireSlot(params.item)
  }
  return slots
}
