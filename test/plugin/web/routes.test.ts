import { execFileSync } from 'node:child_process'
import { once } from 'node:events'
import { get } from 'node:http'
import { connect } from 'node:net'
import { setImmediate, setTimeout } from 'node:timers/promises'
import { PNG } from 'pngjs'
import { register } from 'prom-client'
import { SECOND } from '../../../src/core/time'
import { damage } from '../../../src/engine/combat/damage'
import { spawnPoolsOf } from '../../../src/game/creatures/spawner'
import { guardiansIn } from '../../../src/game/guardians/posts'
import { loadContent } from '../../../src/game/load-content'
import { biomeId } from '../../../src/minecraft/registry'
import { Atlas } from '../../../src/plugin/map/atlas'
import { Cartographer } from '../../../src/plugin/web/cartographer'
import { gameFactsOf } from '../../../src/plugin/web/game-facts'
import * as mapThread from '../../../src/plugin/web/map-thread'
import { WebServer } from '../../../src/plugin/web/web-server'
import { WebSite } from '../../../src/plugin/web/web-site'
import * as webThread from '../../../src/plugin/web/web-thread'
import { ZoneLayout } from '../../../src/zones/layout'
import { configWith } from '../../support/folders'
import { raid } from '../../support/raiding'
import { FLOOR, STRIP } from '../../support/strips'
import { shipped, Testbed } from '../../support/testbed'

// The real cartographer on the testbed's flat world, and the real site, with no threads.
beforeEach(() => {
  jest.spyOn(mapThread, 'MapThread').mockImplementation(({ layout, content }) => {
    const biomeAt = (x) => biomeId(content.zones[Math.round(x / STRIP)]?.biomes[0] ?? 'ocean')
    const terrain = { ...layout, groundAt: () => FLOOR - 1, surfaceBiomeAt: biomeAt, biomeAt }
    const cartographer = new Cartographer(new Atlas(terrain, new ZoneLayout(layout, content), content))
    return { ask: async (name, question) => cartographer[name](question), close() {} }
  })
  jest.spyOn(webThread, 'WebThread').mockImplementation(() => {
    const site = new WebSite()
    return { site, call: (name, argument) => site[name](argument), end() {} }
  })
})

const xOf = (id) => shipped.zones.findIndex((zone) => zone.id === id) * STRIP
let web

async function show(testbed = new Testbed(), metricsToken?) {
  web = await WebServer.open('127.0.0.1', 0)
  await web.show(testbed.server, metricsToken)
  return testbed
}

afterEach(async () => {
  jest.restoreAllMocks()
  await web.close()
})

const ask = (path, options?) => fetch(web.url + path, options)
const json = async (path) => (await ask(path)).json()
const statusesOf = (paths) => Promise.all(paths.map(async (path) => (await ask(path)).status))

/** At one pixel to a block. */
async function colorAt(edition, x, z, query = '') {
  const response = await ask(`tiles/${edition}/0/${x >> 8}/${z >> 8}.png${query}`)
  const { data } = PNG.sync.read(Buffer.from(await response.arrayBuffer()))
  const [red, green, blue, alpha] = data.subarray(((z & 255) * 256 + (x & 255)) * 4)
  return alpha === 0 ? 'clear' : `rgb(${red},${green},${blue})`
}

test('serves the page and all that it names, under a strict policy', async () => {
  await show()
  const page = await ask('')
  const named = [...(await page.text()).matchAll(/(?:src|href)="(.+?)"/g)].map(([, path]) => path)
  expect(named).toContain('scripts/main.js')
  expect(await statusesOf(named)).toEqual(named.map(() => 200))
  expect(page.headers.get('content-security-policy')).toMatch(/^default-src 'none'; script-src 'self';/)
  expect(page.headers.get('content-security-policy')).not.toMatch(/unsafe|\*|http/)
})

test('tells nothing of the game until the latest reward is on the disk', async () => {
  const testbed = await show()
  const ada = await testbed.join()
  const syncs = []
  testbed.store.log.syncInBackground = (done) => syncs.push(done)
  await testbed.say(ada, '/cs give @s diamond')
  const live = json('api/live')
  expect(await Promise.race([live, setTimeout(200, 'held')])).toBe('held')
  syncs.shift()()
  expect((await live).players).toMatchObject([{ name: 'Ada' }])
})

