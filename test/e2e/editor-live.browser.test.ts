import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { hasLog } from '../../src/plugin/store/files'
import { WorldStore } from '../../src/plugin/store/world-store'
import { CliProcess } from '../../src/testing/harness/cli-process'
import { launchChromium } from '../support/browser'
import { CLI } from '../support/cli'
import { configWith, scratchFolder, shippedText } from '../support/folders'
import { WireClient } from '../support/wire-client'
import { EditorPage, linkOf } from './editor-page'

const CLAIM = { minX: 180, minZ: 500, maxX: 200, maxZ: 520 }

const [world, config] = [scratchFolder(), configWith({ 'zones.json': shippedText('zones.json') })]
const logged = (pattern) => server.waiter.until(`${pattern}`, () => pattern.exec(server.lines.join('\n')), 100_000)
let server, browser, link, editor

function makeWorldWithClaim() {
  const store = WorldStore.claim(world, 1)
  const row = (table, key, value) => ({ table, key, data: { version: 1, json: JSON.stringify(value) } })
  const rows = [
    row('owners', 'bo', { name: 'Bo', trusted: [], lastSeen: 0, playtime: 0 }),
    row('claims', '180 500', { owner: 'bo', bounds: CLAIM }),
  ]
  store.save({ data: { uuidChanges: [], replacements: [], logins: [], world: new Map(), players: new Map(), rows } })
  store.close()
}

beforeAll(async () => {
  makeWorldWithClaim()
  // A test's server keeps no log files unless it is told to.
  const keepLogs = ['--import', 'data:text/javascript,process.env.COBBLESURVIVAL_LOGS_ENABLED="true"']
  const options = { world, config, port: 0, edit: 0, web: 0, op: 'Ada', 'view-distance': 2 }
  server = new CliProcess(CLI, 'serve', options, keepLogs)
  ;[browser, link] = await Promise.all([launchChromium(), linkOf(server)])
  editor = await EditorPage.open(browser, link)
})
afterEach(() => expect([...editor.complaints, ...server.lines.filter((line) => /error/i.test(line))]).toEqual([]))
afterAll(() => Promise.all([browser?.close(), server.kill()]))

test('says onto whose claim a guardian moves, and the game reloads on a save', async () => {
  const ada = await WireClient.join(Number((await logged(/Ready on .+:(\d+)/))[1]), 'Ada')
  await editor.choose('Southwold')
  await editor.type('Name', 'The Wold')
  await editor.findings()
  await editor.press('Place guardian')
  await editor.clickAt({ x: 190, z: 510 })
  await editor.shown('#findings', 'claimed by Bo')
  expect(await editor.page.locator('path.claim.touched').count()).toBe(1)
  const [, to] = /moves from .* to (.*)/.exec(await editor.findings())

  await editor.save()
  await editor.shown('#toast div', 'Saved, and the server has reloaded')
  await logged(new RegExp(`The guardian of The Wold moved from .* to ${to}$`, 'm'))
  await ada.say('/cs tp southwold', /Teleported to The Wold/)
  ada.client.end()
  const changed = readFileSync(join(config, 'zones.json'), 'utf8')
  expect(changed.replace(/,\n {8}"at": .*/, '').replace('The Wold', 'Southwold')).toBe(shippedText('zones.json'))
})

test('a removed zone is previewed as the game then tags it', async () => {
  await editor.choose('Westmarch')
  await editor.press('Remove this zone')
  await editor.shown('#findings', 'removed westmarch')
  const previewed = [...(await editor.findings()).matchAll(/([\d,]+) square blocks/g)]
  const total = previewed.reduce((sum, [, blocks]) => sum + Number(blocks.replaceAll(',', '')), 0)
  expect(total).toBeGreaterThan(10_000)
  await editor.save()
  await logged(new RegExp(`again: ${total.toLocaleString('en')} square blocks`))
})

test('the public map has none of its routes, and the log files lack its secret', async () => {
  const [, map] = await logged(/Web map on (\S+)/)
  const secret = new URL(link).hash.slice(1)
  const headers = { authorization: `Bearer ${secret}` }
  expect((await fetch(`${map}api/save`, { method: 'POST', headers })).status).toBe(404)
  expect((await fetch(`${map}api/open`, { headers })).status).toBe(404)

  server.write('stop')
  await server.ended()
  await editor.until('no answer')
  const logs = readdirSync(`${world}-logs`).map((name) => readFileSync(join(`${world}-logs`, name), 'utf8'))
  expect(logs.join()).toContain('Reloaded from the zone editor')
  expect(logs.join()).not.toContain(secret)
  expect([server.exit, hasLog(world)]).toEqual(['code 0', false])
})
