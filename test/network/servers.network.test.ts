import { newNetwork, serveInNetwork } from '../support/network'

test('a server enters the list of its network', async () => {
  const { url, query } = await newNetwork()
  const server = await serveInNetwork(url, 'north')
  expect(await query('SELECT name, address FROM servers')).toEqual([
    { name: 'north', address: `127.0.0.1:${server.port}` },
  ])
  expect(server.faults).toEqual([])
})
