import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { CONTENT_NAMES } from '../../src/content/config-folder'
import { HOUR } from '../../src/core/time'
import { loadContent } from '../../src/game/load-content'
import { progressionFaults } from '../../src/zones/progression-faults'
import { configWith } from '../support/folders'
import { shipped } from '../support/testbed'

const overlay = (edits) => JSON.stringify({ extends: 'shipped', ...edits }, null, 2)
const load = (files) => loadContent(configWith(files))
const zoneIn = ({ zones }, id) => zones.find((zone) => zone.id === id)

function errorsOf(files) {
  try {
    load(files)
  } catch (error) {
    return error.message.split('\n')
  }
  return []
}

test('overlays that say nothing give the shipped content', () => {
  const content = load(Object.fromEntries(CONTENT_NAMES.map((name) => [`${name}.json`, overlay({})])))
  expect(content).toEqual(shipped)
})

test('tables merge by key and zones by id, and all else stays as it is shipped', () => {
  const content = load({
    'zones.json': overlay({
      level_pressure: { floor: 0.5 },
      zones: [
        { id: 'glade', name: 'Glade', levels: [3, 9], biomes: ['the_void'] },
        { id: 'Frostpeak', levels: [40, 50], hazard: { strength: { noon: 1 } } },
      ],
    }),
    'creatures.json': overlay({ lines: { Mossling: { stats: { speed: 7 } } } }),
    'rules.json': overlay({ guardians: { respawn: '1h' } }),
  })
  const frostpeak = zoneIn(shipped, 'frostpeak')
  const strength = { ...frostpeak.hazard.strength, noon: 1 }
  const edited = { ...frostpeak, levels: [40, 50], hazard: { ...frostpeak.hazard, strength } }
  expect(content.zones.slice(0, -1)).toEqual(shipped.zones.map((zone) => (zone === frostpeak ? edited : zone)))
  expect(content.zones.at(-1).id).toBe('glade')
  expect(content.level_pressure).toEqual({ ...shipped.level_pressure, floor: 0.5 })
  expect(content.lines.get('mossling').stats).toEqual({ ...shipped.lines.get('mossling').stats, speed: 7 })
  expect([...content.lines.keys()]).toEqual([...shipped.lines.keys()])
  expect(content.rules.guardians).toEqual({ ...shipped.rules.guardians, respawn: HOUR })
})

test('a key, a zone and entries of a list can be removed, and a list added to', () => {
  const recipe = { pattern: ['s'], key: { s: ['stick'] }, result: { item: 'orb', count: 1 } }
  const drops = { remove: [{ item: 'minecraft:Stone_Sword' }], add: [{ item: 'bone' }] }
  const content = load({
    'zones.json': overlay({
      zones: [
        { id: 'shoals', hazard: { kind: 'poison', gear: { add: ['iron_boots'] } }, biomes: { remove: ['beach'] } },
        { id: 'frostpeak', hazard: null },
        { id: 'deep_dark', remove: true },
        { id: 'button_isle', guardian: { drops } },
      ],
    }),
    'items.json': overlay({ recipes: { add: [recipe] } }),
  })
  expect(zoneIn(content, 'frostpeak').hazard).toBeUndefined()
  expect(content.zones.map(({ id }) => id)).toEqual(
    shipped.zones.map(({ id }) => id).filter((id) => id !== 'deep_dark'),
  )
  expect(zoneIn(content, 'shoals').biomes).toEqual(zoneIn(shipped, 'shoals').biomes.slice(1))
  expect(zoneIn(content, 'shoals').hazard.gear).toEqual(['iron_boots'])
  expect(zoneIn(content, 'button_isle').guardian.drops).toEqual([
    ...zoneIn(shipped, 'button_isle').guardian.drops.filter(({ item }) => item !== 'stone_sword'),
    { item: 'bone', count: 1 },
  ])
  expect(content.recipes).toEqual([...shipped.recipes, recipe])
})

