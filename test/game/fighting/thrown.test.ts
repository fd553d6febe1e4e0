import { MINUTE, SECOND } from '../../../src/core/time'
import { MAIL } from '../../../src/engine/items/mail'
import { THROWN } from '../../../src/game/ranged/thrown'
import { asFound, bankFinds, loseFinds } from '../../../src/game/runs/found-items'
import { armed, rival, shoot } from '../../support/fighting'
import { build, findsOf, raid } from '../../support/raiding'
import { carried } from '../../support/testbed'

const countOf = (item, client) => carried(client, MAIL.of(client.player))[item] ?? 0

function commit(testbed) {
  testbed.game.saves.commitSoon()
  testbed.tick()
}

function comeBack(testbed, how) {
  testbed.restart({ how })
  return testbed.join()
}

const HAPPENINGS = {
  'a crash before it is saved': (testbed) => comeBack(testbed, 'crash'),
  'a crash after it is saved': (testbed) => (commit(testbed), comeBack(testbed, 'crash')),
  'a stop': (testbed) => comeBack(testbed, 'stop'),
  'a logout': (testbed, ada) => (testbed.leave(ada), testbed.join()),
  'the start of a raid': async (testbed, ada) => {
    await testbed.say(ada, '/cs raid 0 2 7')
    await build(testbed)
    expect(testbed.tickUntil(() => ada.player.world !== testbed.game.island, SECOND)).toBeLessThan(SECOND)
    testbed.tick()
    return ada
  },
}

test.each(Object.entries(HAPPENINGS))(
  'nothing is lost or doubled by %s, or by a crash that follows',
  async (_, happen) => {
    const { testbed, ada } = await armed('trident', 'bow', 'arrow 2')
    const counts = (client) => [countOf('trident', client), countOf('arrow', client)]
    commit(testbed)
    shoot(testbed, ada)
    ada.send('held_item_slot', { slotId: 1 })
    shoot(testbed, ada)
    expect(counts(ada)).toEqual([0, 1])
    expect(counts(await happen(testbed, ada))).toEqual([1, 2])
    commit(testbed)
    expect(counts(await comeBack(testbed, 'crash'))).toEqual([1, 2])
  },
)

test('an arrow that another picks up is theirs alone, through their logout and a crash', async () => {
  const { testbed, ada } = await armed('bow', 'arrow')
  const bob = await rival(testbed, 10, { pvp: false })
  ada.player.pitch = 30
  const arrow = shoot(testbed, ada)
  commit(testbed)
  testbed.tick(SECOND)
  bob.player.moveTo(arrow)
  testbed.tick(SECOND)
  testbed.leave(bob)
  testbed.tick()
  const both = [await comeBack(testbed, 'crash'), await testbed.join('Bob')]
  expect(both.map((client) => countOf('arrow', client))).toEqual([0, 1])
})

test('past the most that can lie about, the oldest arrow goes back to the quiver', async () => {
  const { testbed, ada } = await armed('bow', 'arrow 64')
  for (let shot = 0; shot < 40; shot++) shoot(testbed, ada, 8)
  expect([countOf('arrow', ada), THROWN.of(ada.player).length]).toEqual([32, 32])
  testbed.tick(MINUTE)
  expect([countOf('arrow', ada), THROWN.of(ada.player)]).toEqual([32, []])
})

test("at a death in a raid, one's own come back, and those that were found there are lost", async () => {
  const { testbed, ada } = await raid()
  const { slots } = ada.player.inventory
  slots.fill(undefined)
  for (const mark of [(stack) => stack, asFound]) {
    slots[1] = mark({ item: 'arrow', count: 1 })
    for (const weapon of [mark({ item: 'trident', count: 1 }), { item: 'bow', count: 1 }]) {
      slots[0] = weapon
      // Or it might be picked up again.
      shoot(testbed, ada).mayBeTakenBy = () => false
    }
  }
  expect(THROWN.of(ada.player)).toHaveLength(4)
  await testbed.say(ada, '/kill')
  ada.send('client_command', { actionId: 'perform_respawn' })
  await build(testbed)
  testbed.tick(10 * SECOND)
  expect([countOf('trident', ada), countOf('arrow', ada), findsOf(ada), THROWN.of(ada.player)]).toEqual([1, 1, [], []])
})

test('a crossbow takes no found arrow, and one that was found keeps its arrow when it is banked or lost', async () => {
  const { testbed, game, ada } = await armed()
  const { slots } = ada.player.inventory
  for (const [settle, left] of [
    [bankFinds, { item: 'crossbow', count: 1, loaded: 'arrow' }],
    [loseFinds, { item: 'arrow', count: 1 }],
  ]) {
    Object.assign(
      slots,
      ['crossbow', 'arrow'].map((item) => asFound({ item, count: 1 })),
    )
    shoot(testbed, ada, 25)
    expect(slots[0].loaded).toBeUndefined()
    slots[2] = { item: 'arrow', count: 1 }
    shoot(testbed, ada, 25)
    settle(game, ada.player)
    expect([slots[0], slots[2]]).toEqual([left, undefined])
  }
})
