import { z } from 'zod'
import { applyInput } from '../../src/engine/inputs'
import { groundItemsIn } from '../../src/engine/items/ground-item'
import { give } from '../../src/engine/items/mail'
import { playerData } from '../../src/engine/saving/saved-data'
import { creatureData } from '../../src/game/creatures/creature-data'
import { boxOf, teamOf } from '../../src/game/creatures/trainer'
import { carried, Stage } from '../support/stage'

const counter = (format = {}) =>
  playerData({ name: 'counter', schema: z.object({ count: z.number() }).default({ count: 0 }), ...format })

async function twoPlayers() {
  const stage = new Stage()
  const [ada, bob] = [await stage.join(), await stage.join('Bob')]
  for (const client of [ada, bob]) await stage.say(client, '/cs creature @s mossling 5')
  stage.server.save()
  const save = jest.spyOn(stage.store, 'save')
  const lastWritten = () => {
    const { world, players } = save.mock.lastCall[0].data
    const rows = [...players].flatMap(([uuid, record]) =>
      [...record.keys()].map((name) => `${uuid === ada.uuid ? 'Ada' : 'Bob'} ${name}`),
    )
    return [...world.keys(), ...rows].sort()
  }
  return { stage, ada, bob, lastWritten }
}

test('a reward writes what changed for its winner, and nothing of anyone else', async () => {
  const { stage, ada, lastWritten } = await twoPlayers()
  stage.game.advanceClocks()
  give(stage.game, ada.uuid, [{ item: 'diamond', count: 1 }])
  stage.server.commit('dirty')
  expect(lastWritten()).toEqual(['Ada inventory', 'Ada player', 'world'])
})

test('an item that changed hands is saved at both ends, whoever asked for the commit', async () => {
  const { stage, ada, bob } = await twoPlayers()
  await stage.say(ada, '/cs give @s diamond 2')
  await stage.say(ada, '/tp Bob 9 64 9')
  for (let thrown = 0; thrown < 2; thrown++) applyInput(stage.game, ada.player, { type: 'drop', amount: 'one' })
  const [first] = groundItemsIn(stage.game.island)
  first.offerTo(bob.player)
  give(stage.game, bob.uuid, [{ item: 'string', count: 1 }])
  stage.server.commit('dirty')
  stage.restart({ how: 'crash' })
  const lying = [...groundItemsIn(stage.game.island)].map(({ stack }) => stack)
  expect([carried(await stage.join()), carried(await stage.join('Bob')), lying]).toEqual([
    {},
    { diamond: 1, string: 1 },
    [{ item: 'diamond', count: 1 }],
  ])
})

test('an update outlives a crash in the same tick, even for one who is offline', async () => {
  const { stage, ada, bob } = await twoPlayers()
  const data = counter()
  stage.leave(bob)
  stage.server.save()
  for (const { uuid } of [ada, bob]) data.update(stage.game.saves.player(uuid), (value) => value.count++)
  stage.tick()
  stage.restart({ how: 'crash' })
  expect([ada, bob].map(({ uuid }) => data.of(stage.game.saves.player(uuid)))).toEqual([{ count: 1 }, { count: 1 }])
})

test('data that nothing reads is kept, is migrated when it is read again, and is never read by an older format', async () => {
  const { stage, ada } = await twoPlayers()
  counter().update(ada.player, (value) => (value.count = 4))
  stage.restart()
  await stage.join()
  stage.restart()
  const doubled = counter({ migrations: [({ count }) => ({ count: count * 2 })] })
  for (let opening = 0; opening < 2; opening++) {
    expect(doubled.of((await stage.join()).player)).toEqual({ count: 8 })
    stage.restart()
  }
  const { player } = await stage.join()
  expect(() => counter().of(player)).toThrow('the data "counter" of Ada is of version 2, and only 1 is known')
})

test('a look at someone who is offline writes nothing, and is forgotten at the next full save', async () => {
  const { stage, bob } = await twoPlayers()
  stage.leave(bob)
  counter().of(stage.game.saves.player(bob.uuid))
  stage.server.save()
  expect([stage.store.loadPlayerData(bob.uuid).has('counter'), stage.game.saves.players.has(bob.uuid)]).toEqual([
    false,
    false,
  ])
})

test("a creature's data goes with it to the box, and through a restart", async () => {
  const { stage, ada } = await twoPlayers()
  const mood = creatureData({ name: 'mood', schema: z.string() })
  const [first] = teamOf(ada.player)
  mood.set(first, 'cheerful')
  for (let count = 0; count < 6; count++) await stage.say(ada, '/cs creature @s tuftle 5')
  stage.restart()
  const [boxed] = boxOf((await stage.join()).player)
  expect([boxed.id, mood.of(boxed)]).toEqual([first.id, 'cheerful'])
})
