import { once } from 'node:events'
import { readdirSync, writeFileSync } from 'node:fs'
import { createServer, request } from 'node:http'
import { join } from 'node:path'
import { parse } from 'jsonc-parser'
import { PNG } from 'pngjs'
import { runCli } from '../support/cli'
import { scratchFolder, shippedText } from '../support/folders'
import { MARKUP, PHONE, servedMap } from '../support/web-map'

const site = servedMap()
const NETWORK_ERRORS = /net::ERR_/

const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom
const overlapsAmong = (boxes) => boxes.filter((a) => boxes.some((b) => a !== b && overlap(a, b)))

/** The pixels of a part of the screen, once no tile is fading in. */
async function pixelsOf(page, clip) {
  // As a string it would be evaluated again at each look, which the page's policy forbids.
  await page.waitForFunction(() =>
    [...document.querySelectorAll('.leaflet-tile')].every(({ style }) => style.opacity === '1'),
  )
  const { data } = PNG.sync.read(await page.screenshot({ clip }))
  return Array.from({ length: data.length / 4 }, (_, index) => [...data.subarray(4 * index, 4 * index + 3)])
}

describe('the land', () => {
  test('has its terrain, a legend, labels and the guardians of the surface', async () => {
    const page = await site.open()
    await page.tilesLoaded('.surface-tiles')
    const { zones, start } = site.info
    const surface = zones.filter(({ isCave }) => !isCave)
    expect(await page.textsOf('#legend .faint')).toEqual(zones.map(({ band }) => band))
    expect(await page.textsOf('.zone-label b')).toEqual(surface.map(({ name }) => name))
    expect(await page.locator('.guardian').count()).toBe(surface.length)
    expect(await page.distanceOf('.mark.start', start)).toBeLessThan(8)
    const { guardian } = site.zoneOf('frostpeak')
    expect(await page.distanceOf('.guardian:has([data-zone=frostpeak])', guardian.at)).toBeLessThan(8)
  })

  test('a cave layer has its own tiles, guardian and clicks', async () => {
    const page = await site.open()
    await page.click('#layers >> text=Deep Dark')
    await page.tilesLoaded('.cave-tiles')
    expect(await page.locator('.guardian').count()).toBe(1)
    await page.mouse.click(...(await page.middleOf('.zone-label', 'Westmarch')))
    await page.shown('#card h2', 'Deep Dark')
    await page.click('#layers >> text=Surface')
    expect(await page.locator('.cave-tiles').count()).toBe(0)
  })

  test('a cave layer shows no seam between its tiles, as it does if they merely touch', async () => {
    const solid = new PNG({ width: 256, height: 256 })
    solid.data.fill(255)
    const prepare = (page) => page.route(/tiles\/.*cave=/, (route) => route.fulfill({ body: PNG.sync.write(solid) }))
    // At this zoom, the edges of tiles fall inside pixels.
    const page = await site.open('x=13&z=-7&zoom=-1.625&layer=deep_dark', { prepare })
    await page.tilesLoaded('.cave-tiles')
    await page.$$eval('.surface-tiles, .leaflet-marker-pane', (all) => all.forEach((each) => each.remove()))
    const [x, y] = await page.middleOf('#map')
    const unevenness = async () => {
      const pixels = await pixelsOf(page, { x: x - 250, y: y - 250, width: 500, height: 500 })
      const greens = [...new Set(pixels.map(([, green]) => green))]
      expect(Math.max(...greens)).toBeGreaterThan(100)
      return Math.max(...greens) - Math.min(...greens)
    }
    expect(await unevenness()).toBeLessThanOrEqual(3)
    await page.$$eval('.cave-tiles canvas', (all) => all.forEach(({ style }) => (style.width = style.height = '256px')))
    expect(await unevenness()).toBeGreaterThan(10)
  })

  test('a chosen zone keeps its colour while the rest is dimmed, and its card covers none of the map', async () => {
    const page = await site.open()
    const brightnessNear = async (name) => {
      const [x, y] = await page.middleOf('.zone-label', name)
      return (await pixelsOf(page, { x, y: y - 24, width: 1, height: 1 }))[0].reduce((a, b) => a + b)
    }
    await page.tilesLoaded('.surface-tiles')
    const before = [await brightnessNear('Eastvale'), await brightnessNear('Westmarch')]
    await page.click('#legend >> text=Eastvale')
    await page.tilesLoaded('.highlight-tiles')
    expect((await brightnessNear('Eastvale')) / before[0]).toBeCloseTo(1, 1)
    expect((await brightnessNear('Westmarch')) / before[1]).toBeLessThan(0.7)
    expect(overlapsAmong(await page.boxesOf('#card, #map'))).toEqual([])
    await page.click('#close')
    expect(await brightnessNear('Westmarch')).toBe(before[1])
  })

  test('on a phone, labels can be read, marks can be hit, and nothing covers a chosen zone', async () => {
    const page = await site.open('', { device: PHONE })
    await page.evaluate('document.fonts.ready')
    const sizes = await page.$$eval('.zone-label *', (all) =>
      all.map((each) => parseFloat(globalThis.getComputedStyle(each).fontSize)),
    )
    expect(Math.min(...sizes)).toBeGreaterThanOrEqual(12)
    const labels = await page.boxesOf('.zone-label')
    expect(labels.length).toBeGreaterThanOrEqual(7)
    expect(overlapsAmong(labels)).toEqual([])
    const [x, y] = await page.middleOf('.guardian:has([data-zone=frostpeak])')
    await page.touchscreen.tap(x + 12, y)
    await page.shown('#card h2', 'Frostpeak')
    expect((await page.address()).zone).toBe('frostpeak')
    expect(overlapsAmong(await page.boxesOf('#card, #map, #layers, #top'))).toEqual([])
    expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(PHONE.viewport.width)
  })
})