test('describes each zone by the rules in use', async () => {
  const { game } = await show()
  const { zones } = await json('api/map')
  expect(zones.map(({ name }) => name)).toEqual(shipped.zones.map(({ name }) => name))
  const frostpeak = zones.find(({ id }) => id === 'frostpeak')
  expect(frostpeak).toMatchObject({
    band: 'Lv 42–54',
    hazard: { kind: 'cold', protection: expect.stringContaining('Fur Hood') },
    guardian: { name: expect.stringMatching(/^Alpha /), at: { x: xOf('frostpeak'), z: 80 } },
  })
  expect(frostpeak.guardian.phases.map(({ name, atHealth }) => [name, atHealth])).toEqual(
    shipped.zones.find(({ id }) => id === 'frostpeak').guardian.phases.map(({ name, at_health }) => [name, at_health]),
  )
  // The strips are too narrow for every name to fit.
  const labelled = zones.filter(({ label }) => label)
  const zonesUnder = await Promise.all(labelled.map(({ label }) => json(`api/place?x=${label.x}&z=${label.z}`)))
  expect(labelled.length).toBeGreaterThan(3)
  expect(zonesUnder.map(({ zone }) => zone)).toEqual(labelled.map(({ id }) => id))
  expect(frostpeak.species).toHaveLength(spawnPoolsOf(game.content).get('frostpeak').length)
  expect(zones.find(({ id }) => id === 'deep_dark').depths).toEqual([-64, FLOOR - 1])
})

test('draws each zone where it is, and a cave zone only in its own layer', async () => {
  await show()
  const { edition, zones } = await json('api/map')
  const colorOf = (id) => zones.find((zone) => zone.id === id).color
  expect(await colorAt(edition, xOf('sunscorch') + 9, -40)).toBe(colorOf('sunscorch'))
  expect(await colorAt(edition, xOf('frostpeak') - 9, 40)).toBe(colorOf('frostpeak'))
  expect(await colorAt(edition, xOf('deep_dark'), 40)).not.toBe(colorOf('deep_dark'))
  expect(await colorAt(edition, xOf('deep_dark'), 40, '?cave=deep_dark')).toBe(colorOf('deep_dark'))
  expect(await colorAt(edition, xOf('deep_dark') - 140, 40, '?cave=deep_dark')).toBe('clear')
})

test("draws a zone's highlight, with an outline", async () => {
  await show()
  const { edition, zones } = await json('api/map')
  const { minX, maxX } = zones.find(({ id }) => id === 'jungle').extent
  const highlightAt = (x) => colorAt(edition, x, 0, '?highlight=jungle')
  expect([minX < xOf('jungle'), maxX > xOf('jungle'), maxX - minX <= STRIP]).toEqual([true, true, true])
  expect(await highlightAt(xOf('jungle'))).toBe('rgb(102,102,102)')
  expect(await highlightAt(xOf('jungle') + STRIP / 2 - 1)).toBe('rgb(255,255,255)')
  expect(await highlightAt(xOf('jungle') + STRIP)).toBe('clear')
  expect(await statusesOf([`tiles/${edition}/0/0/0.png?highlight=nowhere`])).toEqual([404])
})

test('gives no metrics through a proxy, or without the token once there is one', async () => {
  const statusWith = async (headers) => (await ask('metrics', { headers })).status
  const testbed = await show()
  expect([await statusWith({}), await statusWith({ 'x-forwarded-for': '192.0.2.7' })]).toEqual([200, 403])
  await web.close()
  await show(testbed, 'a-token-of-some-length')
  expect([await statusWith({}), await statusWith({ authorization: 'Bearer a-token-of-some-length' })]).toEqual([
    403, 200,
  ])
})

test('says what is at a spot, in the chosen layer where that reaches', async () => {
  await show()
  const zoneAt = async (id, query = '') => (await json(`api/place?x=${xOf(id)}&z=-5${query}`)).zone
  expect(await json(`api/place?x=${xOf('jungle')}&z=0`)).toEqual({ zone: 'jungle', biome: 'jungle', y: FLOOR - 1 })
  expect(await zoneAt('deep_dark')).toBe('button_isle')
  expect(await zoneAt('deep_dark', '&cave=deep_dark')).toBe('deep_dark')
  expect(await zoneAt('jungle', '&cave=deep_dark')).toBe('jungle')
})

test('draws a tile once, however many ask', async () => {
  await show()
  const draw = jest.spyOn(Cartographer.prototype, 'draw')
  const path = `tiles/${(await json('api/live')).edition}/-1/0/0.png`
  expect([...(await statusesOf([path, path, path])), (await ask(path)).status]).toEqual([200, 200, 200, 200])
  expect(draw).toHaveBeenCalledTimes(1)
})

