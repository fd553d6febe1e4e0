import { MAX_JSON_LENGTH } from '../../src/api/json'
import { addAsLead } from '../../src/game/creatures/team'
import { plug, takeFaults } from '../support/plugins'
import { Testbed } from '../support/testbed'

const zero = () => 0

test('data on a player who is offline, a creature and the world survives a crash, apart for each plugin', async () => {
  const testbed = new Testbed()
  const [ada, bob] = [await testbed.join(), await testbed.join('Bob')]
  addAsLead(testbed.game, ada.player, [...testbed.game.content.lines.values()][0], 5)
  testbed.leave(bob)
  async function open(name) {
    const api = await plug(testbed, undefined, name)
    const [onPlayer, onCreature, onWorld] = [api.playerData, api.creatureData, api.worldData].map((declare) =>
      declare('box', zero),
    )
    const [uuid, [creature]] = [api.players.uuidOf('bob'), api.creatures.teamOf(ada.uuid)]
    return {
      write: () => [onPlayer.set(uuid, 1), onCreature.set(creature, 2), onWorld.update((value) => value + 3)],
      read: () => [onPlayer.get(uuid), onCreature.get(creature), onWorld.get(), onPlayer.get(ada.uuid)],
    }
  }
  ;(await open('one')).write()
  testbed.tick()
  testbed.restart({ how: 'crash' })
  await testbed.join()
  testbed.restart()
  expect([(await open('one')).read(), (await open('two')).read()]).toEqual([
    [1, 2, 3, 0],
    [0, 0, 0, 0],
  ])
})

test('a value is copied, and one that JSON would change is refused before it can spoil a save', async () => {
  const testbed = new Testbed()
  const api = await plug(testbed)
  const data = api.worldData('state', () => ({}))
  const given = { list: [1] }
  data.set(given)
  given.list.push(NaN)
  data.get().list.push(NaN)
  const loop = {}
  loop.self = loop
  for (const [value, problem] of [
    [{ a: [NaN] }, 'worldData "state": value.a.0 is NaN, which is not JSON'],
    [{ when: new Date(0) }, 'value.when is 1970'],
    [new Map(), 'value is Map'],
    [[1n], 'value.0 is 1n'],
    [[undefined], 'value.0 is undefined'],
    [loop, 'value.self contains itself'],
    ['x'.repeat(MAX_JSON_LENGTH), 'the limit is'],
  ]) {
    expect(() => data.set(value)).toThrow(problem)
  }
  expect(() => data.update(() => {})).toThrow('must return the new value')
  expect(() => data.update(() => Promise.reject(new Error('oops')))).toThrow('value is Promise')
  expect(() => api.worldData('state', zero)).toThrow('already declared')
  expect(() => api.playerData('score', zero).set('Ada', 1)).toThrow("nobody with the UUID 'Ada' has played here")
  expect(() => api.playerData('old', zero, { version: 2 })).toThrow('needs a migration from version 1')
  testbed.server.save()
  expect(data.get()).toEqual({ list: [1] })
})

test('older data is migrated; newer or damaged data keeps nobody out, and is left as it is', async () => {
  const testbed = new Testbed()
  const name = 'plugin/tester/score'
  const { uuid } = await testbed.join()
  async function reopen(options) {
    testbed.restart()
    const api = await plug(testbed)
    const score = api.playerData('score', zero, options)
    api.events.on('playerJoined', ({ player }) => score.get(player))
    await testbed.join()
    return score
  }
  ;(await reopen()).set(uuid, 4)
  const third = { version: 3, migrations: { 1: (points) => ({ points }), 2: (older) => ({ ...older, rank: 1 }) } }
  expect((await reopen(third)).get(uuid)).toEqual({ points: 4, rank: 1 })

  async function expectKept(stored, options, problem) {
    const score = await reopen(options)
    expect([testbed.game.players.size, takeFaults(testbed)]).toEqual([1, [expect.stringContaining(problem)]])
    expect(() => score.set(uuid, 9)).toThrow(problem)
    testbed.server.save()
    await testbed.server.reportContent()
    expect(testbed.store.loadPlayerData(uuid).get(name)).toEqual(stored)
  }
  const stored = { version: 3, json: '{"points":4,"rank":1}' }
  await expectKept(stored, undefined, 'is of version 3, and only 1 is known')
  await expectKept(stored, { version: 4, migrations: { ...third.migrations, 3: () => NaN } }, 'value is NaN')

  const damaged = { version: 3, json: '{"poi' }
  const save = jest.spyOn(testbed.store, 'save')
  testbed.server.save()
  const [saved] = save.mock.lastCall
  testbed.store.save({ ...saved, data: { ...saved.data, players: new Map([[uuid, new Map([[name, damaged]])]]) } })
  await expectKept(damaged, third, 'cannot be read')
})
