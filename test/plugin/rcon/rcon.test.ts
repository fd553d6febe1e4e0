import { once } from 'node:events'
import { connect } from 'node:net'
import { setTimeout } from 'node:timers/promises'
import { Rcon } from 'rcon-client'
import { command } from '../../../src/commands/command'
import { addCommands } from '../../../src/commands/dispatcher'
import { RCON_LIMITS, RconServer } from '../../../src/plugin/rcon/rcon-server'
import { remoteConsoleOf } from '../../../src/plugin/rcon/remote-console'
import { Testbed } from '../../support/testbed'

const PASSWORD = 'correct horse'
let testbed, server, port

async function serve(limits = {}, patienceMs?) {
  testbed = new Testbed()
  server = new RconServer(PASSWORD, remoteConsoleOf(testbed.server, patienceMs), { ...RCON_LIMITS, ...limits })
  port = await server.listen('127.0.0.1', 0)
}
afterEach(() => server.close())

const logIn = (password = PASSWORD) => Rcon.connect({ host: '127.0.0.1', port, password, timeout: 60_000 })

function packet(id, type, text) {
  const bytes = Buffer.from(`${'\0'.repeat(12)}${text}\0\0`)
  ;[bytes.length - 4, id, type].forEach((value, index) => bytes.writeInt32LE(value, index * 4))
  return bytes
}

/** Sends it all at once, and gives what came back before the server hung up. */
async function exchange(...packets) {
  const socket = connect(port, '127.0.0.1').end(Buffer.concat(packets))
  let bytes = Buffer.concat(await socket.toArray())
  const answers = []
  for (let end; bytes.length > 0; bytes = bytes.subarray(end)) {
    end = 4 + bytes.readInt32LE(0)
    answers.push([bytes.readInt32LE(4), bytes.readInt32LE(8), bytes.toString('utf8', 12, end - 2)])
  }
  return answers
}

test('a stock client runs commands, which are logged, and hears of a change only once it is saved', async () => {
  await serve()
  const client = await logIn()
  expect(await client.send('/list')).toBe('Online: nobody')
  expect(await client.send('lsit')).toMatch(/^Unknown command/)
  const ticking = setInterval(() => testbed.tick(), 50)
  expect(await client.send('ban Mallory')).toContain('Banned Mallory')
  clearInterval(ticking)
  expect(testbed.store.loadWorldData().get('access').json).toContain('Mallory')
  expect(testbed.log).toContain('RCON (127.0.0.1) ran /ban Mallory')
  expect(testbed.log.join()).not.toContain(PASSWORD)
})

describe('on a slow disk', () => {
  /** Resolves once the ban is committed and its sync has begun. */
  async function ban() {
    await serve()
    const syncing = new Promise((resolve) => (testbed.store.log.syncInBackground = resolve))
    const answers = exchange(packet(1, 3, PASSWORD), packet(2, 2, 'ban Mallory'))
    const ticking = setInterval(() => testbed.tick(), 10)
    const endSync = await syncing
    clearInterval(ticking)
    return { answers, endSync }
  }

  test('an answer waits for the sync', async () => {
    const { answers, endSync } = await ban()
    expect(await Promise.race([answers, setTimeout(200, 'held')])).toBe('held')
    endSync()
    expect((await answers).at(-1)).toEqual([2, 0, expect.stringContaining('Banned Mallory')])
  })

  test('an answer is never given if the sync fails', async () => {
    const { answers, endSync } = await ban()
    endSync(new Error('disk failing'))
    expect(testbed.faults.splice(0)).toEqual([new Error('disk failing')])
    expect(() => testbed.server.close('Stopped')).toThrow('disk failing')
    server.close()
    expect(await answers).toEqual([[1, 2, '']])
  })
})