test('skips a tile whose viewer has gone before its turn', async () => {
  await show()
  const { edition } = await json('api/live')
  const tile = (column) => `tiles/${edition}/0/${column}/0.png`
  const draw = jest.spyOn(Cartographer.prototype, 'draw')
  let first
  const finishFirst = await new Promise((begun) => {
    draw.mockImplementationOnce(() => new Promise(begun))
    first = ask(tile(0))
  })
  const arrival = once(web.thread.site.http, 'request')
  const second = get(web.url + tile(1)).on('error', () => {})
  const [{ socket }] = await arrival
  second.destroy()
  await new Promise((closed) => socket.once('close', closed))
  finishFirst(new Uint8Array(1))
  expect([(await first).status, (await ask(tile(2))).status]).toEqual([200, 200])
  expect(draw.mock.calls.map(([{ column }]) => column)).toEqual([0, 2])
})

test('follows a reload', async () => {
  const testbed = await show()
  const before = await json('api/map')
  expect((await json('api/guide')).edition).toBe(before.edition)
  const path = (edition) => `tiles/${edition}/0/0/0.png`
  expect(await statusesOf([path(before.edition)])).toEqual([200])
  testbed.config = configWith({ 'zones.json': ({ zones }) => (zones[2].name = '<script>') })
  await testbed.server.reloader.reload(() => {})
  const { edition } = await json('api/live')
  expect(await statusesOf([path(before.edition), path(edition)])).toEqual([404, 200])
  const after = await json('api/map')
  expect([after.edition, after.zones[2].name]).toEqual([edition, '<script>'])
  expect((await json('api/guide')).edition).toBe(edition)
})

test('follows a player, and a guardian from ready to beaten', async () => {
  const testbed = await show()
  const ada = await testbed.join()
  const firstGuardian = async () => (await json('api/live')).guardians[0]
  expect(await firstGuardian()).toEqual({ zone: 'button_isle', state: 'ready' })
  await testbed.say(ada, '/tp 0 64 68')
  testbed.tick(SECOND)
  expect((await json('api/live')).players).toEqual([{ name: 'Ada', at: { x: 0, y: 64, z: 68 }, zone: 'button_isle' }])
  expect((await firstGuardian()).state).toBe('awake')
  damage(testbed.game, guardiansIn(testbed.game).present[0], Infinity, { type: 'player_attack', attacker: ada.player })
  testbed.tick(SECOND)
  expect(await firstGuardian()).toEqual({ zone: 'button_isle', state: 'beaten', backIn: '4h 59m' })
  expect(await (await ask('metrics')).text()).toContain('cobblesurvival_guardians_beaten_total 1\n')
})

test('a raid is off the map, and in the metrics', async () => {
  const { testbed, floor } = await raid()
  await show(testbed)
  expect((await json('api/live')).players).toEqual([{ name: 'Ada' }])
  const response = await ask('metrics')
  const samples = (await response.text()).split('\n').filter((line) => /^\w/.test(line))
  const figures = Object.fromEntries(
    samples.map((line) => line.split(' ')).map(([name, value]) => [name, Number(value)]),
  )
  expect(response.headers.get('content-type')).toContain('text/plain; version=0.0.4')
  expect(figures).toMatchObject({
    'cobblesurvival_players{world="island"}': 0,
    'cobblesurvival_players{world="instances"}': 1,
    'cobblesurvival_creatures{world="instances"}': floor.world.mobs.size,
    'cobblesurvival_chunks{world="instances"}': floor.world.columns.size,
    'cobblesurvival_runs{phase="playing"}': 1,
    'cobblesurvival_tick_seconds{system="creatures",stat="p99"}':
      testbed.server.ticks.timings().get('creatures').p99 / 1000,
    cobblesurvival_wild_cap_ratio: 1,
    cobblesurvival_view_distance_chunks: 5,
    cobblesurvival_overloaded_ticks_total: 0,
    cobblesurvival_age_ticks: testbed.game.now,
    process_resident_memory_bytes: expect.any(Number),
  })
  expect(register.getMetricsAsArray()).toEqual([])
})