describe('players', () => {
  test('are listed with their coordinates, and wake a guardian', async () => {
    const page = await site.open()
    const { at } = site.zoneOf('jungle').guardian
    await page.shown('#players .row', 'Button Isle')
    await site.ada.say(`/tp ${at.x} ${at.y} ${at.z}`, /Teleported/)
    await page.shown('#players .row', 'Jungle')
    expect(await page.textsOf('#players .position')).toEqual([`${at.x} ${at.y} ${at.z}`])
    expect(await page.distanceOf('.mark.player', at)).toBeLessThan(8)
    await page.shown('.guardian [data-zone=jungle]', 'awake')
  })

  test('one is followed, into a cave too, until the map is dragged', async () => {
    const page = await site.open()
    const moveTo = async ({ x, y, z }) => {
      await site.ada.say(`/tp ${x} ${y} ${z}`, /Teleported/)
      await page.shown('#card .position', new RegExp(`^${x} \\S+ ${z}$`))
    }
    const blocksFrom = async (spot) => {
      const { x, z } = await page.address()
      return Math.hypot(x - spot.x, z - spot.z)
    }
    const [cave, surface] = ['deep_dark', 'southwold'].map((id) => site.zoneOf(id).guardian.at)
    await page.click('#players .row')
    await moveTo(cave)
    await page.shown('#card header', 'Deep Dark')
    expect(await page.address()).toMatchObject({ player: 'Ada', layer: 'deep_dark' })
    expect(await blocksFrom(cave)).toBeLessThan(3)
    await page.mouse.move(1100, 600)
    await page.mouse.down()
    await page.mouse.move(1080, 600, { steps: 4 })
    await page.mouse.up()
    await moveTo(surface)
    expect(await blocksFrom(surface)).toBeGreaterThan(20)
    expect((await page.address()).layer).toBe('deep_dark')
    await page.click('#card >> text="Follow"')
    expect(await blocksFrom(surface)).toBeLessThan(3)
    expect((await page.address()).layer).toBeUndefined()
  })

  test('on one spot can each be read and chosen, and a crowd is counted', async () => {
    const crowd = (names, at) => names.map((name) => ({ name, at, zone: 'button_isle' }))
    const few = crowd(['Bo', 'Cy', 'Dee'], site.info.start)
    const many = crowd([...'LMNOPQRSTU'], { x: 500, y: 70, z: 500 })
    const page = await site.open('', { prepare: site.pretend({ players: [...few, ...many] }) })
    expect(await page.textsOf('.names .tag')).toEqual(['L', 'M', 'N', 'O', '6 more', 'Bo', 'Cy', 'Dee'])
    expect(overlapsAmong(await page.boxesOf('.names .tag'))).toEqual([])
    await page.click('.names >> text=Cy')
    expect(await page.textsOf('#card h2, #card li')).toEqual(['Cy', 'Bo', 'Dee'])
  })

  test('a claim is shown with its owner, until she hides', async () => {
    const page = await site.open()
    const { x, z } = site.zoneOf('eastvale').label
    const { y } = await (await fetch(`${site.url}api/place?x=${x}&z=${z}`)).json()
    await site.ada.say(`/tp ${x} ${y + 1} ${z}`, /Teleported/)
    await site.ada.say('/cs claim new', /yours now/)
    await page.shown('path.claim')
    expect(await page.distanceOf('path.claim', { x, z })).toBeLessThan(8)

    await page.goto(`${site.url}#x=${x}&z=${z}&zoom=3&spot=${x + 3}_${z}`)
    await page.shown('#card li', 'Claimed by Ada')
    expect(await page.textsOf('.claim-name')).toEqual(['Ada'])

    await site.ada.say('/cs map hide', /hidden/)
    await page.gone('path.claim')
    await page.gone('.mark.player')
    expect(await page.textContent('body')).not.toContain('Ada')
    await site.ada.say('/cs map show', /shows you/)
    await page.shown('.names', 'Ada')
  })

  test("a beaten guardian's timer shows, and markup in a player's name is text", async () => {
    // The server lets no such name in, so its answers are replaced.
    const players = [{ name: MARKUP, at: site.info.start, zone: 'button_isle' }]
    const guardians = [{ zone: 'jungle', state: 'beaten', backIn: '4h 59m' }]
    const claims = [{ owner: MARKUP, bounds: { minX: 0, minZ: 0, maxX: 60, maxZ: 60 } }]
    const page = await site.open('', { prepare: site.pretend({ players, guardians }) })
    await page.route('**/api/claims', (route) => route.fulfill({ json: claims }))
    expect(await page.textsOf('.timer[data-zone=jungle]')).toEqual(['4h 59m', '4h 59m'])
    await page.fill('#search', 'planted')
    await page.keyboard.press('Enter')
    await page.shown('.claim-name')
    const places = '.names .tag, #players .name, #results .name, #card h2, .claim-name'
    expect(await page.textsOf(places)).toEqual(Array(5).fill(MARKUP))
    expect(await page.locator('#planted').count()).toBe(0)
  })
})

