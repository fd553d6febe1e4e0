import { rmSync } from 'node:fs'
import { createClient } from 'minecraft-protocol'
import { CliProcess } from '../../src/testing/harness/cli-process'
import { CLI, runCli } from '../support/cli'
import { wordsIn } from '../support/fake-client'
import { configWith } from '../support/folders'
import { ADA, oldWorld, query } from '../support/saved-worlds'
import { MockSessionServer } from '../support/session-server'
import { WireClient } from '../support/wire-client'

// One world of the last release, served four times. Ada is its operator, Bob is on its whitelist and Mallory is banned.
const world = oldWorld(2)
const config = configWith({ 'rules.json': '{}' })
const TUNNEL = { fakeHost: 'play.example.net' }
const sessions = new MockSessionServer()
let server
let port

beforeAll(() => sessions.start())
afterEach(() => server.kill())
afterAll(() => sessions.close())

async function serve(flags = {}) {
  server = new CliProcess(CLI, 'serve', { world, port: 0, 'view-distance': 2, ...flags }, sessions.nodeFlags)
  port = Number((await logged(/Ready on .+:(\d+)$/))[1])
}

const logged = (pattern) =>
  server.waiter.until(String(pattern), () => server.lines.map((line) => pattern.exec(line)).find(Boolean), 100_000)

const join = (name, options) => WireClient.join(port, name, undefined, options)

function refusalOf(username, options = {}) {
  const client = createClient({
    host: '127.0.0.1',
    port,
    username,
    version: '1.21.1',
    auth: 'offline',
    validateChannelProtocol: false,
    ...options,
  })
  return new Promise((resolve) => {
    client.on('error', () => undefined)
    client.on('disconnect', ({ reason }) => resolve(JSON.parse(reason).text))
    client.on('kick_disconnect', ({ reason }) => resolve(wordsIn(reason)))
    client.on('update_health', () => resolve('let in'))
  })
}

async function expectAdasProgress(ada) {
  await ada.say('/cs team', /^Moss\w+ Lv 12/)
  await ada.say('/cs guardians', /^Button Isle: .* back in 4h/)
}

test('by default only this machine may join, letter case makes no second person, and all of it is logged', async () => {
  await serve({ config })
  expect(await refusalOf('Ada', TUNNEL)).toMatch(/start it with --online, or with --offline/)
  expect(await refusalOf('mALLORY')).toContain('banned')
  expect(await refusalOf('\n[INFO]: x')).toContain('A name is')
  const ada = await join('ADA', { fakeHost: 'LocalHost.\0FML3\0' })
  expect(ada.client.uuid).toBe(ADA)
  await expectAdasProgress(ada)
  await ada.say('/op \u001b[2JPal', /not a player's name/)
  await logged(/ADA ran \/op {2}\[2JPal$/)
  await logged(RegExp(`Refused "Ada" \\(${ADA}\\) from 127.0.0.1: This server does not check`))
  await logged(/Refused "mALLORY" \([\w-]{36}\) from 127.0.0.1: You are banned/)
  await logged(/Refused "\\n\[INFO]: x"/)
  await logged(RegExp(`Let in "ADA" \\(${ADA}\\) from 127.0.0.1$`))
})

test('with --online, players keep their progress and the lists their entries, even across a kill', async () => {
  await serve({ online: true })
  expect(await refusalOf('Ada')).toBe('Failed to verify username!')
  await logged(/Refused "Ada" from 127.0.0.1: Failed to verify/)
  expect(await refusalOf('Mallory', sessions.signIn('Mallory'))).toContain('banned')
  expect(await refusalOf('Eve', sessions.signIn('Eve'))).toContain('whitelist')
  await join('Bob', sessions.signIn('Bob'))
  const ada = await join('Ada', { ...sessions.signIn('Ada'), ...TUNNEL })
  await expectAdasProgress(ada)
  await server.kill()
  expect(query(world, "SELECT uuid FROM players WHERE name LIKE 'ada'")).toEqual([sessions.uuidOf('Ada')])
})

test('the world stays online and keeps its content folder, and a name that changes hands takes nothing along', async () => {
  await serve()
  expect(server.lines).toContainEqual(expect.stringContaining(`Read rules.json from ${config}, and the shipped`))
  expect(await refusalOf('Ada')).toBe('Failed to verify username!')
  expect(await refusalOf('Ada', sessions.signIn('Ada', 'a stranger'))).toContain('whitelist')
  const ada = await join('Lovelace', sessions.signIn('Lovelace', 'Ada'))
  await expectAdasProgress(ada)
  await ada.say('/cs mail', /You collected .*Goat Fur/)
  await ada.say('/save-all', /Saved/)
})

test('with --offline anyone may join through a tunnel, and is still who they were', async () => {
  await serve({ offline: true })
  await expectAdasProgress(await join('lovelace', TUNNEL))
})

test('a content folder that is gone stops the start, and validate goes by the same one', async () => {
  const { stdout } = await runCli(['validate', '--world', world])
  expect(stdout).toContain(`Read rules.json from ${config}`)
  rmSync(config, { recursive: true })
  expect(await runCli(['serve', '--world', world, '--port', '0'])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining(`was last served with the content in ${config}, which is gone`),
  })
})
