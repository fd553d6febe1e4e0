import { SECOND } from '../../../src/core/time'
import { TRAINER } from '../../../src/game/creatures/trainer'
import { duelOf } from '../../../src/game/duels/duel'
import { TRADE_SLOTS } from '../../../src/game/trades/trade-buttons'
import { plainText } from '../../../src/minecraft/text'
import { run } from '../../support/roles'
import { shipped, Testbed } from '../../support/testbed'

/** Players a few steps apart, outside the camp. Each team is given as `line level`, the lead first. */
export async function meet(teams = [['mossling 10'], ['mossling 10']], content = shipped) {
  const testbed = new Testbed(content)
  const clients = []
  for (const [index, team] of teams.entries()) {
    const client = await testbed.join(['Ada', 'Bob', 'Cy'][index])
    TRAINER.of(client.player).hasStarter = true
    client.player.inventory.slots.fill(undefined)
    for (const creature of team.toReversed()) run(client, `/cs creature @s ${creature}`)
    client.player.teleport({ x: 0.5 + 3 * index, y: 64, z: 40.5 })
    clients.push(client)
  }
  await testbed.settle()
  testbed.tick(SECOND)
  const [ada, bob, cy] = clients
  return { testbed, game: testbed.game, ada, bob, cy }
}

/** Handled at once, with no tick. */
export function send(client, name, params) {
  client.send(name, params)
  client.session.inbox.drain()
}

export function press(client, slot, { mode = 0, button = 0, windowId = client.session.windows.windowId } = {}) {
  const guess = { stateId: -1, changedSlots: [], cursorItem: { itemCount: 0 } }
  send(client, 'window_click', { windowId, slot, mode, mouseButton: button, ...guess })
}

export const rightClick = (client, entity) => send(client, 'use_entity', { target: entity.id, mouse: 0, hand: 0 })
export const labelsOf = ({ player }) => player.window.slots.map(({ button }) => button && plainText(button.name))

/** Where the trade window shows a slot of the hotbar. */
export const hotbarSlot = (slot) => TRADE_SLOTS.count + 27 + slot

export function openTrade(testbed, asker, partner) {
  run(asker, `/cs trade ${partner.name}`)
  const replies = run(partner, '/cs trade accept')
  testbed.tick()
  return replies
}

export function confirmTrade(testbed, ...clients) {
  testbed.tick(testbed.game.rules.friends.trade_settles_after + 1)
  for (const client of clients) press(client, TRADE_SLOTS.confirm)
  testbed.tick()
}

/** Trades the creature at this place, for nothing. */
export function giveCreature(testbed, from, to, place = 0) {
  openTrade(testbed, from, to)
  press(from, TRADE_SLOTS.creatures + place)
  confirmTrade(testbed, from, to)
}

/** Returns the duel, if it began. */
export function openDuel(testbed, challenger, rival, level = '') {
  run(challenger, `/cs duel ${rival.name} ${level}`)
  run(rival, '/cs duel accept')
  return duelOf(testbed.game, challenger.player)
}
