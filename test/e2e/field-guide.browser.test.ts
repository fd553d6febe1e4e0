import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { shipped } from '../support/testbed'
import { MARKUP, PHONE, servedMap } from '../support/web-map'

const site = servedMap()

const focused = (page) => page.evaluate("document.activeElement.id || document.activeElement.getAttribute('href')")
const sectionOf = (page, title) => page.textsOf(`#card section:has(h3:text-is("${title}")) li`)

describe('search', () => {
  test('finds every form, zone, item of ours and player by its name', async () => {
    const page = await site.open()
    const wanted = [
      ...[...shipped.lines.values()].flatMap(({ id, forms }) => forms.map(({ name }) => [name, `#line=${id}`])),
      ...shipped.zones.map(({ id, name }) => [name, `#zone=${id}`]),
      ...shipped.items.all().flatMap(({ id, name, isVanilla }) => (isVanilla ? [] : [[name, `#item=${id}`]])),
      ['Ada', '#player=Ada'],
    ]
    const missed = await page.$eval(
      '#search',
      (field, wanted) =>
        wanted.filter(([name, href]) => {
          field.value = name.toUpperCase()
          field.dispatchEvent(new Event('input'))
          const first = field.ownerDocument.querySelector('#results a')
          return first?.getAttribute('href') !== href || first.querySelector('.name').textContent !== name
        }),
      wanted,
    )
    expect([wanted.length > 200, missed]).toEqual([true, []])
  })

  test('works from the keyboard, and says when it finds nothing', async () => {
    const page = await site.open()
    await page.keyboard.type('/no such thing')
    await page.shown('#results', 'No creature, zone, item or player')
    await page.keyboard.press('Escape')
    await page.keyboard.type('starter')
    await page.keyboard.press('ArrowDown')
    const first = await focused(page)
    expect(shipped.starters.lines.map((id) => `#line=${id}`)).toContain(first)
    await page.keyboard.press('Enter')
    await page.shown('#card li', 'One of the starters')
    await page.keyboard.press('Escape')
    expect(await focused(page)).toBe(first)
  })
})

describe('cards', () => {
  test("a click shows the zone's band, hazard, guardian and species", async () => {
    const page = await site.open()
    const { band, guardian, species, hazard } = site.zoneOf('frostpeak')
    await page.mouse.click(...(await page.middleOf('.zone-label', 'Frostpeak')))
    await page.shown('#card h2', 'Frostpeak')
    const card = await page.textContent('#card')
    const forms = species.flatMap(({ forms }) => forms)
    const phases = guardian.phases.flatMap(({ name, hint }) => [name, hint])
    for (const fact of [band, 'cold', hazard.protection, guardian.name, guardian.drops, 'ready', ...phases, ...forms])
      expect(card).toContain(fact)
    await page.keyboard.press('Escape')
    expect(await page.isVisible('#card')).toBe(false)
  })

  test("a line's page has where, when, odds, forms, moves and drops", async () => {
    const { id, haunt, forms, moves, drops } = site.guide.lines.find(
      ({ haunt, forms, drops }) => haunt?.found.includes('by night') && forms.length > 1 && drops.length > 0,
    )
    const page = await site.open(`line=${id}`)
    const holding = (...words) => expect.stringMatching(new RegExp(words.join('.*'), 'i'))
    expect((await sectionOf(page, 'Where'))[0]).toEqual(
      holding(site.zoneOf(haunt.zone).name, haunt.found, haunt.habitat),
    )
    const odds = await sectionOf(page, 'When, and the odds')
    expect(odds).toEqual(haunt.odds.map(({ when, chance }) => holding(when, chance ? '%' : 'never')))
    expect(parseFloat(/[\d.]+/.exec(odds.at(-1))[0])).toBeCloseTo(100 * haunt.odds.at(-1).chance, 0)
    expect(await sectionOf(page, 'Forms')).toEqual(forms.map(({ name, evolution = '' }) => holding(name, evolution)))
    expect(await sectionOf(page, 'Moves')).toEqual(
      moves.map(({ move, level }) => holding(shipped.moves.get(move).name, `Lv ${level}`, 'every')),
    )
    expect(await sectionOf(page, 'Drops')).toEqual(drops.map(({ item }) => holding(shipped.items.get(item).name, '%')))
  })

  test("the legendary's page says where it is met", async () => {
    const page = await site.open(`line=${shipped.ending.species}`)
    expect(await sectionOf(page, 'Where')).toEqual(['It lives in no zone', 'The foe of the final fight'])
  })

  test('links lead from a hazard to its gear, to what that is made of, and to who drops that', async () => {
    const page = await site.open('zone=frostpeak')
    for (const name of ['Fur Coat', 'Goat Fur', 'Heat Rock']) {
      await page.click(`#card a:text-is("${name}")`)
      expect(await page.textsOf('#card h2')).toEqual([name])
    }
    expect(await page.textContent('#card')).toMatch(/Had from.*The guardian of|Dropped by.*%/)
  })

  test("changing layer closes another layer's card, but not an item's", async () => {
    const page = await site.open('zone=frostpeak')
    await page.click('#layers >> text=Deep Dark')
    expect(await page.isVisible('#card')).toBe(false)
    await page.click('#legend >> text=Dripstone')
    expect(await page.textsOf('#card h2, #layers [aria-pressed=true]')).toEqual(['Dripstone', 'Dripstone'])
    await page.click('#layers >> text=Surface')
    expect(await page.isVisible('#card')).toBe(false)
    await page.fill('#search', 'great orb')
    await page.keyboard.press('Enter')
    await page.click('#layers >> text=Deep Dark')
    expect(await page.isVisible('#card h2:text("Great Orb")')).toBe(true)
  })

  test('a new card starts at its top, while a poll leaves its scroll and focus alone', async () => {
    const page = await site.open('zone=frostpeak', { device: PHONE })
    const scroll = () => page.$eval('#card', ({ scrollTop }) => scrollTop)
    await page.locator('#card li a').last().focus()
    const before = [await scroll(), await focused(page)]
    for (let polls = 0; polls < 2; polls++) await page.waitForResponse('**/api/live')
    expect([await scroll(), await focused(page)]).toEqual(before)
    expect(before[0]).toBeGreaterThan(100)
    await page.keyboard.press('Enter')
    expect([await scroll(), await focused(page)]).toEqual([0, 'card'])
  })

  test('the focus moves into a card, and back to what opened it', async () => {
    const page = await site.open()
    await page.focus('#legend [href="#zone=jungle"]')
    await page.keyboard.press('Enter')
    expect(await focused(page)).toBe('card')
    await page.click('#card li a')
    await page.click('#close')
    expect(await focused(page)).toBe('#zone=jungle')
    await page.click('.guardian:has([data-zone=frostpeak])')
    expect(await focused(page)).toBe('card')
    await page.keyboard.press('Escape')
    expect(await focused(page)).toBe('map')
  })
})