test('an answer that comes later is waited for, and one that comes too late goes only to the log', async () => {
  await serve()
  expect(await (await logIn()).send('cs reload')).toMatch(/\nReloaded: nothing changed$/)
  server.close()
  await serve({}, 10)
  let finish
  const run = ({ reply }) => new Promise((resolve) => (finish = resolve)).then(() => reply('Done at last'))
  addCommands(testbed.game, [command('slow', { help: '', run })])
  const client = await logIn()
  expect(await client.send('slow')).toContain('Still at work')
  finish()
  expect(await client.send('list')).toBe('Online: nobody')
  expect(testbed.log).toContain('Done at last')
})

test('a long answer takes several packets, whole characters each, ahead of the answer that marks its end', async () => {
  await serve()
  const text = `a${'é'.repeat(5000)}`
  addCommands(testbed.game, [command('long', { help: '', run: ({ reply }) => reply(text) })])
  const [login, ...parts] = await exchange(packet(1, 3, PASSWORD), packet(2, 2, 'long'), packet(3, 100, ''))
  expect([login, parts.pop()]).toEqual([
    [1, 2, ''],
    [3, 0, 'Unknown request 64'],
  ])
  expect(parts.map(([id, type, part]) => [id, type, Buffer.byteLength(part)])).toEqual([
    [2, 0, 4095],
    [2, 0, 4096],
    [2, 0, 1810],
  ])
  expect(parts.map(([, , part]) => part).join('')).toBe(text)
})

test('the answer to /stop is sent as the server closes', async () => {
  await serve()
  jest.spyOn(testbed.server, 'stop').mockImplementation(() => server.close())
  expect(await (await logIn()).send('stop')).toBe('Stopping the server')
})

test('nothing runs without the password, and an address has five tries', async () => {
  await serve()
  expect(await exchange(packet(1, 2, 'op Mallory'), packet(2, 2, 'op Mallory'))).toEqual([[-1, 2, '']])
  expect(await exchange(packet(1, 3, ''), packet(2, 2, 'op Mallory'))).toEqual([[-1, 2, '']])
  for (let guess = 0; guess < 3; guess++) await expect(logIn(`guess ${guess}`)).rejects.toThrow('Authentication failed')
  const early = await logIn()
  await expect(logIn('guess')).rejects.toThrow()
  await expect(logIn()).rejects.toThrow()
  expect(testbed.log).toEqual(Array(5).fill(expect.stringMatching(/^Refused RCON from 127.0.0.1: wrong password/)))
  expect(await early.send('list')).toBe('Online: nobody')
})

test('a client that keeps trying an old password locks nobody out', async () => {
  await serve()
  for (let poll = 0; poll < 7; poll++) await expect(logIn('last year')).rejects.toThrow('Authentication failed')
  expect(await (await logIn()).send('lsit')).toMatch(/^Unknown command/)
  expect(testbed.log.filter((line) => line.startsWith('Refused'))).toHaveLength(1)
})

test.each([-1, 9, 4107, 2 ** 31 - 1])('a packet that claims %d bytes ends the connection', async (length) => {
  await serve()
  const bad = packet(2, 2, 'list')
  bad.writeInt32LE(length)
  expect(await exchange(packet(1, 3, PASSWORD), bad, packet(3, 2, 'list'))).toEqual([[1, 2, '']])
  expect(testbed.log).toEqual([`Dropped RCON from 127.0.0.1: a packet of ${length} bytes`])
})

test.each([{ connections: 2 }, { strangers: 2 }])('with a limit of %j, a third is turned away', async (limits) => {
  await serve({ ...limits, loginMs: 600_000 })
  const idle = [connect(port, '127.0.0.1'), connect(port, '127.0.0.1')]
  await Promise.all(idle.map((socket) => once(socket, 'connect')))
  await once(connect(port, '127.0.0.1').resume(), 'close')
  expect(idle.map(({ closed }) => closed)).toEqual([false, false])
  idle.forEach((socket) => socket.destroy())
})

test('a client that never logs in is dropped', async () => {
  await serve({ loginMs: 10 })
  expect(await connect(port, '127.0.0.1').toArray()).toEqual([])
})
