import { parse } from 'jsonc-parser'
import { describeChanges } from '../../src/content/changes'
import { loadContent } from '../../src/game/load-content'
import { difficultiesOf, lengthOf, scheduleOf } from '../../src/content/waves/schedule'
import { DIFFICULTIES } from '../../src/content/waves/terms'
import { SECOND } from '../../src/core/time'
import { configWith, shippedText } from '../support/folders'

const shipped = loadContent()
const { waves, raids } = shipped
const stages = [...waves.stages.values()]
const scheduleFor = (stage, difficulty) => scheduleOf(waves, raids.enemies, stage, difficulty)
const edited = (edit) => loadContent(configWith({ 'waves.json': edit }))

describe('the shipped stages', () => {
  test('are as in the table', () => {
    const cell = (stage, difficulty) =>
      difficultiesOf(stage).includes(difficulty)
        ? `${stage.open.includes(difficulty) ? 'open' : 'locked'} ${lengthOf(waves, stage, difficulty) / SECOND}`
        : '-'
    expect(stages.map((stage) => [stage.name, stage.available, ...DIFFICULTIES.map((on) => cell(stage, on))])).toEqual([
      ['Meadow', true, 'open 300', 'open 720', 'open 720', 'open 900', 'locked 900'],
      ['Crystal Mine', true, 'open 300', 'open 720', 'open 720', 'locked 900', 'locked 900'],
      ['Snowdrift Vale', true, 'locked 300', 'locked 720', 'locked 720', 'locked 900', 'locked 900'],
      ['Crimson Desolate', false, 'locked 300', 'locked 720', 'locked 720', '-', '-'],
      ['Drake Mountain', false, 'locked 300', 'locked 720', 'locked 720', '-', '-'],
      ['Experimental', false, ...Array(5).fill('open Infinity')],
    ])
    expect(waves.rules).toMatchObject({ most_enemies: 150, longest_hold: 60 * SECOND })
  })

  test('each have an arena, music and a boss of their own, with moves of its own', () => {
    const bosses = stages.map((stage) => scheduleFor(stage, 'easy').specials.find(({ role }) => role === 'boss').breed)
    const own = [
      ...stages.flatMap(({ arena, music, boss_music }) => [arena, music.sound, boss_music.sound]),
      ...bosses.flatMap(({ id, moves }) => [id, ...moves.map(({ name }) => name)]),
    ]
    expect(new Set(own).size).toBe(own.length)
    expect(Math.min(...bosses.map(({ moves }) => moves.length))).toBeGreaterThanOrEqual(2)
  })

  test.each(stages.map((stage) => [stage.name, stage]))('%s adds something in kind on each difficulty', (_, stage) => {
    const kinds = difficultiesOf(stage).map((difficulty) => {
      const { creeps, specials } = scheduleFor(stage, difficulty)
      const { burst_chance, meteors_every } = waves.difficulties[difficulty]
      const perils = [burst_chance && 'bursts', meteors_every && 'meteors'].filter(Boolean)
      return new Set([...[...creeps, ...specials].map(({ role, breed }) => `${role} ${breed.id}`), ...perils])
    })
    kinds
      .slice(1)
      .forEach((harder, index) => expect([...harder].filter((kind) => !kinds[index].has(kind))).not.toEqual([]))
  })

  test('are complete, so that any can be switched on', () => {
    const content = edited((file) => Object.values(file.stages).forEach((stage) => (stage.available = true)))
    expect(describeChanges(shipped, content)).toEqual([
      'Waves: changed stages (crimson_desolate, drake_mountain, experimental)',
    ])
  })

  test("need no enemy or item from an operator's own files", () => {
    const written = parse(shippedText('waves.json'))
    const named = stages.flatMap(({ creeps, specials }) => [...creeps, ...specials].map(({ enemy }) => enemy))
    expect(named.filter((enemy) => !(enemy in written.enemies))).toEqual([])
    expect(stages.flatMap(({ rewards }) => rewards).filter(({ item }) => !shipped.items.get(item).isVanilla)).toEqual(
      [],
    )
  })
})

describe('a schedule', () => {
  test('is frozen', () => {
    const schedule = scheduleFor(stages[0], 'hard')
    const parts = [schedule, schedule.creeps, schedule.specials, ...schedule.creeps, schedule.specials[0].sides]
    expect(parts.filter((part) => !Object.isFrozen(part))).toEqual([])
  })

  test("takes the events for its difficulty that start in time, and may use a raid's enemies", () => {
    const content = edited(({ stages: { meadow } }) => {
      meadow.creeps = [
        { enemy: 'goblin', start: '0s', every: '8s' },
        { enemy: 'slime', start: '0s', on: 'medium' },
        { enemy: 'boar', start: '0s', on: 'medium+' },
        { enemy: 'mite', start: '6m', end: '20m' },
      ]
    })
    const creepsOn = (difficulty) =>
      scheduleOf(content.waves, raids.enemies, content.waves.stages.get('meadow'), difficulty).creeps
    expect(['easy', 'medium', 'hard'].map((on) => creepsOn(on).map(({ name }) => name))).toEqual([
      ['Goblin'],
      ['Goblin', 'Slime', 'Boar', 'Mite'],
      ['Goblin', 'Boar', 'Mite'],
    ])
    expect([creepsOn('hard')[0].every, creepsOn('hard')[2].end]).toEqual([5 * SECOND, 720 * SECOND])
  })
})

test.each([
  [
    '"start": "40s", "end": "8m"',
    '"start": "40s", "end": "30s"',
    '"30s", "every": "9s"',
    'stages.meadow.creeps[1].end: the window ends at 0:30, before it starts at 0:40',
  ],
  [
    '"enemy": "shambler"',
    '"enemy": "shamblr"',
    '"shamblr"',
    'stages.meadow.creeps[2].enemy: unknown enemy "shamblr" (did you mean "shambler"?)',
  ],
  [
    '"as": "boss", "enemy": "bramble_giant", "start": "end"',
    '"enemy": "bramble_giant", "start": "end"',
    '[\n        { "as": "mini_boss", "enemy": "boar"',
    'stages.meadow.specials: an available stage needs a boss, and none comes on easy, medium, hard',
  ],
  [
    '"item": "gold_ingot"',
    '"item": "gold_ingit"',
    '"gold_ingit"',
    'stages.crystal_mine.rewards[0].item: unknown item "gold_ingit" (did you mean "gold_ingot"?)',
  ],
  ['"locked": ["chaos"]', '"locked": ["easy" ]', '"easy" ]', 'stages.meadow.locked[0]: easy is also listed as open'],
])('a slip in %s is refused at load, with its place', (right, wrong, culprit, message) => {
  const text = shippedText('waves.json').replace(right, wrong)
  const lines = text.slice(0, text.indexOf(culprit)).split('\n')
  const place = `waves.json:${lines.length}:${lines.at(-1).length + 1}`
  expect(() => edited(text)).toThrow(new Error(`${place} ${message}`))
})

test('a stage that is switched off needs no boss', () => {
  const content = edited(({ stages: { drake_mountain } }) => (drake_mountain.specials = []))
  expect(content.waves.stages.get('drake_mountain').specials).toEqual([])
})

test('an unknown enemy does not hide a backward window', () => {
  const slips = ({ stages: { meadow } }) => {
    meadow.creeps[0].enemy = 'slim'
    meadow.creeps[1].end = '1s'
  }
  expect(() => edited(slips)).toThrow(/unknown enemy[^]*before it starts/)
})