describe('the address', () => {
  test('keeps the layer, the view and the card through a reload, and for another viewer', async () => {
    const page = await site.open()
    const look = async (page) => [
      await page.address(),
      await page.textsOf('#layers [aria-pressed=true], #card h2'),
      await page.middleOf('.mark.start'),
    ]
    const { zoom } = await page.address()
    await page.click('#legend >> text=Deep Dark')
    await page.mouse.move(1000, 300)
    await page.mouse.wheel(0, -300)
    await page.waitForURL(({ hash }) => !hash.includes(`zoom=${zoom}&`))
    await page.gone('.leaflet-zoom-anim')
    const [address, texts, [x, y]] = await look(page)
    expect([address.layer, texts]).toEqual(['deep_dark', ['Deep Dark', 'Deep Dark']])
    await page.reload()
    await page.shown('#card h2')
    for (const viewer of [page, await site.open(new URLSearchParams(address))])
      expect(await look(viewer)).toEqual([address, texts, [expect.closeTo(x, -1), expect.closeTo(y, -1)]])
  })

  test('Back and Forward go through the cards and layers, each with its view', async () => {
    const page = await site.open()
    const look = async () => [await page.address(), await page.title(), await page.textsOf('[aria-pressed=true]')]
    const steps = [await look()]
    for (const target of [
      '#legend >> text=Jungle',
      '#card li a',
      '#layers >> text=Dripstone',
      '#players a',
      '#close',
    ]) {
      await page.click(target)
      steps.push(await look())
    }
    expect(new Set(steps.map((step) => JSON.stringify(step))).size).toBe(steps.length)
    for (const step of steps.toReversed().slice(1)) {
      await page.goBack()
      expect(await look()).toEqual(step)
    }
    await page.goForward()
    expect(await look()).toEqual(steps[1])
  })

  test.each([
    ['x=1e99&z=oops&zoom=&layer=jungle&line=gone', 'Not found'],
    ['x=1e300&z=-1e300&zoom=99&spot=1_', 'Not found'],
    ['x=0&z=0&zoom=-99&zone=%E0%A4', 'Not found'],
    [`player=${encodeURIComponent(MARKUP)}`, 'Not on the map'],
  ])('that makes no sense, as #%s, still shows the map', async (hash, title) => {
    const page = await site.open(hash)
    await page.tilesLoaded('.surface-tiles')
    expect(await page.textsOf('#card h2, [aria-pressed=true]')).toEqual([title, 'Surface'])
  })
})

test("follows a saved edit, and shows markup in an item's name and lore as text", async () => {
  const page = await site.open('item=orb', { allows: /status of 404/ })
  const overlay = { extends: 'shipped', items: { orb: { name: MARKUP, lore: [MARKUP] } } }
  writeFileSync(join(site.config, 'items.json'), JSON.stringify(overlay))
  await page.shown('#card h2', MARKUP)
  expect(await page.textsOf('#card header *')).toEqual([MARKUP, MARKUP])
  expect(await page.textsOf('#items .name')).toContain(MARKUP)
  expect(await page.locator('#planted, body script').count()).toBe(0)
})
