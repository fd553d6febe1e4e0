import { once } from 'node:events'
import { connect } from 'node:net'
import { join } from 'node:path'
import { inspect } from 'node:util'
import { createClient, createDeserializer, createServer, ping } from 'minecraft-protocol'
import { assignUuids, chooseAccountMode } from '../../../src/plugin/host/accounts'
import { logRefusals } from '../../../src/plugin/host/login-log'
import { queueLogins } from '../../../src/plugin/host/login-queue'
import { screenLogins } from '../../../src/plugin/host/logins'
import { loadProxies } from '../../../src/plugin/host/proxies'
import { wordsIn } from '../../support/fake-client'
import { configWith } from '../../support/folders'
import { serialized, withLength } from '../../support/frames'
import {
  answering,
  forwardingData,
  headerV1,
  headerV2,
  SECRET,
  signed,
  SKIN,
  startingWith,
  viaVelocity,
} from '../../support/mock-proxy'

const ADA = { name: 'Ada', uuid: '11111111-2222-4333-8444-555555555555' }
const UNCHECKED_ADA = { name: 'ada', uuid: '11111111-2222-3333-8444-555555555555' }
const STEVE = { name: '.Steve', uuid: '00000000-0000-0000-0009-01f64f65c7c3' }
const OFFLINE = { online: false, localOnly: false }

const secretFile = (content = SECRET) => join(configWith({ 'forwarding.secret': content }), 'forwarding.secret')
const handshake = (nextState, protocolVersion = 767) =>
  withLength(
    serialized('handshaking', 'set_protocol', { protocolVersion, serverHost: 'localhost', serverPort: 1, nextState }),
  )
const LOGIN_START = withLength(serialized('login', 'login_start', { username: 'Ada', playerUUID: ADA.uuid }))

const closers = []
afterEach(async () => {
  for (const close of closers.splice(0).reverse()) await close()
})

/** The protocol library's server with our login path, and no game behind it. The world knows Ada and Steve. */
async function listen({ online = false, localOnly = true, ...network } = {}) {
  const config = { host: '127.0.0.1', port: '0', version: '1.21.1', 'online-mode': online, registryCodec: {} }
  Object.assign(config, { validateChannelProtocol: false, errorHandler: (client) => client.socket.destroy() })
  const proxies = loadProxies({ proxy_protocol_from: [], ...network })
  const [log, setup] = [[], { checksAccounts: false }]
  const store = {
    loadSetup: () => setup,
    saveSetup: (change) => Object.assign(setup, change),
    uuidsNamed: (name) =>
      [ADA, STEVE].filter((known) => known.name.toLowerCase() === name.toLowerCase()).map(({ uuid }) => uuid),
  }
  const server = createServer(config)
  const serv = { _server: server, info: (line) => log.push(line) }
  const mode = chooseAccountMode(config, store, localOnly, proxies)
  queueLogins(serv, proxies)
  logRefusals(serv)
  assignUuids(config, store, mode)
  server.on('playerJoin', (client) => {
    const { username: name, uuid, address, forwarded } = client
    client.end(JSON.stringify({ name, uuid, address, skin: forwarded?.skin }))
  })
  screenLogins(serv, Promise.resolve({ refusalOf: () => undefined, admit: async () => () => {} }), mode)
  await once(server, 'listening')
  closers.push(async () => {
    const clients = Object.values(server.clients)
    for (const { socket } of clients) socket.destroy()
    await Promise.all(clients.map((client) => new Promise((resolve) => client.once('end', resolve))))
    server.close()
  })
  const { port } = server.socketServer.address()

  /** Gives who the server took the client for, or why it refused. */
  function logIn(prepare?, { header, ...options } = {}) {
    const start = header && startingWith(port, header)
    const client = createClient({
      host: '127.0.0.1',
      port,
      username: 'Typed',
      version: '1.21.1',
      validateChannelProtocol: false,
      ...start,
      ...options,
    })
    prepare?.(client)
    return new Promise((resolve) => {
      client.on('error', () => undefined).on('end', () => resolve('dropped'))
      client.on('disconnect', ({ reason }) => resolve(JSON.parse(reason).text))
      client.on('kick_disconnect', ({ reason }) =>
        resolve(wordsIn(reason).startsWith('{') ? JSON.parse(wordsIn(reason)) : wordsIn(reason)),
      )
    })
  }

  function send(...pieces) {
    const socket = connect(port, '127.0.0.1').on('error', () => undefined)
    closers.push(() => socket.destroy())
    socket.write(Buffer.concat(pieces))
    return socket
  }
  const answerTo = async (...pieces) => String((await once(send(...pieces), 'data'))[0])
  return { server, port, mode, setup, log, logIn, send, answerTo }
}