describe('a bad network', () => {
  test('land that could not load comes back by itself', async () => {
    const page = await site.open('', { device: PHONE, allows: NETWORK_ERRORS })
    await page.tilesLoaded('.surface-tiles')
    await page.context().setOffline(true)
    const failure = page.waitForEvent('requestfailed', (request) => request.url().includes('/tiles/'))
    await page.click('.leaflet-control-zoom-in')
    await failure
    await page.shown('#status.lost')
    expect(await page.locator('.leaflet-tile:not(.leaflet-tile-loaded)').count()).toBeGreaterThan(0)
    await page.context().setOffline(false)
    await page.tilesLoaded('.surface-tiles')
    await page.shown('#status.live')
  })

  test('a hung server looks stale within 5 seconds, on a phone with a card open too', async () => {
    const page = await site.open('player=Ada', { device: PHONE, prepare: (page) => page.clock.install() })
    const filterOf = (selector) => page.$eval(selector, (each) => globalThis.getComputedStyle(each).filter)
    site.server.child.kill('SIGSTOP')
    try {
      // Nothing is waited for after this, so it is the page's own time that counts.
      await page.clock.runFor(5000)
      expect(await page.textsOf('#status, #notice')).toEqual([
        'no answer',
        expect.stringMatching(/^Out of date.* \d+ s$/),
      ])
      const boxes = await page.boxesOf('#card, #status, #notice')
      expect([boxes.length, overlapsAmong(boxes)]).toEqual([3, []])
      expect(await filterOf('.mark.player')).toBe('grayscale(1)')
    } finally {
      site.server.child.kill('SIGCONT')
    }

    await page.shown('#status.live')
    await page.gone('#notice')
  })

  test('polls and clicks do not wait behind tiles, under the prefix of a proxy too', async () => {
    const held = []
    const proxy = createServer(({ url }, response) => {
      if (url.startsWith('/map/tiles/')) return held.push(response)
      const forwarded = request(url.replace('/map/', site.url), (answer) =>
        answer.pipe(response.writeHead(answer.statusCode, answer.headers)),
      )
      forwarded.end()
    })
    await once(proxy.listen(0, '127.0.0.1'), 'listening')
    try {
      const page = await site.open('zoom=0&x=0&z=0', { url: `http://127.0.0.1:${proxy.address().port}/map/` })
      expect(await page.locator('.leaflet-tile').count()).toBeGreaterThan(12)
      for (let polls = 0; polls < 3; polls++) await page.waitForResponse('**/api/live')
      await page.click('#map', { position: { x: 700, y: 400 } })
      await page.shown('#card h3', 'Species')
      // Of the six connections that a browser opens to one host.
      expect(held.length).toBeGreaterThan(0)
      expect(held.filter(({ destroyed }) => !destroyed).length).toBeLessThan(6)
      await page.close()
    } finally {
      proxy.close().closeAllConnections()
    }
  })
})

