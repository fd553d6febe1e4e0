import fc from 'fast-check'
import { TAG_RULES, ZoneLayout } from '../../../src/zones/layout'
import { tagWorld } from '../../../src/zones/tagging/build-layout'
import { contentWith, drawnWorld, HOT, shipped, zone } from './drawn-world'

const RULE_SIGNS = { hazard: '!', hazard_speck: ',', biome: 'b', region: 'r', nearest: 'n', sea: 's', area: 'a' }

/** Draws the result as the world was drawn. The zones of these tests have one letter for an id. */
function tag(rows: string[], content, start?) {
  const { zones, rules } = tagWorld(drawnWorld(rows, { start }), content)
  const draw = (signs: string[]) =>
    rows.map(({ length }, row) => signs.slice(row * length, (row + 1) * length).join(''))
  return {
    zones: draw([...zones].map((index) => content.zones[index].id)),
    rules: draw([...rules].map((index) => RULE_SIGNS[TAG_RULES[index]])),
  }
}

const J = zone('J', ['jungle'])
const T = zone('T', ['taiga'])
const D = zone('D', ['desert', 'badlands'], HOT)
const SEA = zone('S', ['ocean'])
const lowland = (id: string, region?) => zone(id, ['plains', 'forest'], { region })

describe('hazard biomes', () => {
  test('keep their zone however small, where a harmless speck loses it', () => {
    const { zones } = tag(['jjjjj', 'jdjtj', 'jjjjj'], contentWith([J, T, D], { speck: 2 }))
    expect(zones).toEqual(['JJJJJ', 'JDJJJ', 'JJJJJ'])
  })

  test('are specks under the quiet area, counting all the biomes of the zone together', () => {
    expect(tag(['ddjddb'], contentWith([J, D], { quiet: 3 })).rules).toEqual([',,b!!!'])
  })

  test('stay quiet when a river bank takes their zone', () => {
    const tagged = tag(['rrrdjdddr'], contentWith([J, D], { quiet: 3 }))
    expect(tagged).toEqual({ zones: ['DDDDJDDDD'], rules: [',,,,b!!!n'] })
  })
})

describe('drawn areas', () => {
  const square = (minX, minZ, maxX, maxZ) => [
    [minX, minZ],
    [maxX, minZ],
    [maxX, maxZ],
    [minX, maxZ],
  ]

  test('win over biomes, even hazards, and move no border outside themselves', () => {
    const drawn = zone('A', [], { areas: [square(4, -50, 12, 4), square(16, 4, 900, 8)] })
    expect(tag(['jjdrrj', 'jjdrjj'], contentWith([J, D, drawn]))).toEqual({
      zones: ['JAADJJ', 'JJDJAA'],
      rules: ['baannb', 'bb!naa'],
    })
  })

  test('may be concave, and go to the zone listed first where they overlap', () => {
    const arrow = zone('A', [], {
      areas: [
        [
          [0, 0],
          [9, 6],
          [0, 12],
          [20, 12],
          [20, 0],
        ],
      ],
    })
    const behind = zone('B', [], { areas: [square(0, 4, 24, 8)] })
    expect(tag(['jjjjjj', 'jjjjjj', 'jjjjjj'], contentWith([J, arrow, behind])).zones).toEqual([
      'JAAAAJ',
      'BBAAAB',
      'JAAAAJ',
    ])
  })
})

