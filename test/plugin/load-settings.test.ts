import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { PNG } from 'pngjs'
import { ConfigFolder } from '../../src/content/config-folder'
import { applyToHost, hostOptions, readIcon } from '../../src/plugin/host/host-options'
import { readSettings, strayVariables, unreadSettingsFile } from '../../src/plugin/load-settings'
import { checkSettings, settingsJsonSchema } from '../../src/plugin/settings'
import { PROJECT } from '../support/cli'
import { scratchFolder, shippedText } from '../support/folders'

function fileWith(contents, folder = scratchFolder()) {
  const file = join(folder, 'cobblesurvival.json')
  writeFileSync(file, typeof contents === 'string' ? contents : JSON.stringify(contents))
  return file
}

test('with nothing set, all stays on this machine, RCON and the web map are off, and backups and logs are on', () => {
  const settings = readSettings('none', {}, {})
  expect(settings.rcon).toEqual({ host: '127.0.0.1', port: 25575 })
  expect(settings.web).toEqual({ host: '127.0.0.1' })
  expect([settings.backups.enabled, settings.logs.enabled]).toEqual([true, true])
  expect(hostOptions(settings)).toMatchObject({ host: '127.0.0.1', port: 25565, 'online-mode': false })
})

test.each([
  [{}, false, true],
  [{ host: '0.0.0.0' }, true, false],
  [{ accounts: 'online' }, true, false],
  [{ host: '0.0.0.0', accounts: 'offline' }, false, false],
])('with the network %j, checking accounts is %s', (network, isOnline, localOnly) => {
  const options = hostOptions(checkSettings({ network }))
  const settings = checkSettings(Object.values(options.plugins)[0])
  applyToHost({ _server: {} }, options, settings)
  expect([options['online-mode'], settings.localOnly]).toEqual([isOnline, localOnly])
})

test('a public address has no port that a client would fail on', () => {
  const check = (public_address) => checkSettings({ network: { public_address } }).network.public_address
  for (const address of ['play.example:65535', '[::1]', 'play.example']) expect(check(address)).toBe(address)
  expect(() => check('play.example:65536')).toThrow(/port above 65535.*public_address/s)
})

test('a host keeps what the settings leave out, and refuses an address that is not its own', () => {
  const [serv, config] = [{ _server: { motd: 'Mine', maxPlayers: 7 } }, { port: 1, 'view-distance': 3 }]
  applyToHost(serv, config, checkSettings({ network: { max_players: 9 } }))
  expect([serv._server, config]).toEqual([
    { motd: 'Mine', maxPlayers: 9 },
    { port: 1, 'view-distance': 3 },
  ])
  expect(() => applyToHost(serv, config, checkSettings({ network: { host: '127.0.0.1' } }))).toThrow('serverOptions')
})

test('flags override the environment, which overrides the file, key by key', () => {
  const file = fileWith({ motd: 'file', watch: true, network: { port: 1, max_players: 1, view_distance: 2 } })
  const env = {
    COBBLESURVIVAL_NETWORK_PORT: '2',
    COBBLESURVIVAL_NETWORK_MAX_PLAYERS: '2',
    COBBLESURVIVAL_WATCH: 'false',
    COBBLESURVIVAL_OPERATORS: 'Ada, Bob',
    COBBLESURVIVAL_RCON_PASSWORD: '12345678',
    COBBLESURVIVAL_MOTD: '',
  }
  expect(readSettings(file, { motd: undefined, network: { port: 3, max_players: undefined } }, env)).toMatchObject({
    motd: 'file',
    watch: false,
    operators: ['Ada', 'Bob'],
    network: { port: 3, max_players: 2, view_distance: 2 },
    rcon: { password: '12345678' },
  })
})

test("the file's paths and packages are found from the file, and other paths are left as they are", () => {
  const folder = scratchFolder()
  mkdirSync(join(folder, 'node_modules/homes'), { recursive: true })
  writeFileSync(join(folder, 'mine.js'), '')
  const plugins = ['mine.js', './gone.js', 'homes', 'elsewhere']
  const file = fileWith({ config: '.', icon: 'a.png', plugins, logs: { folder: '../logs' } }, folder)
  expect(readSettings(undefined, {}, { COBBLESURVIVAL_SETTINGS: file, COBBLESURVIVAL_ICON: 'b.png' })).toMatchObject({
    world: join(folder, 'saves/island'),
    config: folder,
    icon: 'b.png',
    plugins: [join(folder, 'mine.js'), join(folder, 'gone.js'), join(folder, 'node_modules/homes'), 'elsewhere'],
    logs: { folder: join(folder, '../logs') },
  })
  expect(new ConfigFolder(folder).problems).toEqual([])
})

