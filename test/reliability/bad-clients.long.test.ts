import { once } from 'node:events'
import { connect } from 'node:net'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { createClient, ping } from 'minecraft-protocol'
import { Random } from '../../src/core/random'
import { ServerProcess } from '../../src/testing/harness/server-process'
import { CLI } from '../support/cli'
import { deflated, ENDLESS_BOOK, ENDLESS_LIST, serialized, stored, varInt, withLength } from '../support/frames'
import { WireClient } from '../support/wire-client'
import { expectUnnoticed, standingOf, stillTheWorld } from './bystander'
import { report, sized } from './scale'
import { isFatal, WildPackets } from './wild-packets'

const PACKETS_BETWEEN_ECHOES = 25
const ECHOES_PER_LOGIN = 10

let server
/** One stands in the camp, among the bad clients, and the other far off. */
let near
let far

beforeAll(async () => {
  const nodeFlags = ['--require', join(__dirname, 'pause-probe.cjs')]
  server = await ServerProcess.start({ cli: CLI, seed: 1, operators: ['Far'], nodeFlags })
  await stillTheWorld(server)
  near = await WireClient.join(server.port, 'Near')
  far = await WireClient.join(server.port, 'Far')
  await far.say('/gamemode creative', /creative/)
  await far.say('/cs tp southwold', /Teleported/)
  await far.until('the teleport', () => far.packets('position').length > 1)
})
afterEach(() => expect(server.faults).toEqual([]))
afterAll(() => server.close())

/** Returns the server's longest pause meanwhile, in milliseconds. */
async function unnoticed(trouble) {
  const longestPause = async () => Number((await server.ask('pause', /Longest pause: (\d+)/))[1])
  await longestPause()
  await expectUnnoticed([near, far], trouble)
  return longestPause()
}

const untilKicked = (client) => client.until('a kick', () => client.farewell)

/** Sends these bytes on a new connection. Resolves once it has closed. */
async function sendRaw(bytes, { hangsUp = true } = {}) {
  const socket = connect(server.port, '127.0.0.1').on('error', () => {})
  socket.resume().write(bytes)
  if (hangsUp) socket.end()
  await new Promise((resolve) => socket.on('close', resolve))
}

const LOGIN_STEPS = (username) => [
  withLength(
    serialized('handshaking', 'set_protocol', { protocolVersion: 767, serverHost: '', serverPort: 0, nextState: 2 }),
  ),
  withLength(serialized('login', 'login_start', { username, playerUUID: '00000000-0000-0000-0000-000000000000' })),
  stored(serialized('login', 'login_acknowledged', {})),
  stored(serialized('configuration', 'finish_configuration', {})),
]

async function equip(name) {
  const client = await WireClient.join(server.port, name)
  const { windowId, items } = await client.until('the starters', () =>
    client.packets('window_items').findLast((window) => window.windowId > 0),
  )
  const slot = items.findLastIndex(({ itemCount }, index) => itemCount > 0 && index < 27)
  const click = { windowId, stateId: 0, slot, mouseButton: 0, mode: 0, changedSlots: [], cursorItem: { itemCount: 0 } }
  client.client.write('window_click', click)
  await server.command(`cs give ${name} nether_star 100`, /Gave/)
  await client.echo()
  return client
}

/** Each login ends with a packet that no honest client sends. Returns how many the server is known to have taken in. */
async function fuzz(name, share, scene) {
  let client
  const windowId = () => client.packets('window_items').at(-1).windowId
  const source = new WildPackets(Random.seeded(1).fork(name), { ...scene, windowId })
  const send = (mustBeFatal) => {
    let packet = source.next()
    while (isFatal(packet) !== mustBeFatal) packet = source.next()
    client.client.writeRaw(serialized('play', packet.name, packet.params))
  }
  let taken = 0
  while (taken < share) {
    client = await WireClient.join(server.port, name)
    for (let echo = 0; echo < ECHOES_PER_LOGIN; echo++, taken += PACKETS_BETWEEN_ECHOES) {
      for (let i = 0; i < PACKETS_BETWEEN_ECHOES; i++) send(false)
      await client.echo()
    }
    send(true)
    expect(await untilKicked(client)).toMatch(/not a number|(256|384) characters|(hotbar|inventory) slot|no such face/)
    taken++
  }
  return taken
}

test('generated packets with values out of range gain nothing, and disturb nobody', async () => {
  const names = ['Mal', 'Mel', 'Mil', 'Mol', 'Mul']
  const fuzzers = await Promise.all(names.map(equip))
  const before = await standingOf(server, [near, ...fuzzers])
  expect(before.privileges.own.slice(1).map(({ creatures }) => creatures.length)).toEqual(names.map(() => 1))
  await far.say('/cs summon mossling 2', /Summoned/)
  const prey = await far.until('the creature', () => far.packets('spawn_entity').at(-1))
  const scene = {
    home: near.packets('position')[0],
    afar: far.packets('position').at(-1),
    entityIds: [prey.entityId, ...[near, far].map((client) => client.packets('login')[0].entityId)],
  }
  let taken
  const pause = await unnoticed(async () => {
    taken = await Promise.all(names.map((name) => fuzz(name, sized(5000, 100_000) / names.length, scene)))
  })
  const after = await standingOf(server, [near, ...fuzzers])
  expect(after.privileges).toEqual(before.privileges)
  expect(Object.entries(after.items).filter(([item, count]) => !(count <= before.items[item]))).toEqual([])
  report({ fuzzed_packets: taken.reduce((sum, count) => sum + count), fuzz_longest_pause_ms: pause })
})