describe('shared biomes', () => {
  const east = lowland('E', { bearing: [0, 180] })
  const west = lowland('W', { bearing: [180, 360] })

  test('are split by bearing and distance from the start, the first region winning', () => {
    const zones = [
      lowland('C', { distance: [0, 4] }),
      lowland('N', { bearing: [315, 45] }),
      lowland('S', { bearing: [135, 225] }),
      east,
      west,
    ]
    const tagged = tag(Array(5).fill('ppfpp'), contentWith(zones), { x: 10, z: 10 })
    expect(tagged.zones).toEqual(['NNNNN', 'WNCNE', 'WCCCE', 'WSCSE', 'SSSSS'])
    expect(tagged.rules).toEqual(Array(5).fill('rrrrr'))
  })

  test('go to a zone with no region where no region holds them, even if it is listed first', () => {
    const content = contentWith([lowland('R'), lowland('C', { distance: [0, 8] })])
    expect(tag(['pppp'], content).zones).toEqual(['CCRR'])
  })

  test('take the nearest zone where nothing claims them', () => {
    const content = contentWith([lowland('A', { distance: [0, 4] }), lowland('B', { distance: [4, 8] }), J])
    expect(tag(['ppppppj'], content)).toEqual({ zones: ['ABBBJJJ'], rules: ['rrnnnnb'] })
  })

  test('go whole to the region that holds most of a small cluster, plains and forest together', () => {
    const start = { x: 8, z: 2 }
    expect(tag(['ppfff'], contentWith([west, east], { whole: 6 }), start).zones).toEqual(['EEEEE'])
    expect(tag(['ppfff'], contentWith([west, east], { whole: 5 }), start).zones).toEqual(['WWEEE'])
    expect(tag(['ppff'], contentWith([west, east], { whole: 6 }), start).zones).toEqual(['WWWW'])
  })

  test("are the only ones that a zone's region limits", () => {
    const content = contentWith([west, { ...east, biomes: ['plains', 'savanna'] }])
    expect(tag(['sspp'], content, { x: 100, z: 0 })).toEqual({ zones: ['EEWW'], rules: ['bbrr'] })
  })
})

describe('the nearest zone', () => {
  test('takes rivers and unlisted biomes, with ties going to the zone listed first', () => {
    expect(tag(['jrsrt'], contentWith([J, T]))).toEqual({ zones: ['JJJTT'], rules: ['bnnnb'] })
    expect(tag(['jrsrt'], contentWith([T, J])).zones).toEqual(['JJTTT'])
  })

  test('is measured in a straight line', () => {
    expect(tag(['rrrt', 'rrrr', 'rrjr'], contentWith([T, J])).zones[0][0]).toBe('J')
  })

  test('takes a harmless cluster just under the speck area, and not one of that area', () => {
    expect(tag(['ttjjjttt'], contentWith([J, T], { speck: 3 })).zones).toEqual(['JJJJJTTT'])
  })

  test('is never a cave zone', () => {
    expect(tag(['tj'], contentWith([{ ...T, cave: true }, J])).zones).toEqual(['JJ'])
  })

  test('is the sea in a world where no zone has a cell', () => {
    expect(tag(['rr'], contentWith([J, SEA]))).toEqual({ zones: ['SS'], rules: ['ss'] })
  })
})

test('every position has one zone, whatever the order of asking', () => {
  const row = fc.string({ unit: fc.constantFrom(...'pfjdbstr~.'), minLength: 8, maxLength: 8 })
  const coordinate = fc.double({ min: -40, max: 140, noNaN: true })
  const points = fc.array(fc.record({ x: coordinate, y: coordinate, z: coordinate }), { minLength: 20 })
  fc.assert(
    fc.property(fc.array(row, { minLength: 1, maxLength: 8 }), points, (rows, positions) => {
      const ask = (order) => {
        const world = drawnWorld(rows, { scale: 12, caveBiome: ({ y }) => (y < 0 ? 'deep_dark' : undefined) })
        const layout = new ZoneLayout(tagWorld(world, shipped), shipped)
        return order.map((at) => layout.tagAt(at, world.biomeAt(at.x, at.y, at.z)))
      }
      const tags = ask(positions)
      for (const { zone, rule } of tags) expect(shipped.zones.includes(zone) && TAG_RULES.includes(rule)).toBe(true)
      expect(ask(positions.toReversed()).reverse()).toEqual(tags)
    }),
    { seed: 1, numRuns: 50 },
  )
})
