import { once } from 'node:events'
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { parse } from 'jsonc-parser'
import { loadContent } from '../../src/game/load-content'
import { biomeName } from '../../src/minecraft/registry'
import { CliProcess } from '../../src/testing/harness/cli-process'
import { Island } from '../../src/world/island/island'
import { launchChromium } from '../support/browser'
import { CLI, PROJECT, runCli, runNode } from '../support/cli'
import { configWith, scratchFolder } from '../support/folders'
import { EditorPage, linkOf } from './editor-page'

const MARKUP = '<img src=x id=planted>'

const config = scratchFolder()
const zonesFile = join(config, 'zones.json')
const savedZone = (id) => loadContent(config).zones.find((zone) => zone.id === id)
let server, browser, link, editor, page

async function start(port) {
  server = new CliProcess(CLI, 'edit', { config, seed: 1, port })
  link = await linkOf(server)
}

/** A place that has the biome for some way round it. */
function deepIn(biome) {
  const island = new Island(1)
  const has = (x, z) => biomeName(island.surfaceBiomeAt(x, z)) === biome
  for (let z = -800; z < 800; z += 32) {
    for (let x = -800; x < 800; x += 32)
      if ([-24, 0, 24].every((dx) => [-24, 0, 24].every((dz) => has(x + dx, z + dz)))) return { x, z }
  }
}

function manualsContent() {
  const recipe = readFileSync(join(PROJECT, 'docs/content.md'), 'utf8').split('## Adding a zone')[1]
  const [items, zones] = [...recipe.matchAll(/```jsonc([^]*?)```/g)].map(([, snippet]) => snippet)
  return loadContent(configWith({ 'items.json': items, 'zones.json': zones }))
}

beforeAll(async () => {
  ;[browser] = await Promise.all([launchChromium(), start(0)])
})
beforeEach(async () => {
  for (const name of readdirSync(config)) rmSync(join(config, name))
  editor = await EditorPage.open(browser, link)
  page = editor.page
})
afterEach(async () => {
  await page.close()
  expect([...editor.complaints, ...server.lines.slice(1)]).toEqual([])
})
afterAll(() => Promise.all([browser?.close(), server.kill()]))

test("makes the manual's fifteenth zone by mouse alone, and quick_check passes on it", async () => {
  await page.evaluate(() => addEventListener('keydown', () => (document.title = 'a key was pressed'), true))
  await editor.press('+ Add a zone')
  await editor.findings()
  await editor.clickAt(deepIn('savanna'))
  await editor.shown('#zones h2', 'Savanna')
  await editor.add('biomes', 'Savanna plateau')
  await editor.add('biomes', 'Windswept savanna')
  await editor.slide(editor.field('levels').locator('.number').last(), 25)
  await editor.slide(editor.field('levels').locator('.number').first(), 15)
  await editor.add('after', 'Southwold')
  await editor.add('hazard', 'Poison')
  await editor.add('hazard.gear', '+ New helmet')
  await editor.add('signature_drops', 'Bone')
  await editor.slide(editor.field('signature_drops.0.chance'), 0.3)
  await editor.add('guardian', 'Mossling')
  await editor.add('guardian.drops', 'Great Orb')
  await editor.spin(editor.field('guardian.drops.0.count').locator('input'), 5)
  expect(await editor.findings()).toMatch(/needs 1 Savanna Helmet[^]*has an empty pool/)
  await editor.press('Pin a species')
  await editor.pick('Mossling')
  await editor.choose('Southwold')
  await editor.add('guardian.drops', 'Savanna Helmet')

  expect(await editor.findings()).toMatch(
    /The content is valid[^]*square blocks\s+from Eastvale to Savanna[^]*Savanna\s+stands at[^]*Mossling\s+from .* to Savanna/,
  )
  expect(await page.isVisible('.hatching')).toBe(true)
  await editor.press('Chain')
  await editor.shown('#graph .zone', 'poison: Savanna Helmet')
  expect(await page.locator('#graph .supply').allTextContents()).toContain('Savanna Helmet')
  expect(readdirSync(config)).toEqual([])
  await editor.save()
  expect(await page.title()).not.toBe('a key was pressed')

  // The names are those that the editor offered. All else is as the manual has it.
  const manual = manualsContent()
  const ours = loadContent(config)
  const spelled = ({ zones, species }, mask) => JSON.stringify([zones, species, mask])
  expect(spelled(ours, ours.items.get('savanna_helmet'))).toBe(
    spelled(manual, manual.items.get('dust_mask'))
      .replaceAll('dustveld', 'savanna')
      .replace('Dustveld', 'Savanna')
      .replaceAll('dust_mask', 'savanna_helmet')
      .replace('Dust Mask', 'Savanna Helmet'),
  )
  // The checks that meet the new zone or its pin. The others choose zones that the edit has left alone.
  const checks = ['spawn_pools_are_zoned', 'spawn_survey']
  const flags = ['--config', config, '--seed=1', '--strict']
  const { code, stdout } = await runNode([CLI, 'quick_check', ...checks, ...flags], { timeout: 200_000 })
  expect(stdout).toMatch(/Savanna \d+/)
  expect([code, stdout.match(/^(PASS|FAIL|SKIP) \w+/gm).sort()]).toEqual([
    0,
    checks.map((name) => `PASS ${name}`).sort(),
  ])
}, 300_000)

