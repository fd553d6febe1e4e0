import { loadContent } from '../../src/game/load-content'
import { sourcesOf, suppliesFor, zonesInOrder } from '../../src/zones/progression'

const content = loadContent()
const ids = (zones) => zones.map(({ id }) => id)
const gearOf = (zoneId) => content.zones.find(({ id }) => id === zoneId).hazard.gear
const counts = (stacks) => Object.fromEntries(stacks.map(({ item, count }) => [item, count]))

describe('the order of zones', () => {
  const zone = (id, top, ...after) => ({ id, levels: [1, top], after })

  test('takes in every shipped zone, each after one that leads to it', () => {
    const order = zonesInOrder(content)
    expect(ids(order).slice(0, 2)).toEqual(['button_isle', 'southwold'])
    expect(order).toHaveLength(content.zones.length)
    for (const [index, { after }] of [...order.entries()].slice(1)) {
      expect(ids(order.slice(0, index)).some((id) => after.includes(id))).toBe(true)
    }
  })

  test('is easiest first among those that are open, and either way in is enough', () => {
    const zones = [
      zone('hard', 30, 'home'),
      zone('gated', 5, 'hard', 'mild'),
      zone('mild', 20, 'home'),
      zone('home', 9),
    ]
    expect(ids(zonesInOrder({ zones, start_zone: 'home' }))).toEqual(['home', 'mild', 'gated', 'hard'])
  })

  test('leaves the sea for last, unless it leads somewhere', () => {
    const zones = [zone('home', 9), zone('sea', 12, 'home'), zone('land', 20, 'home')]
    const order = (...more) => ids(zonesInOrder({ zones: [...zones, ...more], start_zone: 'home', sea_zone: 'sea' }))
    expect(order()).toEqual(['home', 'land', 'sea'])
    expect(order(zone('reef', 30, 'sea'))).toEqual(['home', 'sea', 'land', 'reef'])
  })

  test('leaves out zones that only lead to each other', () => {
    const zones = [zone('home', 9), zone('hen', 20, 'egg'), zone('egg', 20, 'hen'), zone('free', 3)]
    expect(ids(zonesInOrder({ zones, start_zone: 'home' }))).toEqual(['home', 'free'])
  })
})

describe('supplies', () => {
  test('gear that drops needs no crafting', () => {
    const { crafts, materials } = suppliesFor(gearOf('mangrove_mire'), content)
    expect(crafts).toEqual([])
    expect(counts(materials)).toEqual({ mire_waders: 1 })
    expect(ids(materials[0].guardians)).toEqual(['westmarch', 'jungle'])
  })

  test('the pieces of a set share their batches', () => {
    const { crafts, materials } = suppliesFor(gearOf('sunscorch'), content)
    expect(counts(materials)).toEqual({ leather: 24, icy_rock: 3 })
    expect(crafts.map(({ result }) => result.item)).toEqual(['hoglin_hide', ...gearOf('sunscorch')])
    expect(counts(suppliesFor(gearOf('frostpeak'), content).materials)).toEqual({ white_wool: 24, heat_rock: 3 })
  })

  test('recipes that go round in a circle end in something with no source', () => {
    const recipe = (from, item) => ({ pattern: ['x'], key: { x: [from] }, result: { item, count: 1 } })
    const { materials } = suppliesFor(['hen'], { zones: [], recipes: [recipe('hen', 'egg'), recipe('egg', 'hen')] })
    expect(materials).toEqual([{ item: 'hen', count: 1, guardians: [], wilds: [] }])
  })

  test('sources tell guardians from wild creatures', () => {
    const { guardians, wilds } = sourcesOf('exp_candy', content)
    expect([ids(guardians), ids(wilds)]).toEqual([['frostpeak'], ['frostpeak']])
    expect(sourcesOf('heat_rock', content).wilds).toEqual([])
  })
})

test('a long chain of recipes does not overflow the stack', () => {
  const recipes = Array.from({ length: 50_000 }, (_, step) => ({
    pattern: ['x'],
    key: { x: [`part_${step + 1}`] },
    result: { item: `part_${step}`, count: 1 },
  }))
  const { crafts, materials } = suppliesFor(['part_0'], { zones: [], recipes })
  expect([crafts.length, crafts[0].result.item, crafts.at(-1).result.item]).toEqual([50_000, 'part_49999', 'part_0'])
  expect(materials).toMatchObject([{ item: 'part_50000', count: 1 }])
})
