import { partiesIn } from '../../src/game/runs/parties'
import { beat, say, startPeers, until } from './peers'

const heard = (client, line) => until(`"${line}"`, () => client.chat.includes(line))

/** Returns the cookie that they leave with. */
async function ticketOf(client) {
  await until(`${client.name}'s transfer`, () => client.packets('transfer')[0])
  return client.packets('store_cookie')[0].value
}

function hop(client, line) {
  client.send('chat_command', { command: line.slice(1) })
  return ticketOf(client)
}

test('messages, answers, ignoring and /list reach the other servers', async () => {
  const [north, south] = await startPeers('north', 'south')
  const [ada, bob] = [await north.logIn('Ada'), await south.logIn('Bob')]
  await beat()
  expect(await say(ada, '/list', /^On /)).toBe('On south: Bob')
  await say(ada, `/msg bob it's "$1" \\ {x}`, /^You whisper to Bob/)
  await heard(bob, `Ada whispers to you: it's "$1" \\ {x}`)
  await say(bob, '/r hello', /^You whisper to Ada: hello/)
  await heard(ada, 'Bob whispers to you: hello')
  await say(ada, '/msg Nobody hi', /^Nobody is offline/)
  await say(bob, '/ignore Nobody', /^Nobody called Nobody has played on any/)

  // Ada has never been on south, and is not told.
  await say(bob, '/ignore ada', /^You ignore Ada/)
  await say(ada, '/msg Bob unheard', /^You whisper to Bob/)
  expect(bob.chat.join()).not.toContain('unheard')
  north.console('mute Ada')
  await say(ada, '/msg Bob muted', /^You are muted/)

  const moved = await north.logIn('Bob', { cookie: await hop(bob, '/cs server north') })
  await say(moved, '/r I came over', /^You whisper to Ada/)
  north.cut()
  await say(moved, '/msg Cy hi', /other servers cannot be reached/)
  expect([...north.testbed.log, ...south.testbed.log].join()).not.toMatch(/hello|unheard/)
})

test('a seat is kept for whoever shows its ticket, once, and a full server offers another', async () => {
  const [north, south] = await startPeers('north', 'south', 'west')
  const [ada, bob] = [await north.logIn('Ada'), await north.logIn('Bob')]
  for (const name of ['Cy', 'Di']) await south.logIn(name)
  const cookie = await hop(ada, '/cs server south')
  expect(ada.packets('transfer')).toEqual([{ host: 'south.example', port: 25570 }])
  expect([ada.player.isOnline, ada.hasEnded, ada.packets('kick_disconnect')]).toEqual([false, false, []])

  expect(await say(bob, '/cs server south', /full/)).toBe(
    'The server south is full. There is room on west: /cs server west',
  )
  const full = 'The server is full. There is room on west, at west.example:25570'
  const altered = Buffer.from(cookie.map((byte, index) => (index === 20 ? byte ^ 1 : byte)))
  expect(await south.logIn('Eve', { cookie })).toBe(full)
  for (const bad of [undefined, altered, cookie.subarray(1), Buffer.alloc(0)])
    expect(await south.logIn('Ada', { cookie: bad })).toBe(full)
  south.testbed.leave(await south.logIn('Ada', { cookie }))
  await south.logIn('Eve')
  expect(await south.logIn('Ada', { cookie })).toBe(full)
})

test('a ticket lapses, and lifts no ban', async () => {
  const [north, south] = await startPeers('north', 'south')
  const [ada, bob] = [await north.logIn('Ada'), await north.logIn('Bob')]
  await south.logIn('Cy')
  const cookie = await hop(ada, '/cs server south')
  await hop(bob, '/cs server south')
  south.console('ban Ada')
  expect(await south.logIn('Ada', { cookie })).toMatch(/^You are banned/)
  expect(await south.logIn('Di')).toMatch(/^The server is full/)
  const clock = jest.spyOn(Date, 'now').mockReturnValue(Date.now() + 30_000)
  const refusal = south.testbed.server.refusalOf({ name: 'Di', uuid: 'di', address: '127.0.0.1' })
  clock.mockRestore()
  expect(refusal).toBeUndefined()
})

test('a player has one seat in the whole network, however many they book', async () => {
  const [north, south, west] = await startPeers('north', 'south', 'west')
  for (const name of ['Cy', 'Di']) await south.logIn(name)
  await hop(await north.logIn('Ada'), '/cs server south')
  expect(await south.logIn('Eve')).toMatch(/^The server is full/)
  const cookie = await hop(await north.logIn('Ada'), '/cs server west')
  await beat()
  expect(await south.logIn('Eve')).toHaveProperty('session')
  for (const name of ['Fay', 'Gus']) await west.logIn(name)
  expect(await west.logIn('Hal')).toMatch(/^The server is full/)
  expect(await west.logIn('Ada', { cookie })).toHaveProperty('session')
})

test('a party moves whole or not at all, and is a party there under the same leader', async () => {
  const [north, south, west] = await startPeers('north', 'south', 'west')
  const [ada, bob] = [await north.logIn('Ada'), await north.logIn('Bob')]
  for (const name of ['Cy', 'Di']) await south.logIn(name)
  await say(ada, '/cs party invite Bob', /invited/)
  await say(bob, '/cs party accept', /joined/)
  await say(ada, '/cs party server south', /has no room for 2. There is room on west: \/cs party server west/)
  await say(ada, '/cs party server west', /party moves to west in/)
  north.testbed.tick(north.game.content.travel.party_notice)
  const cookie = await ticketOf(ada)
  const first = await west.logIn('Bob', { cookie: await ticketOf(bob) })
  await west.logIn('Ada', { cookie })
  const party = partiesIn(west.testbed.game).of(first.player)
  expect(party.map(({ name }) => name)).toEqual(['Ada', 'Bob'])
})

test('nobody is sent where they could not get in', async () => {
  const [north] = await startPeers(
    'north',
    ['proxied', { accountMode: 'velocity' }],
    ['near', { settings: { host: '0.0.0.0' } }],
    'west',
  )
  const ada = await north.logIn('Ada', { address: '203.0.113.7' })
  await say(ada, '/cs server proxied', /is behind Velocity, unlike this one/)
  await say(ada, '/cs server near', /no address at which you can reach it/)
  expect(north.warnings).toEqual([expect.stringMatching(/"near".*public_address/)])
  north.console('whitelist on')
  await beat(3)
  await say(ada, '/cs server west', /tells Ada: You are not on this server's whitelist/)
  expect(ada.player.isOnline).toBe(true)
})

test('whoever hangs up in a fight can come back at once, but is not handed to another server', async () => {
  const [north] = await startPeers('north')
  const { game } = north.testbed
  const holders = async () => (await north.database.query('SELECT holder FROM players')).map(({ holder }) => holder)
  const ada = await north.logIn('Ada')
  ada.player.lastFoughtAt = game.now
  north.testbed.leave(ada)
  await beat(3)
  expect(await holders()).toEqual(['north'])
  const back = await north.logIn('Ada')
  expect(back.player.isInFight).toBe(true)
  north.testbed.leave(back)
  north.testbed.tick(game.content.travel.kept_after_fight)
  await beat(3)
  expect(await holders()).toEqual([null])
})
