import { once } from 'node:events'
import { Cable } from '../support/cable'
import { closedAtEnd, eventually, newNetwork, serveInNetwork } from '../support/network'
import { WireClient } from '../support/wire-client'

let database, cable, north, south, west

beforeAll(async () => {
  database = await newNetwork()
  cable = closedAtEnd(await Cable.to(database.postgres.port))
  const urls = { north: database.url, south: database.url, west: database.postgres.urlOf(database.name, cable.port) }
  const starts = Object.entries(urls).map(([name, url]) => serveInNetwork(url, name, { operators: ['Ada'] }))
  ;[north, south, west] = await Promise.all(starts)
}, 300_000)

const join = (server) => WireClient.join(server.port, 'Ada')
const diamondsOf = async (ada) => /Found (\d+)/.exec(await ada.say('/clear Ada diamond 0', /Found|No items/))?.[1]

async function refusalAt(server) {
  const ada = new WireClient(server.port, 'Ada')
  return eventually('a refusal', () => ada.farewell)
}

test('three servers list themselves', async () => {
  expect(await database.query('SELECT name, address FROM servers ORDER BY name')).toEqual(
    Object.entries({ north, south, west }).map(([name, { port }]) => ({ name, address: `127.0.0.1:${port}` })),
  )
})

test('a player takes their things along, and a login elsewhere ends the one before', async () => {
  const first = await join(north)
  await first.say('/give Ada diamond 5', /Gave/)
  const second = await join(south)
  expect(first.farewell).toBe('You logged in from another location')
  expect(await diamondsOf(second)).toBe('5')
  await second.say('/give Ada diamond 1', /Gave/)
  second.client.end()
  expect(await diamondsOf(await join(north))).toBe('6')
})

test('a name is one person in any letter case, even on a server that has never seen it', async () => {
  const cy = await WireClient.join(north.port, 'Cy')
  const again = await WireClient.join(south.port, 'cY')
  expect(again.client.uuid).toBe(cy.client.uuid)
  again.client.end()
})

test('after a crash the player is told why they wait, and the next start hands them over', async () => {
  await (await join(north)).say('/give Ada diamond 1', /Gave/)
  await north.kill()
  expect(await refusalAt(south)).toMatch(/^The server "north" went down while it held you, and must come back first/)
  await north.restart()
  expect(await diamondsOf(await join(south))).toBe('7')
})

test('a server that is stopped lets its players go first', async () => {
  await (await join(south)).say('/give Ada diamond 1', /Gave/)
  await south.stop('SIGTERM')
  expect(await database.query('SELECT DISTINCT holder FROM players')).toEqual([{ holder: null }])
  expect(await diamondsOf(await join(west))).toBe('8')
})

test('without the database those online play on, and a join is told to wait', async () => {
  const ada = await join(west)
  cable.cut()
  await west.logged('the outage', /Those online play on/)
  await ada.say('/give Ada diamond 1', /Gave/)
  const [{ reason }] = await once(new WireClient(west.port, 'Bo').client, 'disconnect')
  expect(reason).toMatch("The network's database is not answering")
  ada.client.end()
  cable.mend()
  await west.logged('the end of the outage', /answers again/)
  expect(await diamondsOf(await join(north))).toBe('9')
})

test('no server met a fault, or logged the URL', () => {
  for (const server of [north, south, west]) {
    expect(server.faults).toEqual([])
    expect(server.log.join('\n')).not.toMatch(new RegExp(`postgres://|${database.postgres.password}`))
  }
})