test('draws and reshapes an area, drags a region and a guardian, and undoes', async () => {
  await editor.choose('Southwold')
  await editor.findings()
  await editor.press('Draw area')
  const corners = [
    { x: 300, z: -100 },
    { x: 600, z: -100 },
    { x: 600, z: 150 },
  ]
  await editor.clickAt(...corners, corners[0])
  await editor.shown('.chip', '3 corners')
  expect(await editor.findings()).toContain('from Eastvale to Southwold')
  await editor.drag(page.locator('.marker-icon:not(.marker-icon-middle)').first(), { x: 250, z: -250 })
  await editor.drag(page.getByLabel('bearing to').and(page.locator('.handle')), { x: -400, z: 0 })
  await editor.findings()
  await editor.drag(page.getByLabel('The guardian of Southwold'), { x: 40, z: 480 })
  await editor.shown('#findings', /Southwold\s*moves from/)
  await editor.press('Remove this zone')
  await editor.shown('#findings', 'removed southwold')
  await editor.press('Undo')
  await editor.save()

  const { areas, region, guardian } = savedZone('southwold')
  const near = (value) => expect.closeTo(value, -1.3)
  expect(areas).toEqual([
    [
      [250, -250],
      [600, -100],
      [600, 150],
    ].map((corner) => corner.map(near)),
  ])
  expect(region).toEqual({ bearing: [135, near(270)], distance: [140, 100_000] })
  const [x, y, z] = guardian.at
  expect([x, y, z]).toEqual([near(40), new Island(1).groundAt(x, z) + 1, near(480)])
})

test('renames a zone so that timers follow, and shows markup in its name as text', async () => {
  await editor.choose('Jungle')
  await editor.type('Name', MARKUP)
  await editor.type('Id', 'wilds')
  await editor.findings()
  await editor.shown('.zone-label', MARKUP)
  await editor.save()
  expect(await page.locator('#planted').count()).toBe(0)
  expect(savedZone('wilds')).toMatchObject({ name: MARKUP, was: ['jungle'] })
})

test("edits a guardian's phases, and Ctrl+S loses nothing that is being typed", async () => {
  await editor.choose('Button Isle')
  await editor.field('guardian.phases').locator('summary').first().click()
  await editor.add('guardian.phases.0.ground')
  await editor.until('not saved')
  await editor.field('guardian.phases.0.name').locator('input').fill('Mine')
  await page.keyboard.press('Control+s')
  await editor.save()
  const [first, ...others] = savedZone('button_isle').guardian.phases
  expect(first).toMatchObject({ name: 'Mine', ground: { block: 'magma_block' } })
  expect(others).toEqual(
    loadContent()
      .zones.find(({ id }) => id === 'button_isle')
      .guardian.phases.slice(1),
  )
})

test('refuses an edit that is wrong, and says where', async () => {
  await editor.choose('Jungle')
  await editor.type('Levels from', '99')
  await editor.until('has errors')
  expect(await editor.findings()).toContain('Jungle: levels: the first number is above the second')
  await editor.shown('.field.wrong', 'Levels')
  expect(await page.isDisabled('#save')).toBe(true)
  // The server would refuse it too.
  await page.evaluate(() => (document.getElementById('save').disabled = false))
  await editor.press('Save')
  await editor.shown('#toast div', /Not saved.*the first number is above the second/)
  expect(readdirSync(config)).toEqual([])
  await editor.press('Undo')
  await editor.until('saved')
})

