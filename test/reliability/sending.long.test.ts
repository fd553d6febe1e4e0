import { join } from 'node:path'
import { MS_PER_TICK } from '../../src/core/time'
import { ServerProcess } from '../../src/testing/harness/server-process'
import { CLI } from '../support/cli'
import { WireClient } from '../support/wire-client'
import { expectUnnoticed, stillTheWorld } from './bystander'

const SECRET = Buffer.alloc(16, 7)
const NAMES = ['Plain', 'Secret']

let server

beforeAll(async () => {
  const nodeFlags = ['--require', join(__dirname, 'encrypting-host.cjs')]
  server = await ServerProcess.start({ cli: CLI, seed: 1, operators: NAMES, nodeFlags })
  await stillTheWorld(server)
})
afterEach(() => expect(server.faults).toEqual([]))
afterAll(() => server.close())

function joinAs(name) {
  return WireClient.join(server.port, name, (client) => {
    let sent = 0
    // After the handshake and the name. The listener must follow the one that feeds the socket.
    const encrypt = () => client.framer.on('data', () => ++sent === 2 && client.setEncryption(SECRET))
    if (name === 'Secret') client.prependOnceListener('connect', encrypt)
  })
}

/** Its answer is some 10 kB. */
const askForHelp = (client) => client.write('chat_command', { command: 'help' })

/** Leaves the socket unread until `enough` resolves, and yet does not time out. */
async function stopReading({ client }, enough, onEachTick = () => {}) {
  client.socket.unpipe().pause()
  const ticking = setInterval(() => {
    client.write('keep_alive', { keepAliveId: 0n })
    onEachTick(client)
  }, MS_PER_TICK)
  await enough.finally(() => clearInterval(ticking))
}

test('an encrypted client gets the same chunks as a plain one, and is understood', async () => {
  const [plain, secret] = [await joinAs('Plain'), await joinAs('Secret')]
  for (const client of [plain, secret]) await client.until('a full view', () => client.chunks.size >= 77)
  expect([plain.client.cipher, secret.client.cipher]).toEqual([null, expect.anything()])
  for (const [place, chunk] of plain.chunks)
    expect(secret.chunks.get(place).chunkData.equals(chunk.chunkData)).toBe(true)
  // The protocol library's own packets share the line with ours.
  await secret.until('a keep-alive', () => secret.packets('keep_alive').length > 0)
  expect([await secret.say('/list', /^Online/), secret.errors]).toEqual(['Online: Plain, Secret', []])
})

test('one that reads late gets everything, in order, plain or encrypted', async () => {
  const readLate = async (name) => {
    const reader = await joinAs(name)
    const { client } = reader
    const asked = Array.from({ length: 80 }, (_, id) => id)
    // More in all than the kernel holds for a socket.
    for (const transactionId of asked) {
      for (let i = 0; i < 10; i++) askForHelp(client)
      client.write('tab_complete', { transactionId, text: '/' })
    }
    client.chat('done')
    await stopReading(reader, server.logged('the last line', new RegExp(`<${name}> done`)))
    client.socket.pipe(client.decipher ?? client.splitter)
    await reader.echo()
    const answered = reader.packets('tab_complete').map(({ transactionId }) => transactionId)
    expect(answered.slice(0, -1)).toEqual(asked)
    expect([reader.chat.filter((line) => line.startsWith('/list ')).length, reader.errors]).toEqual([800, []])
    client.end()
  }
  await Promise.all(NAMES.map(readLate))
})

test('one that stops reading is let go, plain or encrypted, and nobody else notices', async () => {
  const bystander = await joinAs('Ada')
  const stall = async (name) => {
    const dropped = new RegExp(`${name} was disconnected: Your connection has stalled`)
    const askOften = (client) => [1, 2, 3].forEach(() => askForHelp(client))
    await stopReading(await joinAs(name), server.logged('the stall to be noticed', dropped), askOften)
  }
  await expectUnnoticed([bystander], () => Promise.all(NAMES.map(stall)))
})
