import fc from 'fast-check'
import { parse, visit } from 'jsonc-parser'
import { rewriteJson } from '../../../src/tools/editor/files/rewrite-json'
import { commentsOf, litter } from './comments'

const FILE = `// About the file.
{
  "b": 1.50, // kept as it is spelled
  "zones": [
    // The first.
    { "id": "one", "levels": [1, /* top */ 5] },
    // The second.
    {
      "id": "two", // its id
      "drops": ["x", "y"],
    },
  ],
}
`

function edited(change, text = FILE) {
  const value = parse(text)
  change(value)
  return rewriteJson(text, value)
}

test('changes nothing but what differs', () => {
  expect(edited(() => undefined)).toBe(FILE)
  expect(edited((file) => (file.zones[0].levels[1] = 7))).toBe(FILE.replace('5]', '7]'))
  expect(edited((file) => file.zones[1].drops.shift())).toBe(FILE.replace('"x", ', ''))
})

test("writes what is new in the file's own style", () => {
  const add = (file) => file.zones.push({ id: 'three', levels: [2, 3] })
  const expected = FILE.replace('  ],', '    { "id": "three", "levels": [2, 3] },\n  ],')
  const windows = (text) => text.replaceAll('\n', '\r\n').replaceAll('  ', '\t')
  expect(edited(add)).toBe(expected)
  expect(edited(add, windows(FILE))).toBe(windows(expected))
})

test('breaks a list that outgrows its line', () => {
  const text = edited((file) => file.zones[1].drops.push('z'.repeat(110)))
  expect(text).toContain(`"drops": [\n        "x",\n        "y",\n        "${'z'.repeat(110)}"\n      ],`)
})

test('a renamed zone keeps its comments round it', () => {
  const text = edited((file) => Object.assign(file.zones[1], { id: 'deux', was: 'two' }))
  expect(text).toBe(FILE.replace('"two"', '"deux"').replace('"y"],', '"y"],\n      "was": "two",'))
})

test("a removed zone's comments stay where it was, and say what they were about", () => {
  expect(edited((file) => file.zones.shift())).toContain(`"zones": [
    // About "one", which was removed:
    // The first.
    /* top */
    // The second.
    {`)
})

test('any JSON, with comments anywhere, can be made to say any other, and keeps them all', () => {
  // Few keys and values, so that the two have much in common.
  const { table } = fc.letrec((tie) => ({
    value: fc.oneof({ maxDepth: 3 }, fc.constantFrom(1, 2, 'a', '// b', null), tie('list'), tie('table')),
    list: fc.array(tie('value'), { maxLength: 4 }),
    table: fc.dictionary(fc.constantFrom('id', 'was', 'x', 'y'), tie('value'), { noNullPrototype: true }),
  }))
  fc.assert(
    fc.property(table, table, fc.integer(), fc.constantFrom(0, 2), (old, wanted, seed, indent) => {
      const text = litter(JSON.stringify(old, null, indent), seed, 0.3)
      const rewritten = rewriteJson(text, wanted)
      const errors = []
      visit(rewritten, { onError: (error) => errors.push(error) }, { allowTrailingComma: true })
      expect([errors, parse(rewritten)]).toEqual([[], wanted])
      expect(commentsOf(rewritten)).toEqual(expect.arrayContaining(commentsOf(text)))
    }),
    { seed: 17, numRuns: 1000 },
  )
})
