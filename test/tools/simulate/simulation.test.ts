import { PNG } from 'pngjs'
import { loadContent } from '../../../src/game/load-content'
import { drawChart } from '../../../src/tools/simulate/chart'
import { playDuels } from '../../../src/tools/simulate/duels'
import { simulate } from '../../../src/tools/simulate/simulation'
import { describeReport } from '../../../src/tools/simulate/table'

const shipped = loadContent()
const [first] = shipped.zones
const SETTINGS = { seed: 1, trainers: 1, team: 1, tours: 0, duels: false }
const PLAIN_GUARDIAN = { damage_multiplier: 1, drops: [], phases: [] }
const WEAKLING = { species: 'tuftle', level: 1, ...PLAIN_GUARDIAN }

/** Each zone is the first shipped one with some changes, and has one gentle line unless it is `barren`. */
function island(...changes) {
  const zones = changes.map((change) => ({ ...first, name: change.id, guardian: undefined, ...change }))
  const lines = new Map([...shipped.lines].filter(([id]) => [...shipped.starters.lines, 'tuftle'].includes(id)))
  const species = Object.fromEntries([...lines.keys()].map((id) => [id, zones[0].id]))
  for (const { id } of zones.filter(({ barren }) => !barren)) {
    lines.set(id, { ...shipped.lines.get('mossling'), id })
    species[id] = id
  }
  return { ...shipped, zones, lines, species, start_zone: zones[0].id, sea_zone: zones[0].id }
}

const home = { id: 'home', levels: [2, 7] }

test('a seed gives one report, and another seed another', () => {
  const content = island({ ...home, guardian: WEAKLING })
  const report = simulate(content, { ...SETTINGS, team: 2 })
  expect(report.zones).toMatchObject([{ finished: 1, level_on_arrival: 5, challenges: 1, win_rate_at_top: 1 }])
  expect(simulate(content, { ...SETTINGS, team: 2 })).toEqual(report)
  expect(simulate(content, { ...SETTINGS, team: 2, seed: 2 }).zones).not.toEqual(report.zones)
})

test('each zone is entered from the one that it comes after, and not from a side zone', () => {
  const content = island(
    home,
    { id: 'side', levels: [5, 9], after: ['home'] },
    { id: 'road', levels: [5, 10], after: ['home'] },
    { id: 'end', levels: [8, 11], after: ['road'] },
  )
  const arrivals = simulate(content, SETTINGS).zones.map(({ id, level_on_arrival }) => [id, level_on_arrival])
  expect(Object.fromEntries(arrivals)).toEqual({ home: 5, side: 7, road: 7, end: 10 })
})

test("the content's own rules set the pace", () => {
  const content = island({ ...home, levels: [5, 10] })
  const fightsAt = (xp_rate) => {
    const rules = { ...content.rules, growth: { ...content.rules.growth, xp_rate } }
    return simulate({ ...content, rules }, SETTINGS).zones[0].fights
  }
  expect(fightsAt(0.25) / fightsAt(1)).toBeGreaterThan(3)
})

test('a shortcut that halves the time for the island is named', () => {
  const content = island({ id: 'home', levels: [8, 12], guardian: WEAKLING })
  const lines = describeReport(simulate(content, { ...SETTINGS, tours: 1 })).split('\n')
  expect(lines).toContain('Endless medicine: it takes under half the fair time.')
  expect(simulate(content, SETTINGS).island).toBeNull()
})

test('a guardian that needs neither orders nor a step is named', () => {
  const report = simulate(island({ ...home, guardian: WEAKLING }), SETTINGS)
  expect(describeReport(report).split('\n')).toEqual(
    expect.arrayContaining([
      'home: commanding wins under 25 points more often than watching.',
      'home: its guardian can be beaten by standing still.',
    ]),
  )
})

test('a line that wins too many duels is named, and higher stats alone do not make one', () => {
  const rivals = Array.from({ length: 12 }, (_, id) => ({ ...shipped.lines.get('tuftle'), id: `rival_${id}` }))
  const rateWith = (change) => {
    const lines = [{ ...rivals[0], id: 'champion', ...change }, ...rivals]
    const content = { ...island(home), species: {}, lines: new Map(lines.map((line) => [line.id, line])) }
    const duels = playDuels(content, SETTINGS)
    return duels.lines.find(({ id }) => id === 'champion')
  }
  const doubled = Object.fromEntries(Object.entries(rivals[0].stats).map(([stat, value]) => [stat, 2 * value]))
  expect(rateWith({ stats: doubled })).toEqual(rateWith({}))
  expect(rateWith({ types: ['shadow'], moves: { waylay: 1, eclipse: 2 } }).problems).toEqual([
    'it wins over 70% of its duels',
  ])
})

test('zones that cannot be finished or reached are reported, in the table and the chart too', () => {
  const content = island(
    home,
    { id: 'waste', levels: [8, 9], after: ['home'], barren: true },
    { id: 'beyond', levels: [9, 10], after: ['waste'] },
    { id: 'keep', levels: [2, 7], after: ['home'], guardian: { species: 'ripplet', level: 100, ...PLAIN_GUARDIAN } },
    { id: 'loop', name: '<loop>', levels: [2, 7], after: ['loop'] },
  )
  const report = simulate(content, SETTINGS)
  expect(describeReport(report).split('\n')).toEqual(
    expect.arrayContaining([
      'waste: 1 of 1 trainers gave up after 6h 0m: nothing spawns.',
      'beyond: no trainer reached it.',
      'keep: 1 of 1 trainers gave up after 6h 0m: its guardian was not beaten.',
      'keep: its guardian is too hard at the top of the band.',
      '<loop>: no trainer reached it.',
    ]),
  )
  expect(report.zones.find(({ id }) => id === 'keep').minutes.median).toBeNull()
  expect(JSON.parse(JSON.stringify(report))).toEqual(report)
  const heightOf = (zones) => PNG.sync.read(drawChart({ ...report, zones })).height
  expect(heightOf(report.zones)).toBeGreaterThan(heightOf(report.zones.slice(1)))
})