describe('behind Velocity', () => {
  test('a signed login has the forwarded name, UUID, address and skin, and no other property', async () => {
    const { logIn, log, setup } = await listen({ velocity_secret_file: secretFile() })
    const properties = [{ name: 'token', value: 'private' }, { ...SKIN, signature: 'x'.repeat(1025) }, SKIN]
    const player = { ...ADA, address: '2001:db8:0:0:0:0:0:7', properties }
    expect(await logIn(viaVelocity(player), { fakeHost: 'play.example.net' })).toEqual({
      ...ADA,
      address: '2001:db8::7',
      skin: [SKIN],
    })
    expect(log[0]).toBe(`Let in "Ada" (${ADA.uuid}) from 2001:db8::7`)
    expect(setup.checksAccounts).toBe(true)
  })

  test('any other login is refused with the cause, and what it claims is not believed', async () => {
    const { logIn, log } = await listen({ velocity_secret_file: secretFile(), online: true })
    const data = forwardingData(ADA)
    const altered = Buffer.concat([signed(data).subarray(0, 32), forwardingData({ ...ADA, name: 'Bob' })])
    expect(await logIn()).toMatch(/^Join this server through its Velocity proxy/)
    for (const answer of [signed(data, 'another'), altered, data, Buffer.of(1)]) {
      expect(await logIn(answering(answer))).toMatch(/wrong signature.*same forwarding secret/)
    }
    expect(await logIn(answering(signed(data.subarray(0, -1))))).toMatch(/cut short/)
    expect(await logIn(viaVelocity({ ...ADA, version: 9 }))).toMatch(/version 9/)
    expect(await logIn(viaVelocity({ ...ADA, address: 'home' }))).toMatch(/not an IP address/)
    expect(log).toEqual(Array(8).fill(expect.stringMatching(/^Refused "Typed" from 127.0.0.1: /)))
    expect(log.join()).not.toContain(SECRET)
  })

  test('a client cannot skip the question', async () => {
    const { send, server, log } = await listen({ velocity_secret_file: secretFile() })
    const acknowledged = withLength(serialized('login', 'login_acknowledged', {}))
    const unsigned = withLength(serialized('login', 'login_plugin_response', { messageId: 1 }))
    await once(send(handshake(2), LOGIN_START, LOGIN_START, unsigned, acknowledged, acknowledged), 'data')
    expect([Object.values(server.clients).map(({ state }) => state), server.playerCount, log]).toEqual([
      ['login'],
      0,
      [],
    ])
  })

  test('an account that Velocity did not check gets in only with --offline, as whoever has that name', async () => {
    const velocity_secret_file = secretFile()
    const [strict, open] = [await listen({ velocity_secret_file }), await listen({ velocity_secret_file, ...OFFLINE })]
    expect(await strict.logIn(viaVelocity(UNCHECKED_ADA))).toMatch(/did not check your account/)
    expect(await open.logIn(viaVelocity(UNCHECKED_ADA))).toMatchObject({ uuid: ADA.uuid })
    expect(await open.logIn(viaVelocity({ ...UNCHECKED_ADA, name: 'New' }))).toMatchObject({ uuid: UNCHECKED_ADA.uuid })
    expect(await open.logIn()).toMatch(/through its Velocity proxy/)
  })

  test('a dot before a name and a UUID of Floodgate come together or not at all', async () => {
    const { logIn } = await listen({ velocity_secret_file: secretFile(), ...OFFLINE })
    expect(await logIn(viaVelocity(STEVE))).toMatchObject(STEVE)
    expect(await logIn(viaVelocity({ ...UNCHECKED_ADA, name: STEVE.name }))).toMatch(/only for Bedrock players/)
    expect(await logIn(viaVelocity({ ...STEVE, name: 'Ada' }))).toMatch(/username-prefix/)
    const direct = await listen(OFFLINE)
    expect(await direct.logIn(undefined, { username: STEVE.name })).toMatch(/only for Bedrock players/)
  })

  test.each([
    ['a line break', `${SECRET}\n`, SECRET],
    ['a byte order mark and CRLF', `\uFEFF${SECRET} \r\n`, SECRET],
    ['a byte order mark that Velocity reads too', `\uFEFF${SECRET}\r\n`, `\uFEFF${SECRET}`],
    ['UTF-16', Buffer.from(`\uFEFF${SECRET}\r\n`, 'utf16le'), SECRET],
  ])('a secret file with %s works', async (_, content, secret) => {
    const { logIn } = await listen({ velocity_secret_file: secretFile(content) })
    expect(await logIn(viaVelocity(ADA, secret))).toMatchObject(ADA)
  })

  test('an empty or missing secret file is an error, and a loaded secret does not print', () => {
    const load = (velocity_secret_file) => loadProxies({ velocity_secret_file, proxy_protocol_from: [] })
    for (const content of ['', '\uFEFF \r\n'])
      expect(() => load(secretFile(content))).toThrow(/forwarding.secret is empty/)
    expect(() => load(`${secretFile()}.gone`)).toThrow(/Cannot read the Velocity secret file .*gone/)
    expect(inspect(load(secretFile()), { depth: null, showHidden: true })).not.toMatch(/h7Kq|68 37 4b/)
  })
})

