import { once } from 'node:events'
import { connect } from 'node:net'
import { guardedServer } from '../../../src/plugin/web/guarded-server'

let server

async function listen(limits, answer = (_, response) => response.end()) {
  server = guardedServer({ maxConnections: 3, requestTimeoutMs: 60_000, stallTimeoutMs: 60_000, ...limits }, answer)
  await once(server.listen(0, '127.0.0.1'), 'listening')
}

afterEach(() => server.close().closeAllConnections())

/** `far` is the server's end. */
async function open() {
  const near = connect(server.address().port, '127.0.0.1').on('error', () => {})
  const [far] = await once(server, 'connection')
  return { near: near.resume(), far }
}

async function ask({ near }) {
  near.write('GET / HTTP/1.1\r\nHost: map\r\n\r\n')
  const [, response] = await once(server, 'request')
  return response
}

const closedAmong = (connections) => connections.map(({ far }) => far.destroyed)

test('at the cap, the connection that has been idle longest makes way, and a busy one never does', async () => {
  await listen({}, () => {})
  const [busy, served, silent] = [await open(), await open(), await open()]
  await ask(busy)
  await once((await ask(served)).end(), 'close')
  const fourth = await open()
  expect(closedAmong([busy, served, silent, fourth])).toEqual([false, false, true, false])
  const fifth = await open()
  expect(closedAmong([busy, served, fourth, fifth])).toEqual([false, true, false, false])
  for (const each of [fourth, fifth]) await ask(each)
  expect(closedAmong([busy, fourth, fifth, await open()])).toEqual([false, false, false, true])
})

test('a connection that sends no whole request is dropped, and one that waits for its answer is not', async () => {
  await listen({ requestTimeoutMs: 500 }, () => {})
  const waiting = await open()
  await ask(waiting)
  const [silent, halting] = [await open(), await open()]
  halting.near.write('GET / HT')
  await Promise.all([silent, halting].map(({ far }) => new Promise((resolve) => far.once('close', resolve))))
  expect(closedAmong([waiting, silent, halting])).toEqual([false, true, true])
}, 20_000)

test('a reader that asks and never reads is dropped', async () => {
  await listen({ stallTimeoutMs: 200 }, (_, response) => response.end(Buffer.alloc(2 ** 26)))
  const reader = await open()
  reader.near.pause()
  const closed = once(reader.far, 'close')
  await ask(reader)
  await closed
  expect(reader.far.destroyed).toBe(true)
  reader.near.destroy()
}, 20_000)
