import { loadContent } from '../../src/game/load-content'
import { isSolid } from '../../src/minecraft/block-traits'
import { biomeName } from '../../src/minecraft/registry'
import { WorldStore } from '../../src/plugin/store/world-store'
import { ServerProcess } from '../../src/testing/harness/server-process'
import { chunkFaults, decodeChunk } from '../support/chunk-decoder'
import { CLI, runCli } from '../support/cli'
import { wordsIn } from '../support/fake-client'
import { VIEW_DISTANCE, WireClient } from '../support/wire-client'

const { zones } = loadContent()
let server
let ada

beforeAll(async () => {
  server = await ServerProcess.start({ cli: CLI, seed: 4, operators: ['Ada'] })
  ada = await WireClient.join(server.port, 'Ada')
  await ada.say('/gamemode creative', /creative/)
})
afterEach(() => expect([...server.faults, ...ada.errors]).toEqual([]))
afterAll(() => server.close())

const chunkUnder = (client, { x, z }) => client.chunks.get(`${Math.floor(x) >> 4} ${Math.floor(z) >> 4}`)

async function travel(line) {
  const before = ada.packets('position').length
  await ada.say(line, /Teleported/)
  return ada.until('the teleport', () => ada.packets('position')[before])
}

test('the start says that it made a new world, where, and which content it read', () => {
  expect(server.log).toContainEqual(expect.stringContaining(`Made a new world in ${server.world}, seed 4`))
  expect(server.log).toContainEqual(expect.stringContaining('Read the shipped content'))
})

test('the first packet is the login, and the view distance from configuration is honoured', async () => {
  expect(ada.all[0].name).toBe('login')
  await ada.until('a full view', () => ada.chunks.size >= 77)
  await ada.say('/list', /Online/)
  expect(Math.max(...[...ada.chunks.values()].map(({ x }) => x))).toBe(
    VIEW_DISTANCE + 1 + (ada.packets('position')[0].x >> 4),
  )
  expect(
    JSON.stringify(
      ada.all.filter(({ name }) => name !== 'map_chunk'),
      (_, value) => (Number.isNaN(value) ? 'NaN!' : typeof value === 'bigint' ? 0 : value),
    ),
  ).not.toContain('NaN!')
})

test.each(zones)('a teleport to $id lands on lit, well-formed ground of that zone', async ({ id, name, biomes }) => {
  const at = await travel(`/cs tp ${id}`)
  const packet = chunkUnder(ada, at)
  expect(ada.packets('update_view_position').at(-1)).toEqual({ chunkX: packet.x, chunkZ: packet.z })
  expect(chunkFaults(packet)).toEqual([])
  const chunk = decodeChunk(packet)
  const [x, z] = [Math.floor(at.x), Math.floor(at.z)]
  expect([-1, 0, 1].map((up) => isSolid(chunk.blockAt(x, at.y + up, z)))).toEqual([true, false, false])
  expect(biomeName(chunk.biomeAt(x, at.y, z))).toBe(biomes[0])
  expect(await ada.say('/cs zone', /\(Lv/)).toContain(name)
})

test('the zone command reads a world while it is served', async () => {
  const { x, y, z } = await travel('/cs tp frostpeak')
  const { stdout } = await runCli(
    ['zone', '--world', server.world, '--json'],
    `\uFEFF${x} ${y} ${z}\r\n\n0 -60 0\n90000 64 0\n`,
  )
  expect(stdout.trim().split('\n')).toEqual([
    '{"biome":"jagged_peaks","zone":"frostpeak","levels":[42,54]}',
    '{"biome":"deep_dark","zone":"deep_dark","levels":[45,60]}',
    expect.stringContaining('"zone":"shoals"'),
  ])
})

test('a second server on the same world is refused, and a second login takes the place of the first', async () => {
  expect(await runCli(['serve', '--world', server.world, '--port', '0'])).toMatchObject({
    code: 1,
    stderr: `Another server is running on ${server.world}\n`,
  })
  const first = ada
  ada = await WireClient.join(server.port, 'Ada')
  const { reason } = await first.until('the kick', () => first.packets('kick_disconnect')[0])
  expect(wordsIn(reason)).toBe('You logged in from another location')
  await ada.say('/list', /^Online: Ada$/)
})

test('a stop keeps the player and the very chunks that were sent, and a kill keeps a reward', async () => {
  const at = await travel('/cs tp jungle')
  const sent = chunkUnder(ada, at)
  await server.restart()
  expect(server.log.filter((line) => line.includes('Made a new world'))).toHaveLength(1)
  const saved = WorldStore.inspect(server.world)
  expect(saved.loadChunk(sent.x, sent.z)).toBeDefined()
  saved.close()
  ada = await WireClient.join(server.port, 'Ada')
  expect(ada.packets('position')[0]).toMatchObject({ x: at.x, y: at.y, z: at.z })
  expect(chunkUnder(ada, at)).toEqual(sent)

  await ada.say('/cs creature Ada mossling 7', /Gave/)
  await server.kill()
  await server.restart()
  ada = await WireClient.join(server.port, 'Ada')
  await ada.say('/cs team', /^Mossling Lv 7/)
})