describe('the PROXY protocol', () => {
  const LISTED = { proxy_protocol_from: ['127.0.0.0/8'], ...OFFLINE }

  test('a listed proxy gives the address, and must', async () => {
    const { logIn, port } = await listen(LISTED)
    const v2 = headerV2(0x21, 0x11, [198, 51, 100, 9, ...Buffer.alloc(8)])
    expect(await logIn(undefined, { header: headerV1('203.0.113.7') })).toMatchObject({ address: '203.0.113.7' })
    expect(await logIn(undefined, { header: v2 })).toMatchObject({ address: '198.51.100.9' })
    expect(await logIn()).toMatch(/^No PROXY header came/)
    expect(await logIn(undefined, { header: headerV1('nowhere') })).toMatch(/^The PROXY header does not name/)
    const healthCheck = startingWith(port, headerV2(0x20, 0, []))
    expect(await ping({ host: '127.0.0.1', port, version: '1.21.1', ...healthCheck })).toHaveProperty('version')
  })

  test.each([[[]], [['192.0.2.0/24']]])(
    'with %j listed, a header from here is refused, and a plain login is not',
    async (proxy_protocol_from) => {
      const { logIn, log } = await listen({ proxy_protocol_from, ...OFFLINE })
      expect(await logIn(undefined, { header: headerV1('203.0.113.7') })).toMatch(/does not list/)
      expect(log).toEqual([expect.stringMatching(/^Refused a login from 127.0.0.1: A PROXY header came/)])
      expect(await logIn()).toMatchObject({ address: '127.0.0.1' })
    },
  )

  test('a header that is never finished times out', async () => {
    const { server, send, log } = await listen(LISTED)
    jest.useFakeTimers({ doNotFake: ['nextTick', 'setImmediate', 'performance'] })
    closers.push(() => jest.useRealTimers())
    const answered = once(send(Buffer.from('PROXY TCP4 ')), 'data')
    await once(server, 'connection')
    jest.advanceTimersByTime(4999)
    expect(log).toEqual([])
    jest.advanceTimersByTime(1)
    expect(String(await answered)).toContain('did not come in time')
  })

  test('a health check that has lost its address by the time it is accepted is not logged as a stranger', async () => {
    const { server, send, log } = await listen(LISTED)
    server.socketServer.prependListener('connection', (socket) => Object.defineProperty(socket, 'remoteAddress', {}))
    await new Promise((resolve) =>
      send(headerV2(0x20, 0, []))
        .resume()
        .on('close', resolve),
    )
    expect(log).toEqual([])
  })

  test('a proxy on this machine makes the server check accounts', async () => {
    expect((await listen({ proxy_protocol_from: ['127.0.0.1'] })).mode).toBe('online')
  })
})