test('a conflict on the disk stops the save, and both edits can be kept', async () => {
  await editor.choose('Jungle')
  await editor.type('Name', 'Wilds')
  await editor.until('not saved')
  const theirs = '{ "extends": "shipped", /* by hand */ "zones": [{ "id": "shoals", "name": "Reef" }] }'
  await page.route('**/api/save', (route) => {
    writeFileSync(zonesFile, theirs)
    return route.continue()
  })
  await editor.press('Save')
  await editor.shown('#toast div', /Not saved.*changed on the disk/)
  await editor.until('on hold')
  expect(readFileSync(zonesFile, 'utf8')).toBe(theirs)
  await page.unroute('**/api/save')
  await editor.press('Put my edits on top')
  await editor.save()
  expect([savedZone('jungle').name, savedZone('shoals').name]).toEqual(['Wilds', 'Reef'])
  expect(readFileSync(zonesFile, 'utf8')).toContain('/* by hand */')
})

test('another origin can do nothing, even with the secret, which is not left in the address', async () => {
  const { origin, hash } = new URL(link)
  expect(page.url()).toBe(`${origin}/`)
  const headers = { authorization: `Bearer ${hash.slice(1)}`, 'content-type': 'application/json' }
  const { version, draft } = await (await fetch(`${origin}/api/open`, { headers })).json()
  draft.zones.zones[0].name = 'Theirs'
  const body = JSON.stringify({ version, draft })
  const site = createServer((_request, response) => response.end('another site')).listen(0, '127.0.0.1')
  await once(site, 'listening')
  const other = await browser.newPage()
  try {
    await other.goto(`http://127.0.0.1:${site.address().port}/`)
    const send = (options) =>
      other.evaluate(
        ([url, init]) =>
          fetch(url, init).then(
            () => 'sent',
            () => 'stopped',
          ),
        [`${origin}/api/save`, options],
      )
    expect(await send({ method: 'POST', headers, body })).toBe('stopped')
    await send({ method: 'POST', mode: 'no-cors', body })
    const save = (from) => fetch(`${origin}/api/save`, { method: 'POST', headers: { ...headers, origin: from }, body })
    expect([(await save(new URL(other.url()).origin)).status, readdirSync(config)]).toEqual([403, []])
    await other.goto(`${origin}/`)
    await other.getByText('Open the link that the console printed').waitFor()
    expect((await save(origin)).status).toBe(200)
  } finally {
    await other.close()
    site.close()
  }
})

test('a dropped network loses no edit, nor does an answer that never comes', async () => {
  await editor.choose('Jungle')
  await page.context().setOffline(true)
  await editor.type('Name', 'Wilds')
  await editor.until('no answer')
  await editor.shown('#trouble', 'Your edits are kept')
  await page.context().setOffline(false)
  await editor.until('not saved')
  await page.route('**/api/save', (route) => route.fetch().then(() => route.abort()))
  await editor.save()
  expect(parse(readFileSync(zonesFile, 'utf8')).zones).toEqual([{ id: 'jungle', name: 'Wilds' }])
})

test('a hung server loses no edit, nor does one that is killed and started again', async () => {
  await editor.choose('Jungle')
  server.signal('SIGSTOP')
  await editor.type('Name', 'Wilds')
  await editor.until('no answer')
  server.signal('SIGCONT')
  await editor.until('not saved')

  await server.kill()
  await editor.type('Levels to', '44')
  await start(new URL(link).port)
  await editor.shown('#trouble', 'Open the link')
  await page.goto(link)
  await editor.until('not saved')
  await editor.save()
  expect(savedZone('jungle')).toMatchObject({ name: 'Wilds', levels: [expect.any(Number), 44] })
})

test("draws the simulator's chart on request, and an edit stops a run", async () => {
  await editor.press('Balance')
  await editor.press('Run the simulator')
  await editor.choose('Jungle')
  await editor.type('Name', 'Wilds')
  await editor.shown('#balance', 'The draft has changed')
  await editor.press('Run the simulator')
  await page.waitForFunction(() => document.querySelector('#balance img').naturalWidth > 500, null, {
    timeout: 280_000,
  })
}, 300_000)

test.each([
  ['no folder of its own', [], /does not change the shipped content/],
  ['a port in use', ['--config', config], /^Cannot serve the zone editor on .*: the port is in use/],
])('does not start with %s', async (_, flags, message) => {
  const { code, stderr } = await runCli(['edit', '--seed=1', '--port', new URL(link).port, ...flags])
  expect([code, stderr]).toEqual([1, expect.stringMatching(message)])
})
