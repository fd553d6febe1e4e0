import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { ConfigFolder, SHIPPED_CONTENT } from '../../src/content/config-folder'
import { jsonSchemas } from '../../src/content/content'
import * as suggestions from '../../src/core/suggest'
import { HOUR, MINUTE } from '../../src/core/time'
import { maxHealthOf } from '../../src/game/creatures/profile'
import { HAZARD_KINDS } from '../../src/game/hazards/kinds'
import { loadContent } from '../../src/game/load-content'
import { speciesPage } from '../../src/tools/species-page'
import { configWith, shippedText } from '../support/folders'

const shipped = loadContent()
const ZONES = shippedText('zones.json')

function errorsOf(files) {
  try {
    loadContent(configWith(files))
  } catch (error) {
    return error.message.split('\n')
  }
  return []
}

const SMALLEST = `{
  "start_zone": "home",
  "sea_zone": "home",
  "level_pressure": { "free_levels": 5, "cut_per_level": 0.1, "floor": 0.1 },
  "zones": [{ "id": "home", "name": "Home", "levels": [1, 5], "biomes": ["plains"] }]
}`

describe('a file as people save it reads the same', () => {
  test.each([
    ['a byte-order mark', `\uFEFF${ZONES}`],
    ['CRLF', ZONES.replaceAll('\n', '\r\n')],
    ['CR', ZONES.replaceAll('\n', '\r')],
    ['trailing commas and comments', ZONES.replace(/(["\]}\d])\n/g, '$1, /* note */\n').replace(/,[^,]*$/, '')],
    [
      'other letter case and prefixes',
      ZONES.replaceAll('"desert"', '"minecraft:Desert"').replaceAll('"jungle"', '"JUNGLE"').replace('"cold"', '"Cold"'),
    ],
  ])('with %s', (_, text) => {
    expect(text).not.toBe(ZONES)
    expect(loadContent(configWith({ 'zones.json': text })).zones).toEqual(shipped.zones)
  })
})

describe('a mistake', () => {
  test('is given with its file, line, column, key and cause, along with all the others', () => {
    const text = SMALLEST.replace('"plains"', '"dessert"')
      .replace('"floor"', '"flor"')
      .replace('"sea_zone": "home"', '"sea_zone": "hom"')
    expect(errorsOf({ 'zones.json': text, 'rules.json': (rules) => (rules.guardians.respawn = '5 hours') })).toEqual([
      'zones.json:3:15 sea_zone: unknown zone "hom" (did you mean "home"?)',
      'zones.json:4:21 level_pressure.floor: this key is missing',
      'zones.json:4:63 level_pressure.flor: unknown key "flor" (did you mean "floor"?)',
      'zones.json:5:74 zones[0].biomes[0]: unknown biome "dessert" (did you mean "desert"?)',
      expect.stringMatching(/^rules\.json:\d+:\d+ guardians\.respawn: expected a duration/),
    ])
  })

  test.each([
    [
      '"start_zone": "home",',
      '"start_zone": "home", "start_zone": "home",',
      'zones.json:2:25 start_zone: repeated key',
    ],
    ['"start_zone": "home",', '"start_zone": "home"', 'zones.json:3:3: not valid JSON: comma expected'],
    ['[1, 5]', '[5, 1]', 'zones.json:5:55 zones[0].levels: the first number is above the second'],
    [
      '"zones"',
      '"species": { "mosling": "home" }, "zones"',
      'zones.json:5:16 species.mosling: unknown line "mosling" (did you mean "mossling"?)',
    ],
    [
      '"biomes"',
      '"hazard": { "kind": "cold" }, "biomes"',
      'zones.json:5:73 zones[0].hazard.strength: cold needs a strength',
    ],
    [
      '"biomes"',
      '"guardian": { "species": "mossling", "drops": [{ "item": "daimond" }] }, "biomes"',
      'zones.json:5:120 zones[0].guardian.drops[0].item: unknown item "daimond" (did you mean "diamond"?)',
    ],
    [SMALLEST, '', 'zones.json:1:1: not valid JSON: value expected'],
  ])('in %s as %s is %s', (from, to, error) => {
    expect(errorsOf({ 'zones.json': SMALLEST.replace(from, to) })).toEqual([error])
  })

  const passive = (keys) => ({
    'traits.json': JSON.stringify({ extends: 'shipped', passives: { odd: { name: 'Odd', ...keys } } }),
  })
  const held = { extends: 'shipped', vanilla_gear: { stick: { held: { takes: { times: 0.5, type: 'fier' } } } } }

  test.each([
    ['who can have a passive', passive({ types: ['fier'] }), 'unknown type "fier"'],
    ['what a passive strengthens', passive({ deals: { times: 2, type: 'fier' } }), 'unknown type "fier"'],
    ['what a passive shelters from', passive({ shelters: { hazard: 'colt', lasts: '5s' } }), 'unknown hazard "colt"'],
    ['what a held item resists', { 'items.json': JSON.stringify(held) }, 'unknown type "fier"'],
    [
      'where a creature evolves',
      { 'creatures.json': shippedText('creatures.json').replace('"zone": "lush_caves"', '"zone": "lush_cave"') },
      'unknown zone "lush_cave"',
    ],
  ])('in %s is found', (_, files, message) => {
    expect(errorsOf(files)).toEqual([expect.stringContaining(message)])
  })

  test('between zones is found', () => {
    const twin = ({ zones }) => zones.push({ ...zones[4] })
    expect(errorsOf({ 'zones.json': twin }).join('\n')).toMatch(
      /zones\[14]\.id: another zone has the id "jungle"[^]*"jungle" already belongs to jungle/,
    )
  })

  test.each([
    ['UTF-16', Buffer.from(`\uFEFF${SMALLEST}`, 'utf16le'), 'not UTF-8'],
    ['Latin-1', Buffer.from(SMALLEST.replace('Home', 'Île'), 'latin1'), 'not UTF-8'],
    ['over 5 MB', SMALLEST.padEnd(5 * 2 ** 20 + 1), 'over 5 MB'],
    ['over 32 levels deep', '['.repeat(1_000_000), 'zones.json:1:33: the file is over 32 levels deep'],
    [
      '100,000 values in short lists',
      `[${'[1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1],'.repeat(4999)}]`,
      'over 100000 values',
    ],
    ['a list of 100,000 ids', SMALLEST.replace('"plains"', '"x",'.repeat(100_000)), 'table has over 5000 entries'],
  ])('a file that is %s is refused', (_, bytes, message) => {
    expect(errorsOf({ 'zones.json': bytes })).toEqual([expect.stringContaining(message)])
  })
})

test('of 40,000 unknown ids, only those that are listed are compared with the known ones', () => {
  const suggest = jest.spyOn(suggestions, 'describeUnknown')
  const gifts = Array.from({ length: 5000 }, (_, index) => ({ item: `x${index}` }))
  const errors = errorsOf({
    'zones.json': SMALLEST.replace(/\[\{.*\}\]/, (one) => {
      const [zone] = JSON.parse(one)
      return JSON.stringify(
        Array.from({ length: 8 }, (_, index) => ({
          ...zone,
          id: index ? `z${index}` : 'home',
          biomes: [],
          signature_drops: gifts,
        })),
      )
    }),
  })
  expect(errors).toHaveLength(201)
  expect(errors.at(-1)).toBe('zones.json: and 39800 more')
  expect(suggest).toHaveBeenCalledTimes(200)
  suggest.mockRestore()
})

describe('a number', () => {
  const numbersIn = (schema, path) =>
    /^(number|integer)$/.test(schema.type)
      ? [{ path, ...schema }]
      : Object.entries(schema).flatMap(([key, part]) =>
          part instanceof Object ? numbersIn(part, `${path}.${key}`) : [],
        )

  test.each(Object.entries(jsonSchemas(HAZARD_KINDS)))('in %s.json has two ends', (name, schema) => {
    const numbers = numbersIn(schema, name)
    expect(numbers.length > 0).toBe(name !== 'roles')
    expect(numbers.filter(({ minimum, maximum }) => !(minimum >= -1e15 && maximum <= 1e15))).toEqual([])
  })

  test.each([
    ['"growth": { "health": { "per_level": 1e308 } }', 'growth.health.per_level: must be at most 1000'],
    ['"growth": { "health": { "base": 1e999 } }', 'growth.health.base: expected a number'],
    ['"growth": { "xp_rate": 1e-320 }', 'growth.xp_rate: must be at least 0.001'],
    ['"growth": { "moves_known": 1e308 }', 'growth.moves_known: must be at most 100'],
    ['"growth": { "moves_known": 1.5 }', 'growth.moves_known: expected a whole number'],
    ['"growth": { "xp_rate": "2" }', 'growth.xp_rate: expected a number'],
    ['"battle": { "luck": [1, 1, 1] }', 'battle.luck: must have at most 2 entries'],
    ['"guardians": { "respawn": "999999999h" }', 'guardians.respawn: must be at most 20000h'],
  ])('as in %s is refused in plain words', (rule, error) => {
    expect(errorsOf({ 'rules.json': `{ ${rule} }` }).map((line) => line.replace(/^\S+ /, ''))).toEqual([error])
  })

  test('at its highest still gives a creature that can be saved', () => {
    const highest = (schema) =>
      schema.maximum ?? Object.fromEntries(Object.entries(schema.properties).map(([key, part]) => [key, highest(part)]))
    const growth = highest(jsonSchemas(HAZARD_KINDS).rules.properties.growth)
    const content = loadContent(configWith({ 'rules.json': JSON.stringify({ growth }) }))
    for (const line of content.lines.values()) expect(Number.isSafeInteger(maxHealthOf(line, 100, content))).toBe(true)
  })
})

describe('a file under another name', () => {
  test.each(['zone.json', 'zones.jsonc', 'zones.json.txt', 'zones', 'zones.yml', 'zones (1).json', 'My-Zones.json'])(
    'such as %s is an error that gives the right one',
    (name) => {
      expect(errorsOf({ [name]: ZONES, 'rules.json': '{}' })).toEqual([
        expect.stringContaining(`${name}: this file is not read. Name it zones.json`),
      ])
    },
  )

  test('is an error beside the real one if it is a slip, and alone whatever it is called', () => {
    expect(errorsOf({ 'zone.json': ZONES, 'zones.json': ZONES })).toEqual([
      expect.stringContaining('Put its edits in zones.json'),
    ])
    expect(errorsOf({ 'island.json': ZONES })).toEqual([expect.stringContaining('Name it one of zones.json, ')])
  })

  test('is read if only its letter case differs', () => {
    expect(loadContent(configWith({ 'Zones.JSON': SMALLEST })).zones).toHaveLength(1)
  })

  test('is left alone if it is a backup or not ours, and the report names any JSON among them', () => {
    const others = [
      'zones-old.json',
      'zones.json.bak',
      'zones.json~',
      '.zones.json.swp',
      'notes.json',
      'notes.txt',
      'saves.json',
      'zones2.json',
    ]
    const folder = configWith(Object.fromEntries([...others, 'zones.json'].map((name) => [name, SMALLEST])))
    expect(loadContent(folder).zones).toHaveLength(1)
    expect(new ConfigFolder(folder).describe()).toMatch(
      /^Read zones.json from .*, but not notes.json, saves.json, zones-old.json, zones2.json$/,
    )
  })
})

test('rules.json needs only what it changes', () => {
  const { rules } = loadContent(configWith({ 'rules.json': '{ "guardians": { "respawn": "1h" } }' }))
  expect(rules).toEqual({ ...shipped.rules, guardians: { ...shipped.rules.guardians, respawn: HOUR } })
})

test('the smallest zones.json is enough', () => {
  expect(errorsOf({ 'zones.json': SMALLEST })).toEqual([])
})

describe('the shipped content', () => {
  const zone = (id) => shipped.zones.find((each) => each.id === id)

  test('holds its fixed facts', () => {
    expect(shipped.zones).toHaveLength(14)
    expect(shipped.zones.map(({ name }) => name)).toEqual(
      expect.arrayContaining([
        'Button Isle',
        'Southwold',
        'Westmarch',
        'Jungle',
        'Mangrove Mire',
        'Sunscorch',
        'Frostpeak',
        'Lush Caves',
        'Dripstone',
        'Basalt Furnace',
        'Deep Dark',
      ]),
    )
    expect(zone('deep_dark').levels).toEqual([45, 60])
    expect(shipped.level_pressure).toEqual({ free_levels: 5, cut_per_level: 0.1, floor: 0.1 })
    expect(shipped.rules.guardians.respawn).toBe(5 * HOUR)
    expect(shipped.rules.hazards.temperature.grace).toBe(5 * MINUTE)
    expect(shipped.zones.filter(({ guardian, signature_drops }) => !guardian || signature_drops.length === 0)).toEqual(
      [],
    )
  })

  test.each([
    ['mangrove_mire', 'mire_waders', 1],
    ['sunscorch', 'icy_rock', 4],
    ['frostpeak', 'heat_rock', 4],
    ['basalt_furnace', 'icy_rock', 4],
  ])('what helps with %s drops from each guardian before it', (id, item, count) => {
    expect(zone(id).after.length).toBeGreaterThan(0)
    for (const before of zone(id).after) expect(zone(before).guardian.drops).toContainEqual({ item, count })
  })

  // `npm run generate` writes these.
  test.each(Object.entries(jsonSchemas(HAZARD_KINDS)))('has a current JSON Schema for %s.json', (name, schema) => {
    expect(JSON.parse(shippedText(`schema/${name}.schema.json`))).toEqual(schema)
  })

  test('has a current species page', () => {
    expect(readFileSync(join(SHIPPED_CONTENT, '../docs/zone-species.md'), 'utf8')).toBe(speciesPage(shipped))
  })
})