describe('256 logins that hang lock out their own address, and nobody else behind the proxy', () => {
  test('with the PROXY protocol', async () => {
    const { logIn, send } = await listen({ proxy_protocol_from: ['127.0.0.1'], ...OFFLINE })
    const header = headerV1('203.0.113.7')
    await Promise.all(Array.from({ length: 256 }, () => once(send(header, handshake(1), Buffer.of(1, 0)), 'data')))
    expect(await logIn(undefined, { header })).toBe('dropped')
    expect(await logIn(undefined, { header: headerV1('203.0.113.8') })).toMatchObject({ address: '203.0.113.8' })
  })

  test('with Velocity', async () => {
    const { logIn, send } = await listen({ velocity_secret_file: secretFile() })
    const hang = async () => {
      const socket = send(handshake(2), LOGIN_START)
      const [question] = await once(socket, 'data')
      const { messageId } = createDeserializer({ state: 'login', version: '1.21.1' }).parsePacketBuffer(
        question.subarray(1),
      ).data.params
      socket.write(
        withLength(serialized('login', 'login_plugin_response', { messageId, data: signed(forwardingData(ADA)) })),
      )
      await once(socket, 'data')
    }
    await Promise.all(Array.from({ length: 256 }, hang))
    expect(await logIn(viaVelocity(ADA))).toBe('dropped')
    expect(await logIn(viaVelocity({ ...ADA, address: '203.0.113.8' }))).toMatchObject({ address: '203.0.113.8' })
  })
})

describe('the handshake', () => {
  test('a transfer logs in like any other, and an unknown intent is refused', async () => {
    const { logIn, answerTo } = await listen()
    const transferred = (client) => {
      const write = client.write.bind(client)
      client.write = (name, params) => write(name, name === 'set_protocol' ? { ...params, nextState: 3 } : params)
    }
    expect(await logIn(transferred)).toMatchObject({ name: 'Typed' })
    expect(await logIn(transferred, { fakeHost: 'play.example.net' })).toMatch(/only players on its own machine/)
    expect(await answerTo(handshake(4))).toContain('unknown intent 4')
  })

  test('a client of any other version is told how to choose ours, and sees it in the server list', async () => {
    const { logIn, answerTo } = await listen()
    const advice = /needs Minecraft Java 1\.21\.1.*Launcher.*Installations.*release 1\.21\.1/s
    expect(await logIn(undefined, { version: '1.8.8' })).toMatch(advice)
    // The next release's, one that no library knows yet, and a snapshot's.
    for (const protocol of [768, 9999, 0x40000200]) {
      for (const intent of [2, 3]) expect(await answerTo(handshake(intent, protocol), LOGIN_START)).toMatch(advice)
      expect(await answerTo(handshake(1, protocol), Buffer.of(1, 0))).toContain(
        '"version":{"name":"1.21.1","protocol":767}',
      )
    }
  })
})