test('nor do bytes that are no packets, at any step of a login or in play', async () => {
  const random = Random.seeded(2)
  const noise = () => Buffer.from(Array.from({ length: random.int(1, 60) }, () => random.int(0, 255)))
  const badKey = { sessionUUID: '00000000-0000-0000-0000-000000000000', expireTime: 0n }
  const poisons = [
    ...[Buffer.alloc(12, 0xff), Buffer.from(varInt(-5)), withLength(Buffer.alloc(0)), Buffer.from([0xfe])],
    ...[ENDLESS_LIST, ENDLESS_BOOK].map(stored),
    deflated(Buffer.alloc(2 ** 25), 300),
    stored(serialized('play', 'chat_session_update', { ...badKey, publicKey: noise(), signature: noise() })),
    stored(serialized('play', 'message_acknowledgement', { count: 1 })),
    ...Array.from({ length: sized(5, 100) }, () => random.pick([noise(), withLength(noise()), stored(noise())])),
  ]
  const pause = await unnoticed(async () => {
    for (const poison of poisons) {
      for (let steps = 0; steps <= 4; steps++) {
        // A last length that is too long makes the server hang up, and so shows that it has read the rest.
        const bytes = Buffer.concat([...LOGIN_STEPS('Noise').slice(0, steps), poison, Buffer.alloc(2 ** 16 + 9, 0xff)])
        await sendRaw(bytes, { hangsUp: false })
      }
    }
  })
  report({ malformed_streams: poisons.length * 5, malformed_longest_pause_ms: pause })
})

test.each([
  ['swings', 'arm_animation', { hand: 0 }],
  ['commands', 'chat_command', { command: 'help' }],
  ['long payloads', 'custom_payload', { channel: 'minecraft:register', data: Buffer.alloc(60_000) }],
])('a flood of %s ends only its own connection', async (kind, name, params) => {
  const flooder = await WireClient.join(server.port, 'Flood')
  const packet = serialized('play', name, params)
  const frame = packet.length < 256 ? stored(packet) : deflated(packet)
  const pause = await unnoticed(async () => {
    flooder.client.socket.write(Buffer.concat(Array(20_000).fill(frame)))
    await server.logged('the flood to end', /Flood was disconnected: You sent too many packets/, server.log.length)
  })
  report({ [`flood_of_${kind.replace(' ', '_')}_longest_pause_ms`]: pause })
})

test('a flood of logins, cut off at every step, leaves nobody behind', async () => {
  const count = sized(100, 600)
  const pause = await unnoticed(async () => {
    const visit = async (i) => {
      const socket = connect(server.port, '127.0.0.1').on('error', () => {})
      const closed = new Promise((resolve) => socket.on('close', resolve))
      socket.write(Buffer.concat(LOGIN_STEPS(`Guest${i % 40}`).slice(0, i % 5)))
      if (i % 5 < 2) socket.end().resume()
      else socket.once('data', () => socket.resetAndDestroy())
      await closed
    }
    await Promise.all(Array.from({ length: count }, (_, i) => visit(i)))
  })
  // A ping takes its turn behind all the rest. The last test's flooder is counted until its socket is closed, a moment after its kick.
  const listed = async () => (await ping({ host: '127.0.0.1', port: server.port, version: '1.21.1' })).players.online
  for (let tries = 0; tries < 100 && (await listed()) > 2; tries++) await sleep(100)
  expect(await listed()).toBe(2)
  expect(await far.say('/list', /^Online/)).toBe('Online: Near, Far')
  report({ abandoned_logins: count, login_flood_longest_pause_ms: pause })
})

test('of many logins under one name, one stays, with its items counted once', async () => {
  const first = await equip('Twin')
  const before = await standingOf(server, [first])
  const twins = [first, ...Array.from({ length: 10 }, () => new WireClient(server.port, 'Twin'))]
  await unnoticed(() =>
    Promise.all(twins.map((twin) => twin.until('a login', () => twin.packets('login').length > 0))).then(() =>
      Promise.all(twins.map((twin) => twin.echo().catch(() => {}))),
    ),
  )
  expect(twins.flatMap(({ farewell }) => farewell ?? [])).toEqual(Array(10).fill('You logged in from another location'))
  expect((await standingOf(server, [first])).items.nether_star).toBe(before.items.nether_star)
})

test('a client of another version is told which it needs', async () => {
  const client = createClient({ host: '127.0.0.1', port: server.port, username: 'Old', version: '1.20.4' })
  const [{ reason }] = await once(client, 'disconnect')
  expect(JSON.parse(reason).text).toMatch(/^This server needs Minecraft Java 1\.21\.1\..*Launcher/s)
})