test('every mistake is listed with its place, and no password is quoted', () => {
  const file = fileWith(
    '{\n"network": { "prot": 1 },\n"world": "saves\\new",\n"backups": { "every": "daily" },\n"rcon": { "password": "hunter2" }\n}',
  )
  expect(() => readSettings(file, {}, {})).toThrow(
    new Error(
      [
        'cobblesurvival.json:2:14 network.prot: unknown key "prot" (did you mean "port"?)',
        'cobblesurvival.json:3:10 world: a backslash starts an escape here. Write the path with "/"',
        'cobblesurvival.json:4:23 backups.every: not a length of time, such as "30m" or "6h"',
        'cobblesurvival.json:5:23 rcon.password: must have at least 8 characters',
      ].join('\n'),
    ),
  )
  const env = { COBBLESURVIVAL_NETWORK_PORT: 'many', COBBLESURVIVAL_RCON_PASSWORD: 'hunter2' }
  expect(() => readSettings('none', {}, env)).toThrow(
    new Error(
      'COBBLESURVIVAL_NETWORK_PORT: expected a number\nCOBBLESURVIVAL_RCON_PASSWORD: must have at least 8 characters',
    ),
  )
  expect(strayVariables({ ...env, COBBLESURVIVAL_RCON_PASSWD: 'hunter22' })).toEqual([
    'COBBLESURVIVAL_RCON_PASSWD is not read: unknown setting "rcon_passwd" (did you mean "rcon_password"?)',
  ])
})

test.each(['', '// nothing\n', '[]'])('a file that holds only %j is refused by name', (text) => {
  expect(() => readSettings(fileWith(text), {}, {})).toThrow(/^cobblesurvival\.json:\d+:\d+: /)
})

test('an icon must be a PNG of 64 by 64', () => {
  const [good, big] = [64, 128].map((side) => {
    const path = join(scratchFolder(), 'icon.png')
    writeFileSync(path, PNG.sync.write(new PNG({ width: side, height: side })))
    return path
  })
  expect(readIcon(good)).toBe(`data:image/png;base64,${readFileSync(good, 'base64')}`)
  expect(() => readIcon(big)).toThrow('64 by 64')
  expect(() => readIcon(`${big}.gone`)).toThrow('does not exist')
})

test('the JSON Schema is current, and the manual has every key', () => {
  const schema = settingsJsonSchema()
  expect(JSON.parse(shippedText('schema/cobblesurvival.schema.json'))).toEqual(schema)
  const manual = readFileSync(join(PROJECT, 'docs/settings.md'), 'utf8')
  const keys = Object.entries(schema.properties).flatMap(([name, { properties }]) =>
    properties ? Object.keys(properties).map((key) => `${name}.${key}`) : name,
  )
  expect(keys.filter((key) => !manual.includes(`\`${key}\``))).toEqual([])
})

describe('a settings file in the folder of content', () => {
  const FIRST = { motd: 'with the content', world: 'saves/island', config: '.' }
  const home = process.cwd()
  let config
  const read = (file?) => readSettings(file, { config }, {})

  beforeEach(() => {
    config = scratchFolder()
    process.chdir(scratchFolder())
  })
  afterEach(() => process.chdir(home))

  test("is read, unless another is named or the current folder's hides it, which is told", () => {
    const file = fileWith(FIRST, config)
    expect([read().motd, read('none').motd]).toEqual([FIRST.motd, undefined])
    expect(readSettings(undefined, {}, { COBBLESURVIVAL_CONFIG: config }).motd).toBe(FIRST.motd)
    expect(unreadSettingsFile(undefined, file, config, {})).toBeUndefined()
    const here = fileWith({ motd: 'here' }, process.cwd())
    expect([read().motd, unreadSettingsFile(undefined, here, config, {})]).toEqual(['here', file])
  })

  test('moves the world only if it names another, or has the only one', () => {
    fileWith(FIRST, config)
    expect(read().world).toBeUndefined()
    mkdirSync(join(config, 'saves/island'), { recursive: true })
    expect(read().world).toBe(join(config, 'saves/island'))
    mkdirSync('saves/island', { recursive: true })
    expect(read().world).toBeUndefined()
    fileWith({ world: 'mine' }, config)
    expect(read().world).toBe(join(config, 'mine'))
  })
})
