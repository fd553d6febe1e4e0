import { offset } from '../../../src/core/geometry'
import { asFound } from '../../../src/game/runs/found-items'
import { carried } from '../../support/testbed'
import { labelsOf, meet } from '../friends/support'
import { stack } from '../inventory/support'
import { choose, talkTo, visit } from './support'

async function atTheStall(...stacks) {
  const { testbed, game, ada } = await meet([[]])
  const trader = await visit(testbed, ada, 'trader')
  Object.assign(ada.player.inventory.slots, stacks)
  return { testbed, game, ada, trader }
}

test('drops are sold and supplies bought, and a crash keeps both sides of each deal', async () => {
  const { testbed, ada, trader } = await atTheStall(stack('echo_shard 2'), stack('echo_shard 1'))
  talkTo(testbed, ada, trader, 'Sell drops')
  expect(labelsOf(ada)[0]).toBe('Echo Shard')
  choose(ada, 'Echo Shard', { button: 1 })
  testbed.tick()
  expect(carried(ada)).toEqual({ emerald: 15 })
  talkTo(testbed, ada, trader, '4 Orb', 'Iron Pickaxe')
  expect(ada.chat.slice(-2)).toEqual(['You gave 3 Emerald for 4 Orb.', 'That takes 20 Emerald, and you have 12.'])
  testbed.restart({ how: 'crash' })
  expect(carried(await testbed.join('Ada'))).toEqual({ emerald: 12, orb: 4 })
})

test('a deal for which there is no room changes nothing, and the last coin makes room', async () => {
  const { testbed, ada, trader } = await atTheStall(
    stack('emerald 6'),
    stack('orb 14'),
    ...Array(34).fill(stack('dirt 64')),
  )
  talkTo(testbed, ada, trader, '4 Orb')
  expect(ada.chat.at(-1)).toBe('You have no room for 4 Orb.')
  expect(carried(ada)).toMatchObject({ emerald: 6, orb: 14 })
  talkTo(testbed, ada, trader, 'Golden Carrot')
  expect(carried(ada)).toEqual({ golden_carrot: 4, orb: 14, dirt: 34 * 64 })
})

test("a run's finds are neither money nor goods", async () => {
  const { testbed, ada, trader } = await atTheStall(asFound(stack('emerald 9')), asFound(stack('echo_shard 9')))
  talkTo(testbed, ada, trader, '4 Orb', 'Sell drops', 'Next page', 'Echo Shard')
  expect(carried(ada)).toEqual({ emerald: 9, echo_shard: 9 })
})

test.each([
  ['walking off', ({ ada }) => ada.player.moveTo(offset(ada.player, 9, 0, 0))],
  ['a reload', ({ game }) => game.reload({ ...game.content }, game.layout.data)],
])('an open shop ends with %s', async (_, interrupt) => {
  const scene = await atTheStall(stack('emerald 9'))
  const { testbed, ada, trader } = scene
  talkTo(testbed, ada, trader)
  interrupt(scene)
  choose(ada, '4 Orb')
  expect([ada.player.window, carried(ada)]).toEqual([undefined, { emerald: 9 }])
})
