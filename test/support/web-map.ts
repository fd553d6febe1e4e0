import { CliProcess } from '../../src/testing/harness/cli-process'
import { launchChromium } from './browser'
import { CLI } from './cli'
import { configWith, scratchFolder } from './folders'
import { WireClient } from './wire-client'

export const MARKUP = '<script>alert(1)</script><img src=x id=planted>'
export const DESKTOP = { viewport: { width: 1280, height: 800 } }
export const PHONE = { viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true }

/**
 * A real server with Ada on it, and a browser, for the tests of one file. A test fails on whatever its pages complain
 * of, and they are closed when it ends.
 */
export function servedMap() {
  const site = { config: configWith({}), complaints: [] }
  const logged = (pattern) =>
    site.server.waiter.until(
      `${pattern}`,
      () => site.server.lines.map((line) => pattern.exec(line)).find(Boolean),
      100_000,
    )

  beforeAll(async () => {
    const options = { world: scratchFolder(), config: site.config, seed: 1, port: 0, web: 0, watch: true, op: 'Ada' }
    site.server = new CliProcess(CLI, 'serve', { ...options, 'view-distance': 2 })
    site.browser = await launchChromium()
    const [, port] = await logged(/^Ready on .+:(\d+)$/)
    site.url = (await logged(/^Web map on (http:\/\/127\.0\.0\.1:\d+\/)$/))[1]
    site.ada = await WireClient.join(Number(port), 'Ada')
    await site.ada.say('/gamemode creative', /creative/)
    site.info = await (await fetch(`${site.url}api/map`)).json()
    site.guide = await (await fetch(`${site.url}api/guide`)).json()
  })
  afterEach(async () => {
    await Promise.all(site.browser.contexts().map((context) => context.close()))
    expect([...site.complaints.splice(0), ...site.server.lines.filter((line) => line.includes('ERROR'))]).toEqual([])
  })
  afterAll(() => Promise.all([site.browser?.close(), site.server.kill()]))

  site.zoneOf = (id) => site.info.zones.find((zone) => zone.id === id)
  /** `prepare` gets the page before it loads. `allows` matches the errors that the test itself will cause. */
  site.open = async (hash = '', { device = DESKTOP, url = site.url, prepare, allows } = {}) => {
    const page = await site.browser.newPage(device)
    const complain = (text) => allows?.test(text) || site.complaints.push(text)
    page.setDefaultTimeout(60_000)
    page.on('pageerror', (error) => complain(error.message))
    page.on('dialog', (dialog) => complain(`a dialog: ${dialog.message()}`))
    page.on('console', (message) => message.type() === 'error' && complain(message.text()))
    page.on('request', (request) => request.url().startsWith(url) || complain(`asked for ${request.url()}`))
    await prepare?.(page)
    await page.goto(`${url}#${hash}`)
    await page.waitForSelector('#status.live')
    return Object.assign(page, waysToLookAt(page))
  }
  /** A `prepare` that replaces what the server says of the present. */
  site.pretend = (live) => (page) =>
    page.route('**/api/live', (route) =>
      route.fulfill({ json: { edition: site.info.edition, players: [], guardians: [], ...live } }),
    )
  return site
}

function waysToLookAt(page) {
  const first = (selector, hasText?) => page.locator(selector, { hasText }).first()
  const middleOf = async (selector, hasText?) => {
    const { x, y, width, height } = await first(selector, hasText).boundingBox()
    return [x + width / 2, y + height / 2]
  }
  return {
    middleOf,
    shown: (selector, hasText?) => first(selector, hasText).waitFor(),
    gone: (selector, hasText?) => first(selector, hasText).waitFor({ state: 'hidden' }),
    textsOf: (selector) => page.locator(selector).allTextContents(),
    boxesOf: (selector) =>
      page.$$eval(selector, (all) =>
        all
          .filter((each) => each.checkVisibility({ visibilityProperty: true }))
          .map((each) => each.getBoundingClientRect().toJSON()),
      ),
    address: async () => Object.fromEntries(new URLSearchParams(await page.evaluate('location.hash.slice(1)'))),
    tilesLoaded: (layer) =>
      page.waitForSelector(`${layer}:has(.leaflet-tile):not(:has(.leaflet-tile:not(.leaflet-tile-loaded)))`, {
        state: 'attached',
      }),
    /** How many blocks from `spot` the page says that the middle of an element is. */
    async distanceOf(selector, spot) {
      await page.mouse.move(...(await middleOf(selector)))
      const [x, z] = (await page.textContent('#pointer')).match(/-?\d+/g).map(Number)
      return Math.hypot(x - spot.x, z - spot.z)
    },
  }
}
