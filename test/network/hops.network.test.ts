import { once } from 'node:events'
import { join } from 'node:path'
import { configWith } from '../support/folders'
import { SECRET, viaVelocity } from '../support/mock-proxy'
import { eventually, newNetwork, serveInNetwork } from '../support/network'
import { WireClient } from '../support/wire-client'

const ADA = { name: 'Ada', uuid: '11111111-2222-4333-8444-555555555555' }
const CY = { name: 'Cy', uuid: '11111111-2222-4333-8444-666666666666' }
const secretFile = join(configWith({ secret: SECRET }), 'secret')
let postgres, north, south

beforeAll(async () => {
  const network = await newNetwork()
  const start = (name, seats) => serveInNetwork(network.url, name, { flags: { 'max-players': seats } })
  postgres = network.postgres
  ;[north, south] = await Promise.all([start('north', 5), start('south', 1)])
}, 300_000)

afterEach(() => expect([...north.faults, ...south.faults]).toEqual([]))

/** As the game does: it hangs up, and connects with the intent 3 and the cookies that it was given. */
async function follow(leaving) {
  const { host, port } = await leaving.until('a transfer', () => leaving.packets('transfer')[0])
  const cookies = new Map(leaving.packets('store_cookie').map(({ key, value }) => [key, value]))
  leaving.client.end()
  const prepare = (client) => {
    const write = client.write.bind(client)
    client.write = (name, params) => write(name, name === 'set_protocol' ? { ...params, nextState: 3 } : params)
    client.on('cookie_request', ({ cookie: key }) => write('cookie_response', { key, value: cookies.get(key) }))
  }
  return WireClient.join(port, leaving.client.username, prepare, { host })
}

const untilListed = (client, server) =>
  eventually(`${server} to be listed`, async () => {
    await client.say('/cs server', /this one/)
    await client.echo()
    return client.chat.some((line) => line.endsWith(`/cs server ${server}`))
  })

const diamondsOf = (client) =>
  client
    .packets('window_items')
    .at(-1)
    .items.filter(({ itemCount }) => itemCount === 37)

test('a transfer takes a player and their items to the last seat, and waits for PostgreSQL', async () => {
  const bob = await WireClient.join(north.port, 'Bob')
  await north.command('give Bob diamond 37', /Gave/)
  await untilListed(bob, 'south')
  await bob.say('/cs server south', /^Moving to south/)
  await bob.until('a transfer', () => bob.packets('transfer')[0])
  // The seat is his only by the cookie.
  await expect(WireClient.join(south.port, 'Bob')).rejects.toThrow('disconnected')
  await south.logged('the refusal', /Refused "Bob".*full. There is room on north, at 127\.0\.0\.1:\d+/)
  const there = await follow(bob)
  expect(diamondsOf(there)).toHaveLength(1)
  await north.command('msg Bob welcome', /You whisper to Bob/)
  await there.until('the whisper', () => there.chat.includes('Server whispers to you: welcome'))

  await postgres.kill()
  await there.say('/cs server north', /^The network is away for now/)
  await south.command('ban Mallory', /Banned/)
  await postgres.launch()
  const back = await follow(there)
  expect(diamondsOf(back)).toHaveLength(1)
  await south.command('ban Bob', /Banned/)
  await back.until('the ban', () => back.farewell)
  await north.command('banlist', /Mallory/)
}, 120_000)

test('behind Velocity the proxy is asked, and may log in to the new server before it leaves the old', async () => {
  await Promise.all(
    [north, south].map((server) =>
      server.restart({ flags: { ...server.options.flags, 'velocity-secret-file': secretFile } }),
    ),
  )
  const ada = await WireClient.join(north.port, 'Typed', viaVelocity(ADA))
  await north.command('give Ada diamond 37', /Gave/)
  await untilListed(ada, 'south')
  await ada.say('/cs server south', /^Moving to south/)
  const request = () => ada.packets('custom_payload').find(({ channel }) => channel === 'bungeecord:main')
  expect((await ada.until('the request', request)).data.toString('latin1')).toBe('\0\x07Connect\0\x05south')
  await ada.echo()

  // Velocity lets go of the old server at the new one's login success.
  const there = await WireClient.join(south.port, 'Typed', (client) => {
    viaVelocity(ADA)(client)
    client.once('success', () => ada.client.end())
  })
  expect([diamondsOf(there).length, ada.farewell, ada.packets('transfer')]).toEqual([1, undefined, []])

  // So a refusal must come before that, or the proxy's own /server would cost a player the server that they are on.
  const turnedAway = new WireClient(south.port, 'Typed')
  const heard = []
  viaVelocity(CY)(turnedAway.client)
  turnedAway.client.on('success', () => heard.push('success')).on('disconnect', ({ reason }) => heard.push(reason))
  await once(turnedAway.client, 'end')
  expect(heard).toEqual([expect.stringContaining('The server is full. There is room on north: /server north')])
  there.client.end()
}, 300_000)

test('--op gives back what was taken on another server while this one was down', async () => {
  const untilSouthHears = () =>
    eventually('south to hear', async () => /Root/.test((await south.command('cs roles', /operator: .*/))[0]))
  await north.command('op Root', /Made Root a/)
  await untilSouthHears()
  await north.stop()
  await south.command('deop Root', /no longer/)
  await north.restart({ flags: { ...north.options.flags, op: 'Root' } })
  expect((await north.command('cs roles', /operator: .*/))[0]).toMatch(/Root/)
  await untilSouthHears()
}, 300_000)