test.each(['metrics', 'api/live', 'api/claims', 'api/sites', 'api/guide', 'api/map', 'api/place?x=0&z=0'])(
  'readers of /%s share what the game is asked',
  async (path) => {
    await show()
    await ask(path)
    const questions = jest.fn()
    web.channel.port1.on('message', questions)
    const start = performance.now()
    expect(await statusesOf(Array(60).fill(path))).toEqual(Array(60).fill(200))
    // However slowly they came, no two questions were nearer than a pause.
    expect(questions.mock.calls.length).toBeLessThanOrEqual(1 + (performance.now() - start) / 49)
  },
)

test('the guide lets the game run while it is made, and is all of one edition', async () => {
  const testbed = await show()
  const making = gameFactsOf(testbed.server).guide()
  const lines = { mossling: { stats: { speed: 7 } } }
  const content = loadContent(configWith({ 'creatures.json': JSON.stringify({ extends: 'shipped', lines }) }))
  await setImmediate()
  testbed.game.reload(content, testbed.game.layout.data)
  const guide = await making
  expect([guide.lines.length, guide.lines.find(({ id }) => id === 'mossling').stats.speed]).toEqual([
    content.lines.size,
    7,
  ])
})

test('requests that pile up on one connection are refused past a limit', async () => {
  await show()
  const answers = []
  const describe = jest.spyOn(Cartographer.prototype, 'describe')
  describe.mockImplementation(() => new Promise((answer) => answers.push(answer)))
  const socket = connect(Number(new URL(web.url).port), '127.0.0.1').on('error', () => {})
  socket.write('GET /api/place?x=0&z=0 HTTP/1.1\r\nHost: here\r\n\r\n'.repeat(1100))
  while (answers.length < 1024) await ask('icon.svg')
  expect([(await ask('api/live')).status, answers.length]).toEqual([503, 1024])
  socket.destroy()
  for (const answer of answers) answer({})
  expect((await ask('api/live')).status).toBe(200)
})

test('refuses what makes no sense, and only reads', async () => {
  await show()
  const tiles = `tiles/${(await json('api/live')).edition}`
  const malformed = ['api/place', 'api/place?x=&z=0', 'api/place?x=1e9&z=0', `${tiles}/0.5/0/0.png`]
  const absent = [`${tiles}/0/0/9.png`, `${tiles}/9/0/0.png`, `${tiles}/-30/0/0.png`, `${tiles}/0/0/0.png?cave=jungle`]
  expect(await statusesOf(malformed)).toEqual([400, 400, 400, 400])
  expect(await statusesOf([...absent, 'package.json'])).toEqual([404, 404, 404, 404, 404])
  const post = await ask('api/live', { method: 'POST', headers: { 'content-type': 'application/json' }, body: '{' })
  expect(post.status).toBe(404)
})

test('a failure to draw is logged, and the next try succeeds', async () => {
  const testbed = await show()
  const paths = ['api/map', `tiles/${(await json('api/live')).edition}/0/0/0.png`]
  for (const work of ['survey', 'draw']) jest.spyOn(Cartographer.prototype, work).mockRejectedValueOnce(new Error(work))
  expect(await statusesOf(paths)).toEqual([500, 500])
  expect(testbed.faults.splice(0).map(String).sort()).toEqual(['Error: draw', 'Error: survey'])
  expect(await statusesOf(paths)).toEqual([200, 200])
})

test('holds its port while the server starts', async () => {
  web = await WebServer.open('127.0.0.1', 0)
  expect((await ask('metrics')).status).toBe(503)
  const { port } = new URL(web.url)
  await expect(WebServer.open('127.0.0.1', Number(port))).rejects.toThrow(
    `Cannot serve the web map on 127.0.0.1:${port}: the port is in use`,
  )
})

test("answers while the tick's thread is busy", async () => {
  web = await jest.requireActual('../../../dist/plugin/web/web-server').WebServer.open('127.0.0.1', 0)
  const reader = 'fetch(process.argv[1]).then(({ status }) => process.stdout.write(String(status)))'
  expect(execFileSync(process.execPath, ['-e', reader, web.url], { encoding: 'utf8', timeout: 60_000 })).toBe('503')
})

test('idle connections, however many, do not shut a reader out', async () => {
  await show()
  const { http } = web.thread.site
  for (let idlers = 0; idlers < 512; idlers++) {
    connect(http.address().port, '127.0.0.1')
      .on('error', () => {})
      .resume()
    await once(http, 'connection')
  }
  expect(await statusesOf(['metrics', 'api/map'])).toEqual([200, 200])
})