test('follows a saved edit: a clicked spot gets its new zone, long names spare the hazard, and markup is text', async () => {
  const file = parse(shippedText('zones.json'))
  const { x, z } = site.zoneOf('eastvale').label
  for (const zone of file.zones) if (['frostpeak', 'deep_dark'].includes(zone.id)) zone.name = MARKUP
  file.zones.find(({ id }) => id === 'frostpeak').areas = [
    [
      [x - 60, z - 60],
      [x + 60, z - 60],
      [x, z + 60],
    ],
  ]
  // A tile that is on its way when the edit lands is gone.
  const page = await site.open(`x=0&z=0&zoom=-1.75&spot=${x}_${z}`, { allows: /status of 404/ })
  await page.shown('#card h2', 'Eastvale')
  const oldTiles = await page.$('.surface-tiles')
  writeFileSync(join(site.config, 'zones.json'), JSON.stringify(file))
  await page.shown('#card h2', MARKUP)
  for (const place of ['#legend .name', '#layers button']) expect(await page.textsOf(place)).toContain(MARKUP)
  await page.waitForFunction((tiles) => !tiles.isConnected, oldTiles)
  await page.tilesLoaded('.surface-tiles')

  await page.click('#close')
  const row = '#legend [href="#zone=frostpeak"]'
  const [whole, ...parts] = await page.boxesOf(`${row}, ${row} > *`)
  expect(parts.filter(({ right }) => right > whole.right)).toEqual([])
  const shownOfTag = await page.$eval(`${row} small`, (tag) => [tag.textContent, tag.clientWidth >= tag.scrollWidth])
  expect(shownOfTag).toEqual(['cold', true])
  expect(await page.locator('#planted, body script').count()).toBe(0)
})

test('its policy stops a script that is put into the page', async () => {
  const page = await site.open('', { allows: /Content Security Policy/ })
  await expect(page.addScriptTag({ content: 'document.body.id = "ran"' })).rejects.toThrow(/Content Security Policy/)
  expect(await page.locator('#ran').count()).toBe(0)
})

test('a second server on its port gets one message, and makes no world', async () => {
  const [world, { port }] = [scratchFolder(), new URL(site.url)]
  const { code, stderr } = await runCli(['serve', '--world', world, '--port=0', '--web', port])
  expect([code, readdirSync(world)]).toEqual([1, []])
  expect(stderr).toMatch(/^Cannot serve the web map on 127\.0\.0\.1:\d+: the port is in use.*\n$/)
})

test('a player who leaves goes, and it says so when the server has stopped', async () => {
  const page = await site.open('', { allows: NETWORK_ERRORS })
  await page.tilesLoaded('.surface-tiles')
  await page.shown('.mark.player .dot')
  site.ada.client.end()
  await page.gone('.mark.player .dot')
  expect(await page.textsOf('#players .row')).toEqual([])
  site.server.write('stop')
  await site.server.ended()
  await page.shown('#status.lost')
  expect(site.server.exit).toBe('code 0')
})