test("mistakes point into the operator's own file", () => {
  const text = `{
  "extends": "shipped",
  "zones": [
    { "id": "eastvale", "biomes": { "add": ["dessert"], "remove": ["moon"] }, "hazzard": null },
    { "id": "jungel", "remove": true },
    { "id": "glade", "levels": [3, 9], "biomes": [] },
    { "id": "frostpeak", "levels": [50, 40], "types": { "with": ["ice"] } },
    { "id": "button_isle", "hazard": { "kind": "poison" }, "name": null }
  ]
}`
  expect(errorsOf({ 'zones.json': text })).toEqual([
    'zones.json:4:45 zones[0].biomes.add[0]: unknown biome "dessert" (did you mean "desert"?)',
    'zones.json:4:68 zones[0].biomes.remove[0]: there is nothing like this in the shipped list',
    expect.stringMatching(/^zones.json:4:90 zones\[0\].hazzard: there is nothing to remove: unknown key "hazzard"/),
    'zones.json:5:13 zones[1].id: there is nothing to remove: unknown id "jungel" (did you mean "jungle"?)',
    'zones.json:6:5 zones[2].name: this key is missing',
    'zones.json:7:36 zones[3].levels: the first number is above the second',
    'zones.json:7:65 zones[3].types.with: a list takes a new list in [ ], or "add" and "remove"',
    'zones.json:8:68 zones[4].name: this key is missing',
  ])
})

test('what an edit breaks in the shipped part is named by id, at the nearest place in the overlay', () => {
  const zones = [
    { id: 'frostpeak', hazard: { kind: 'poison' } },
    { id: 'sunscorch', remove: true },
  ]
  const heirs = shipped.zones.filter(({ after }) => after.includes('sunscorch'))
  expect(errorsOf({ 'zones.json': overlay({ zones }) })).toEqual([
    ...heirs.map(({ id }) =>
      expect.stringMatching(`^zones.json:3:12 zones.${id}.after\\[\\d\\], as shipped: unknown zone "sunscorch"`),
    ),
    expect.stringMatching(/^zones.json:6:17 zones.frostpeak.hazard.strength, as shipped: /),
  ])
  expect(heirs).not.toHaveLength(0)
})

test.each([
  [{ extends: 'mine.json' }, 'extends: only "shipped" can be extended'],
  [{ zones: [{ id: 'jungle' }, { id: 'jungle', name: 'J', levels: [1, 2] }] }, 'zones[1].id: another zone has'],
  [{ zones: [{ id: 'jungle', was: 'eastvale' }] }, 'zones[0].was[0]: a zone still has this id'],
  [
    {
      zones: [
        {
          id: 'deep_dark',
          areas: [
            [
              [0, 0],
              [9, 0],
              [0, 9],
            ],
          ],
        },
      ],
    },
    'zones[0].areas: a cave zone has no areas',
  ],
  [
    {
      zones: [
        {
          id: 'jungle',
          areas: [
            [
              [0, 0],
              [9, 0],
            ],
          ],
        },
      ],
    },
    'zones[0].areas[0]: must have at least 3 entries',
  ],
])('%j is refused', (edits, error) => {
  expect(errorsOf({ 'zones.json': overlay(edits) })).toEqual([expect.stringContaining(error)])
})

test('a shipped file that an edit to another breaks is called shipped', () => {
  const { species } = zoneIn(shipped, 'jungle').guardian
  expect(errorsOf({ 'creatures.json': overlay({ lines: { [species]: null } }) })).toContainEqual(
    expect.stringMatching(`^shipped zones.json:\\d+:\\d+ .*guardian.species: unknown line "${species}"`),
  )
})

test("the manual's overlays load, and its fifteenth zone fits the chain", () => {
  const manual = readFileSync(join(__dirname, '../../docs/content.md'), 'utf8')
  const [example, items, zones] = [...manual.matchAll(/```jsonc\n([^`]*"extends"[^`]*)```/g)].map(([, text]) => text)
  expect(load({ 'zones.json': example }).zones).toHaveLength(13)
  const content = load({ 'items.json': items, 'zones.json': zones })
  expect([content.zones.length, progressionFaults(content)]).toEqual([15, []])
})
