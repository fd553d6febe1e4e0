import { once } from 'node:events'
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:net'
import { join } from 'node:path'
import { PNG } from 'pngjs'
import { loadContent } from '../../src/game/load-content'
import { runCli } from '../support/cli'
import { configWith, scratchFolder, shippedText } from '../support/folders'

test('a bad zones.json stops the start, naming file, line, key and cause, and makes no world', async () => {
  const config = configWith({ 'zones.json': ({ zones }) => (zones[3].biomes[0] = 'dessert') })
  const world = join(scratchFolder(), 'island')
  const { code, stderr } = await runCli(['serve', '--config', config, '--world', world, '--port', '0'])
  expect(stderr).toMatch(
    /^zones\.json:\d+:9 zones\[3]\.biomes\[0]: unknown biome "dessert" \(did you mean "desert"\?\)\n$/,
  )
  expect([code, existsSync(world)]).toEqual([1, false])
})

test('a port in use is named', async () => {
  const squatter = createServer().listen(0, '127.0.0.1')
  await once(squatter, 'listening')
  const { port } = squatter.address()
  const result = await runCli(['serve', '--world', scratchFolder(), '--port', String(port)])
  squatter.close()
  expect(result).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(`^Cannot listen on 127.0.0.1:${port}: .*in use.*\n$`),
  })
})

test.each([
  [['serve', '--port', 'many'], '--port must be a whole number from 0 to 65535, not "many"'],
  [['validate', '--config', 'no/such/folder'], 'The config folder no/such/folder does not exist'],
  [['zone', '--world', 'no/such/world'], 'There is no cobblesurvival world in no/such/world'],
  [['validate', '--config', 'a', '--config', 'b'], '--config was given more than once'],
  [['zone'], 'Name a world'],
  [['valdate'], 'Did you mean validate?'],
])('%j gets one line and exit code 1', async (args, message) => {
  const { code, stderr } = await runCli(args)
  expect([code, stderr.trim().split('\n')]).toEqual([1, [expect.stringContaining(message)]])
})

test('validate only warns of a zone that the world lacks', async () => {
  const nether = { id: 'nether', name: 'Nether', levels: [1, 2], biomes: ['nether_wastes'] }
  const config = configWith({ 'zones.json': ({ zones }) => zones.push(nether) })
  const { code, stdout } = await runCli(['validate', '--config', config, '--seed', '1'])
  expect([code, stdout]).toEqual([0, expect.stringMatching(/^Warning: .*nether.*\nThe content is valid: 15 zones/i)])
})

test('validate fails on a broken progression', async () => {
  const config = configWith({ 'zones.json': ({ zones }) => (zones[2].levels = [16, 16]) })
  const { code, stderr } = await runCli(['validate', '--config', config])
  expect([code, stderr]).toEqual([1, expect.stringMatching(/^zones\.json: Southwold \(southwold\) leaves a gap/)])
})

test('init copies the content, and never overwrites', async () => {
  const folder = configWith({ 'zones.json': 'mine' })
  const { code, stdout } = await runCli(['init', folder])
  expect([code, stdout]).toEqual([0, expect.stringMatching(/Wrote .*items\.json[^]*Kept .*zones\.json/)])
  const read = (name) => readFileSync(join(folder, name), 'utf8')
  expect(['zones.json', 'items.json', 'schema/zones.schema.json'].map(read)).toEqual([
    'mine',
    ...['items.json', 'schema/zones.schema.json'].map(shippedText),
  ])
})

test('init writes overlays, and merged prints a whole file that reads the same', async () => {
  const folder = scratchFolder()
  await runCli(['init', folder, '--overlay'])
  const path = join(folder, 'zones.json')
  const edit = '"extends": "shipped", "zones": [{ "id": "downs", "was": "southwold", "name": "Downs" }]'
  writeFileSync(path, readFileSync(path, 'utf8').replace('"extends": "shipped"', edit))
  const { stdout } = await runCli(['merged', 'zones', '--config', folder])
  expect(JSON.parse(stdout).zones).toHaveLength(14)
  expect(stdout).toContain('"Downs"')
  expect(loadContent(configWith({ 'zones.json': stdout })).zones).toEqual(loadContent(folder).zones)
})

test('init fills the folder that the settings name, and validate finds a missing Velocity secret', async () => {
  const settings = '{ "config": ".", "network": { "velocity_secret_file": "gone.secret" } }'
  const folder = configWith({ 'cobblesurvival.json': settings, 'rules.json': '{}' })
  const run = (...args) => runCli([...args, '--settings', join(folder, 'cobblesurvival.json')])
  expect(await run('init', folder)).toMatchObject({ code: 0, stdout: expect.stringMatching(/Kept .*rules\.json/) })
  expect(await run('validate')).toMatchObject({ code: 1, stderr: expect.stringContaining('gone.secret') })
})

test('map and species write their files', async () => {
  const [picture, page] = ['new/map.png', 'species.md'].map((name) => join(scratchFolder(), name))
  const config = configWith({ 'zones.json': (file) => (file.species = { mossling: 'deep_dark' }) })
  await runCli(['map', '--out', picture])
  await runCli(['species', '--config', config, '--out', page])
  expect(PNG.sync.read(readFileSync(picture)).width).toBeGreaterThan(1000)
  expect(readFileSync(page, 'utf8')).toMatch(/## Deep Dark \(Lv 45-60\)[^#]*`mossling`/)
})
