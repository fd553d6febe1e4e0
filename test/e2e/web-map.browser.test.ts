import { existsSync, readdirSync, writeFileSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { parse } from 'jsonc-parser'
import { chromium } from 'playwright-core'
import { CliProcess } from '../../src/testing/harness/cli-process'
import { CLI, runCli } from '../support/cli'
import { configWith, scratchFolder, shippedText } from '../support/folders'
import { WireClient } from '../support/wire-client'

const MARKUP = '<script>alert(1)</script><img src=x id=planted>'
const QUIET = ['--disable-gpu', '--disable-quic', '--disable-background-networking', '--disable-component-update']

const config = configWith({})
const complaints = []
let server, browser, page, ada, url, info

function findChromium() {
  const folders = process.env.PATH.split(delimiter)
  const paths = ['chromium', 'chromium-browser'].flatMap((name) => folders.map((folder) => join(folder, name)))
  const found = process.env.CHROMIUM ?? paths.find((path) => existsSync(path))
  if (!found) throw new Error('Install Chromium, or set CHROMIUM to its path')
  return found
}

const logged = (pattern) =>
  server.waiter.until(`${pattern}`, () => server.lines.map((line) => pattern.exec(line)).find(Boolean), 100_000)
const zoneOf = (id) => info.zones.find((zone) => zone.id === id)
const shown = (selector, hasText?) => page.locator(selector, { hasText }).first().waitFor()
const gone = (selector, hasText?) => page.locator(selector, { hasText }).first().waitFor({ state: 'detached' })
const textsOf = (selector) => page.locator(selector).allTextContents()

const tilesLoaded = (layer) =>
  page.waitForFunction((selector) => {
    const tiles = [...document.querySelectorAll(selector)]
    return tiles.length > 0 && tiles.every(({ complete, naturalWidth }) => complete && naturalWidth > 0)
  }, `${layer} img`)

async function middleOf(selector, hasText?) {
  const { x, y, width, height } = await page.locator(selector, { hasText }).first().boundingBox()
  return [x + width / 2, y + height / 2]
}

/** How many blocks from `spot` the page says that the middle of an element is. */
async function distanceOf(selector, spot) {
  await page.mouse.move(...(await middleOf(selector)))
  const [x, z] = (await page.textContent('#pointer')).match(/-?\d+/g).map(Number)
  return Math.hypot(x - spot.x, z - spot.z)
}

beforeAll(async () => {
  const options = {
    world: scratchFolder(),
    config,
    seed: 1,
    port: 0,
    web: 0,
    watch: true,
    op: 'Ada',
    'view-distance': 2,
  }
  server = new CliProcess(CLI, 'serve', options)
  browser = await chromium.launch({ executablePath: findChromium(), args: QUIET })
  const [, port] = await logged(/^Ready on .+:(\d+)$/)
  url = (await logged(/^Web map on (http:\/\/127\.0\.0\.1:\d+\/)$/))[1]
  ada = await WireClient.join(Number(port), 'Ada')
  await ada.say('/gamemode creative', /creative/)
  info = await (await fetch(`${url}api/map`)).json()

  page = await browser.newPage({ viewport: { width: 1280, height: 800 } })
  page.setDefaultTimeout(60_000)
  page.on('pageerror', (error) => complaints.push(error.message))
  page.on('dialog', (dialog) => complaints.push(`a dialog: ${dialog.message()}`))
  page.on('console', (message) => message.type() === 'error' && complaints.push(message.text()))
  page.on('request', (request) => request.url().startsWith(url) || complaints.push(`asked for ${request.url()}`))
  await page.goto(url)
  await shown('#status.live')
})
afterEach(() => expect([...complaints.splice(0), ...server.lines.filter((line) => line.includes('ERROR'))]).toEqual([]))
afterAll(() => Promise.all([browser?.close(), server.kill()]))

test('shows the terrain, a legend, labels and the guardians of the surface', async () => {
  await tilesLoaded('.surface-tiles')
  const surface = info.zones.filter(({ isCave }) => !isCave)
  expect(await textsOf('#legend .faint')).toEqual(info.zones.map(({ band }) => band))
  expect(await textsOf('.zone-label b')).toEqual(surface.map(({ name }) => name))
  expect(await page.locator('.guardian').count()).toBe(surface.length)
  expect(await distanceOf('.mark.start', info.start)).toBeLessThan(8)
  const { guardian } = zoneOf('frostpeak')
  expect(await distanceOf('.guardian:has([data-zone=frostpeak])', guardian.at)).toBeLessThan(8)
})

test("a click shows the zone's band, hazard, guardian and species", async () => {
  const { band, guardian, species, hazard } = zoneOf('frostpeak')
  await page.mouse.click(...(await middleOf('.zone-label', 'Frostpeak')))
  await shown('#card h2', 'Frostpeak')
  const card = await page.textContent('#card')
  for (const fact of [
    band,
    'cold',
    hazard.protection,
    guardian.name,
    'ready',
    ...species.flatMap(({ forms }) => forms),
  ])
    expect(card).toContain(fact)
  await page.keyboard.press('Escape')
  expect(await page.isVisible('#card')).toBe(false)
})

test('a cave layer has its own tiles, guardian and clicks', async () => {
  await page.click('#layers >> text=Deep Dark')
  await tilesLoaded('.cave-tiles')
  expect(await page.locator('.guardian').count()).toBe(1)
  await page.mouse.click(...(await middleOf('.zone-label', 'Westmarch')))
  await shown('#card h2', 'Deep Dark')
  await page.click('#card .close')
  await page.click('#layers >> text=Surface')
  expect(await page.locator('.cave-tiles').count()).toBe(0)
})

test('follows a player, and the guardian that she wakes', async () => {
  const { at } = zoneOf('jungle').guardian
  await shown('#players .row', 'Button Isle')
  await ada.say(`/tp ${at.x} ${at.y} ${at.z}`, /Teleported/)
  await shown('#players .row', 'Jungle')
  expect(await distanceOf('.mark.player', at)).toBeLessThan(8)
  await shown('.guardian [data-zone=jungle]', 'awake')
  ada.client.end()
  await gone('.mark.player')
  expect(await textsOf('#players .row')).toEqual([])
})

test("shows a beaten guardian's timer, and markup in a player's name as text", async () => {
  // The server lets no such name in, so its answer is replaced.
  const players = [{ name: MARKUP, at: info.start, zone: 'button_isle' }]
  const guardians = [{ zone: 'jungle', state: 'beaten', backIn: '4h 59m' }]
  await page.route('**/api/live', (route) => route.fulfill({ json: { edition: info.edition, players, guardians } }))
  await shown('.guardian .timer', '4h 59m')
  expect(await textsOf('#legend [data-zone=jungle]')).toEqual(['4h 59m'])
  expect(await textsOf('.player .tag, #players .name')).toEqual([MARKUP, MARKUP])
  expect(await page.locator('#planted').count()).toBe(0)
  await page.unroute('**/api/live')
})

test('follows a saved edit, and shows markup in the names of zones as text', async () => {
  const file = parse(shippedText('zones.json'))
  for (const zone of file.zones) if (['shoals', 'deep_dark'].includes(zone.id)) zone.name = MARKUP
  await page.click('#legend >> text=The Shoals')
  writeFileSync(join(config, 'zones.json'), JSON.stringify(file))
  await shown('#legend .name', MARKUP)
  for (const place of ['#card h2', '.zone-label b', '#layers button']) expect(await textsOf(place)).toContain(MARKUP)
  expect(await page.locator('#planted, body script').count()).toBe(0)
  await gone(`img[src*="${info.edition}"]`)
  await tilesLoaded('.surface-tiles')
})

test('its policy stops a script that is put into the page', async () => {
  await expect(page.addScriptTag({ content: 'document.title = "ran"' })).rejects.toThrow(/Content Security Policy/)
  expect(await page.title()).not.toBe('ran')
  expect(complaints.splice(0)).toEqual([expect.stringContaining('Content Security Policy')])
})

test('a second server on its port gets one message, and makes no world', async () => {
  const [world, { port }] = [scratchFolder(), new URL(url)]
  const { code, stderr } = await runCli(['serve', '--world', world, '--port=0', '--web', port])
  expect([code, readdirSync(world)]).toEqual([1, []])
  expect(stderr).toMatch(/^Cannot serve the web map on 127\.0\.0\.1:\d+: the port is in use.*\n$/)
})

test('says so when the server has stopped', async () => {
  server.write('stop')
  await server.ended()
  await shown('#status.lost')
  expect(server.exit).toBe('code 0')
  await page.close()
  expect(complaints.splice(0).filter((text) => !text.includes('net::ERR_'))).toEqual([])
})
