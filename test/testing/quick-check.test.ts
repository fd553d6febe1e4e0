import { SECOND } from '../../src/core/time'
import { loadContent } from '../../src/game/load-content'
import { LANES } from '../../src/testing/checks'
import { ticksUntilDamage } from '../../src/testing/checks/support/climate'
import { lowlands, outfitFor, startZone, zonesWith } from '../../src/testing/checks/support/roles'
import { parseNameTag } from '../../src/testing/harness/observations'
import { Waiter } from '../../src/testing/harness/waiter'
import { failIfSkipped, junitXml, outcomeLine, summaryLine } from '../../src/testing/quick-check/report'
import { selectChecks } from '../../src/testing/quick-check/selection'

const content = loadContent()

describe('choosing checks', () => {
  const checks = [{ name: 'first' }, { name: 'slow', isLong: true }, { name: 'last' }]
  const select = (theirs, wanted, ours = [checks]) =>
    selectChecks(ours, new Map(Object.entries(theirs)), { names: [], all: false, builtIn: false, ...wanted })
  const namesIn = ({ lanes }) => lanes.flat().map(({ name }) => name)
  const chosen = (names, all) => namesIn(select({}, { names, all }))
  const homes = [{ name: 'sets_home' }, { name: 'walks_home', isLong: true }]

  test('long checks run only by name or with --all', () => {
    expect(chosen([], false)).toEqual(['first', 'last'])
    expect(chosen(['slow', 'first', 'slow'], false)).toEqual(['first', 'slow'])
    expect(chosen([], true)).toEqual(['first', 'slow', 'last'])
  })

  test('an unknown name gets a suggestion', () => {
    expect(() => chosen(['frist'], false)).toThrow('unknown check "frist" (did you mean "first"?)')
  })

  test.each([
    [{}, ['sets_home']],
    [{ all: true }, ['sets_home', 'walks_home']],
    [{ builtIn: true }, ['sets_home', 'first', 'last']],
    [{ builtIn: true, all: true }, ['sets_home', 'walks_home', 'first', 'slow', 'last']],
    [{ names: ['last', 'walks_home'] }, ['walks_home', 'last']],
  ])('with a plugin, %j runs %j', (wanted, names) => {
    expect(namesIn(select({ homes }, wanted))).toEqual(names)
  })

  test('plugins are loaded in one server at a time', () => {
    expect(select({ homes }, { builtIn: true, all: true }, LANES).lanes).toHaveLength(1)
  })

  test('a plugin with nothing to run is a skip, and an error if there is nothing else', () => {
    expect(select({ homes, bare: [] }, {}).skips).toMatchObject([{ name: 'bare', status: 'SKIP' }])
    expect(() => select({ bare: [] }, {})).toThrow('nothing to run: the plugin "bare" exports no `checks`')
    expect(() => select({ homes: homes.slice(1) }, {})).toThrow('"homes" has only long checks, which need --all')
    expect(namesIn(select({ bare: [] }, { builtIn: true }))).toEqual(['first', 'last'])
  })

  test('the names that scripts rely on are quick checks', () => {
    expect(namesIn(select({}, {}, LANES))).toEqual(
      expect.arrayContaining([
        'spawn_pools_are_zoned',
        'spawn_survey',
        'cold_needs_fur',
        'heat_needs_hide',
        'lowlands_are_mild',
        'weather_changes_spawns',
        'guardian_appears_and_returns',
        'mire_poisons_without_waders',
        'level_pressure_cuts_xp',
        'mounts_carry',
        'trade_is_whole',
        'landmarks_reward_each_player',
        'duel_costs_nothing',
        'moves_obey_the_trainer',
      ]),
    )
  })
})

