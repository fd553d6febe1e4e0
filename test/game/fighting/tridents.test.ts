import { offset } from '../../../src/core/geometry'
import { MINUTE, SECOND } from '../../../src/core/time'
import { MAIL } from '../../../src/engine/items/mail'
import { THROWN } from '../../../src/game/ranged/thrown'
import { aimAt, armed, AWAY, dummy, equip, lostBy, place, rival, shoot } from '../../support/fighting'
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

test('it comes back after a minute, even from land that is not loaded, and with no room for it', async () => {
  const { testbed, ada } = await armed('trident')
  shoot(testbed, ada)
  equip(ada, ...Array(36).fill('stone 64'))
  await place(testbed, ada, offset(AWAY, 400, 0, 0))
  testbed.tick(MINUTE)
  expect([MAIL.of(ada.player), THROWN.of(ada.player)]).toEqual([[{ item: 'trident', count: 1 }], []])
})
