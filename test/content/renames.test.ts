import { boxOf, RECORD, teamOf } from '../../src/game/creatures/trainer'
import { endAllWaits, hasBeaten, noteWin, waitOf } from '../../src/game/guardians/waits'
import { JOURNEY } from '../../src/game/guide/journey'
import { loadContent } from '../../src/game/load-content'
import { configWith } from '../support/folders'
import { shipped, Testbed } from '../support/testbed'

const { species } = shipped.zones.find(({ id }) => id === 'southwold').guardian
const config = configWith({
  'zones.json': JSON.stringify({ extends: 'shipped', zones: [{ id: 'downs', was: ['moor', 'southwold'] }] }),
  'creatures.json': JSON.stringify({ extends: 'shipped', lines: { tuft: { was: species } } }),
})
const renamed = loadContent(config)
const downs = renamed.zones.find(({ id }) => id === 'downs')

test('a renamed zone or line keeps its place and its keys, and all that names the old id follows', () => {
  expect(renamed.zones.map(({ name }) => name)).toEqual(shipped.zones.map(({ name }) => name))
  expect(renamed.lines.get('tuft').stats).toEqual(shipped.lines.get(species).stats)
  expect(renamed.lines.has(species)).toBe(false)
  expect(downs.guardian.species).toBe('tuft')
  expect(renamed.zones.flatMap(({ after }) => after)).toEqual(
    shipped.zones.flatMap(({ after }) => after).map((id) => (id === 'southwold' ? 'downs' : id)),
  )
})

test.each(['reload', 'restart'])('timers, creatures and goals follow at a %s, online or not', async (how) => {
  const testbed = new Testbed()
  const southwold = shipped.zones.find(({ id }) => id === 'southwold')
  const clients = [await testbed.join('Ada'), await testbed.join('Bob')]
  endAllWaits(testbed.game, southwold)
  for (const client of clients) {
    for (let count = 0; count < 7; count++) await testbed.say(client, `/cs creature @s ${species} 9`)
    noteWin(testbed.game, client.uuid, southwold)
    JOURNEY.of(client.player).goalsMet.push('reach:southwold', 'raid:0:1')
  }
  testbed.tick(20)
  testbed.leave(clients[1])
  await testbed.settle()

  testbed.config = config
  if (how === 'reload') await testbed.say(clients[0], '/cs reload')
  else testbed.restart({ content: renamed })

  expect(waitOf(testbed.game, clients[1].uuid, downs)).toBeGreaterThan(0)
  const ada = how === 'reload' ? clients[0] : await testbed.join('Ada')
  for (const { player } of [ada, await testbed.join('Bob')]) {
    expect([teamOf(player), boxOf(player)].map(([{ line }]) => line)).toEqual(['tuft', 'tuft'])
    expect(RECORD.of(player).caught).toEqual(['tuft'])
    expect(hasBeaten(player, downs)).toBe(true)
    expect(JOURNEY.of(player).goalsMet).toEqual(expect.arrayContaining(['reach:downs', 'raid:0:1']))
  }
})

test('an old id that two zones or two lines name is refused', () => {
  const zones = ['north', 'south'].map((id) => ({ id, was: 'moor', name: id, levels: [1, 2] }))
  const twice = configWith({ 'zones.json': JSON.stringify({ extends: 'shipped', zones }) })
  expect(() => loadContent(twice)).toThrow(/zones\[1\].was\[0\]: another zone names this old id too/)
  const lines = { mossling: { was: 'moss' }, baabble: { was: 'moss' } }
  const both = configWith({ 'creatures.json': JSON.stringify({ extends: 'shipped', lines }) })
  expect(() => loadContent(both)).toThrow('another line names this old id too')
})