describe('the report', () => {
  const outcomes = [
    { name: 'a', status: 'PASS', details: '<b> & "c"', seconds: 1 },
    { name: 'b', status: 'FAIL', details: 'one\nPASS two\u0000\u001b[31m', seconds: 0.5 },
    { name: 'c', status: 'SKIP', details: "it's off", seconds: 0 },
    { name: 'd', status: 'SKIP', details: '', seconds: 0 },
  ]

  test('has one line for each check, and a summary', () => {
    expect(outcomeLine(outcomes[1])).toBe('FAIL b (0.5 s): one PASS two ')
    expect(summaryLine(outcomes)).toBe('1 passed, 1 failed, 2 skipped')
  })

  test('under --strict has a failure for each skip, which says why', () => {
    const strict = outcomes.map(failIfSkipped)
    expect(summaryLine(strict)).toBe('1 passed, 3 failed, 0 skipped')
    expect(junitXml(strict)).toContain('<failure message="skipped, which --strict does not allow: it&#39;s off"/>')
  })

  test('keeps text as text in JUnit XML', () => {
    const xml = junitXml(outcomes)
    expect(xml).toContain('<testsuite name="quick_check" tests="4" failures="1" skipped="2" errors="0" time="1.500">')
    expect(xml).toContain('<system-out>&#60;b&#62; &#38; &#34;c&#34;</system-out>')
    expect(xml).toContain('name="b" time="0.500"><failure message="one PASS two "/></testcase>')
    expect(xml).toContain('<skipped message="it&#39;s off"/>')
  })
})

describe('roles in the shipped content', () => {
  const ids = (list) => list.map(({ id }) => id)

  test('are played by the zones that the checks are named for', () => {
    expect(startZone(content).id).toBe('button_isle')
    expect(ids(lowlands(content))).toEqual(['southwold'])
    expect(ids(zonesWith('cold', content))).toEqual(['frostpeak'])
    expect(ids(zonesWith('heat', content))).toEqual(['sunscorch', 'basalt_furnace'])
    expect(ids(zonesWith('poison', content))).toEqual(['mangrove_mire'])
  })

  test('an outfit has one piece for a slot, and only what can be worn', () => {
    const gear = ['fur_boots', 'mire_waders', 'orb', 'fur_hood']
    expect(ids(outfitFor({ gear }, content))).toEqual(['fur_boots', 'fur_hood'])
  })
})

describe('the predicted time until harm', () => {
  const [cold, hot] = ['cold', 'heat'].map((kind) => zonesWith(kind, content)[0])
  const seconds = (setting, rules = content.rules) =>
    ticksUntilDamage({ hour: 'noon', y: 70, ...setting }, rules) / SECOND

  // Otherwise the checks would take the shipped numbers for a retuning, and not hold the game to these windows.
  test.each([70, 250])('lies in the promised window on the peaks, at y %d', (y) => {
    expect(seconds({ zone: cold, y })).toBeGreaterThan(45)
    expect(seconds({ zone: cold, y })).toBeLessThan(85)
  })

  test('lies in the promised window in the desert', () => {
    expect(seconds({ zone: hot })).toBeGreaterThan(90)
    expect(seconds({ zone: hot })).toBeLessThan(145)
  })

  test('is never, in gear, in the desert night, in the lowlands and with no damage', () => {
    const harmless = structuredClone(content.rules)
    harmless.hazards.temperature.damage = 0
    expect([
      seconds({ zone: cold, y: 250, worn: 1 }),
      seconds({ zone: hot, worn: 1 }),
      seconds({ zone: hot, hour: 'midnight' }),
      seconds({ zone: startZone(content), hour: 'midnight' }),
      seconds({ zone: cold }, harmless),
    ]).toEqual(Array(5).fill(Infinity))
  })
})

test.each([
  ['Mossling Lv 7', { owner: undefined, name: 'Mossling', level: 7 }],
  ["Tester1's Mossling Lv 12 ❤ 3/20", { owner: 'Tester1', name: 'Mossling', level: 12 }],
  ['Alpha Old Moss Lv 100', { owner: undefined, name: 'Alpha Old Moss', level: 100 }],
  ['Mossling', undefined],
])('reads the name tag %s', (text, tag) => {
  expect(parseNameTag(text)).toEqual(tag)
})

describe('a wait', () => {
  const newWaiter = () => new Waiter(() => 'Last heard: hello')

  test('ends with what it found', async () => {
    const [waiter, heard] = [newWaiter(), []]
    const found = waiter.until('a word', () => heard[0])
    heard.push('word')
    waiter.notify()
    await expect(found).resolves.toBe('word')
  })

  test('says what it was for when the other side goes', async () => {
    const waiter = newWaiter()
    const found = waiter.until('a word', () => false)
    waiter.end('It left')
    await expect(found).rejects.toThrow('It left while waiting for a word. Last heard: hello')
  })

  test('says what it was for when its time is up', async () => {
    jest.useFakeTimers()
    const found = newWaiter().until('a word', () => false, 5000)
    jest.runAllTimers()
    jest.useRealTimers()
    await expect(found).rejects.toThrow('Gave up after 5 s while waiting for a word')
  })
})
