import { z } from 'zod'
import { applyInput } from '../../src/engine/inputs'
import { groundItemsIn } from '../../src/engine/items/ground-item'
import { give } from '../../src/engine/items/mail'
import { playerData } from '../../src/engine/saving/saved-data'
import { creatureData } from '../../src/game/creatures/creature-data'
import { boxOf, teamOf } from '../../src/game/creatures/trainer'
import { carried, Testbed } from '../support/testbed'

const counter = (format = {}) =>
  playerData({ name: 'counter', schema: z.object({ count: z.number() }).default({ count: 0 }), ...format })

async function twoPlayers() {
  const testbed = new Testbed()
  const [ada, bob] = [await testbed.join(), await testbed.join('Bob')]
  for (const client of [ada, bob]) await testbed.say(client, '/cs creature @s mossling 5')
  testbed.server.save()
  const save = jest.spyOn(testbed.store, 'save')
  const lastWritten = () => {
    const { world, players } = save.mock.lastCall[0].data
    const rows = [...players].flatMap(([uuid, record]) =>
      [...record.keys()].map((name) => `${uuid === ada.uuid ? 'Ada' : 'Bob'} ${name}`),
    )
    return [...world.keys(), ...rows].sort()
  }
  return { testbed, ada, bob, lastWritten }
}

test('a reward writes what changed for its winner, and nothing of anyone else', async () => {
  const { testbed, ada, lastWritten } = await twoPlayers()
  testbed.game.advanceClocks()
  give(testbed.game, ada.uuid, [{ item: 'diamond', count: 1 }])
  testbed.server.committer.commit('dirty')
  expect(lastWritten()).toEqual(['Ada inventory', 'Ada player', 'world'])
})

test('an item that changed hands is saved at both ends, whoever asked for the commit', async () => {
  const { testbed, ada, bob } = await twoPlayers()
  await testbed.say(ada, '/cs give @s diamond 2')
  await testbed.say(ada, '/tp Bob 9 64 9')
  for (let thrown = 0; thrown < 2; thrown++) applyInput(testbed.game, ada.player, { type: 'drop', amount: 'one' })
  const [first] = groundItemsIn(testbed.game.island)
  first.offerTo(bob.player)
  give(testbed.game, bob.uuid, [{ item: 'string', count: 1 }])
  testbed.server.committer.commit('dirty')
  testbed.restart({ how: 'crash' })
  const lying = [...groundItemsIn(testbed.game.island)].map(({ stack }) => stack)
  expect([carried(await testbed.join()), carried(await testbed.join('Bob')), lying]).toEqual([
    {},
    { diamond: 1, string: 1 },
    [{ item: 'diamond', count: 1 }],
  ])
})

test('an update outlives a crash in the same tick, even for one who is offline', async () => {
  const { testbed, ada, bob } = await twoPlayers()
  const data = counter()
  testbed.leave(bob)
  testbed.server.save()
  for (const { uuid } of [ada, bob]) data.update(testbed.game.saves.player(uuid), (value) => value.count++)
  testbed.tick()
  testbed.restart({ how: 'crash' })
  expect([ada, bob].map(({ uuid }) => data.of(testbed.game.saves.player(uuid)))).toEqual([{ count: 1 }, { count: 1 }])
})

test('data that nothing reads is kept, is migrated when it is read again, and is never read by an older format', async () => {
  const { testbed, ada } = await twoPlayers()
  counter().update(ada.player, (value) => (value.count = 4))
  testbed.restart()
  await testbed.join()
  testbed.restart()
  const doubled = counter({ migrations: [({ count }) => ({ count: count * 2 })] })
  for (let opening = 0; opening < 2; opening++) {
    expect(doubled.of((await testbed.join()).player)).toEqual({ count: 8 })
    testbed.restart()
  }
  const { player } = await testbed.join()
  expect(() => counter().of(player)).toThrow('the data "counter" of Ada is of version 2, and only 1 is known')
})

test('a look at someone who is offline writes nothing, and is forgotten at the next full save', async () => {
  const { testbed, bob } = await twoPlayers()
  testbed.leave(bob)
  counter().of(testbed.game.saves.player(bob.uuid))
  testbed.server.save()
  expect([testbed.store.loadPlayerData(bob.uuid).has('counter'), testbed.game.saves.players.has(bob.uuid)]).toEqual([
    false,
    false,
  ])
})

test("a creature's data goes with it to the box, and through a restart", async () => {
  const { testbed, ada } = await twoPlayers()
  const mood = creatureData({ name: 'mood', schema: z.string() })
  const [first] = teamOf(ada.player)
  mood.set(first, 'cheerful')
  for (let count = 0; count < 6; count++) await testbed.say(ada, '/cs creature @s tuftle 5')
  testbed.restart()
  const [boxed] = boxOf((await testbed.join()).player)
  expect([boxed.id, mood.of(boxed)]).toEqual([first.id, 'cheerful'])
})
