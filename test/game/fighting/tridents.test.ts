import { offset } from '../../../src/core/geometry'
import { MINUTE, SECOND } from '../../../src/core/time'
import { MAIL } from '../../../src/engine/items/mail'
import { THROWN } from '../../../src/game/ranged/trident'
import { asFound } from '../../../src/game/runs/found-items'
import { aimAt, armed, AWAY, dummy, equip, lostBy, place, rival, shoot } from '../../support/fighting'
import { build, findsOf, raid } from '../../support/raiding'
import { carried } from '../../support/testbed'

const tridentsOf = (client) => carried(client, MAIL.of(client.player)).trident ?? 0

test('it needs half a second, takes 8, drops beside its victim, and only its thrower can pick it up', async () => {
  const { testbed, ada } = await armed('trident')
  const bob = await rival(testbed, 20, { pvp: false })
  const cow = dummy(testbed, [40.5, 64, 6])
  aimAt(ada, cow.middle)
  expect(shoot(testbed, ada, 9)).toBeUndefined()
  const trident = shoot(testbed, ada, 10)
  testbed.tick(SECOND)
  expect([lostBy(cow), tridentsOf(ada)]).toEqual([8, 0])
  bob.player.moveTo(trident)
  testbed.tick(SECOND)
  ada.player.moveTo(trident)
  testbed.tick(SECOND)
  expect([tridentsOf(bob), tridentsOf(ada), THROWN.of(ada.player)]).toEqual([0, 1, []])
})

const commit = (testbed) => {
  testbed.game.saves.commitSoon()
  testbed.tick()
}
const comeBack = (testbed, how) => {
  testbed.restart({ how })
  return testbed.join()
}

test.each(
  Object.entries({
    'a crash before it is saved': (testbed) => comeBack(testbed, 'crash'),
    'a crash after it is saved': (testbed) => (commit(testbed), comeBack(testbed, 'crash')),
    'a stop': (testbed) => comeBack(testbed, 'stop'),
    'a logout': (testbed, ada) => (testbed.leave(ada), testbed.join()),
    'a minute in land that is not loaded, with no room for it': async (testbed, ada) => {
      equip(ada, ...Array(36).fill('stone 64'))
      await place(testbed, ada, offset(AWAY, 400, 0, 0))
      testbed.tick(MINUTE)
      return ada
    },
  }),
)('there is exactly one after %s, and after a crash that follows', async (_, happen) => {
  const { testbed, ada } = await armed('trident')
  commit(testbed)
  shoot(testbed, ada)
  expect(tridentsOf(ada)).toBe(0)
  expect(tridentsOf(await happen(testbed, ada))).toBe(1)
  commit(testbed)
  expect(tridentsOf(await comeBack(testbed, 'crash'))).toBe(1)
})

test("at a death in a raid, one's own comes back, and one that was found there is lost", async () => {
  const { testbed, ada } = await raid()
  ada.player.inventory.slots.fill(undefined)
  for (const stack of [{ item: 'trident', count: 1 }, asFound({ item: 'trident', count: 1 })]) {
    ada.player.inventory.slots[0] = stack
    const trident = shoot(testbed, ada)
    // Or it might be picked up again.
    trident.mayBeTakenBy = () => false
  }
  expect(THROWN.of(ada.player)).toHaveLength(2)
  await testbed.say(ada, '/kill')
  ada.send('client_command', { actionId: 'perform_respawn' })
  await build(testbed)
  testbed.tick(10 * SECOND)
  expect([tridentsOf(ada), findsOf(ada), THROWN.of(ada.player)]).toEqual([1, [], []])
})
