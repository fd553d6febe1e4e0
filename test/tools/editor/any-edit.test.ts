import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import fc from 'fast-check'
import { Random } from '../../../src/core/random'
import { loadContent } from '../../../src/game/load-content'
import { EditedFiles } from '../../../src/tools/editor/files/edited-files'
import * as edits from '../../../src/tools/editor/page/edits'
import { configWith, shippedText } from '../../support/folders'
import { bareEditor, proposalOf } from './bare-editor'
import { commentsOf, litter } from './comments'

const OVERLAY = `{
  "extends": "shipped",
  "species": { "mossling": "Jungle" },
  "zones": [
    { "id": "mine", "name": "Mine", "levels": [5, 9], "areas": [[[0, 200], [50, 200], [50, 250]]], "after": ["westmarch"] },
    { "id": "wold", "was": "southwold", "levels": [8, 16], "guardian": { "drops": { "add": [{ "item": "apple" }] } } },
    { "id": "Eastvale", "biomes": { "remove": ["savanna"] }, "guardian": null },
    { "id": "deep_dark", "remove": true },
  ],
}`
const FORMS = {
  'a whole file': { 'zones.json': shippedText('zones.json'), 'items.json': shippedText('items.json') },
  'an overlay': { 'zones.json': OVERLAY, 'items.json': '{ "extends": "shipped" }' },
  'no file': {},
}
const ENCODINGS = [(text) => text, (text) => `\uFEFF${text}`, (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`]

/** All that the page's tools and forms do. None makes the content invalid. */
const EDITS = [
  ({ draft, saved }) => edits.addZone(draft, saved),
  ({ draft, zone }) => isLandmark(draft, zone) || edits.removeZone(draft, zone),
  ({ draft, saved, zone, random }) => edits.nameZone(draft, saved, zone, random.pick(['Étang', '"/*<b>*/" //', '丘'])),
  ({ draft, saved, zone, random }) => edits.changeZoneId(draft, saved, zone, `zone_${random.int(0, 1e9)}`),
  ({ draft, saved, zone, random }) => edits.giveBiome(draft, saved, zone, random.pick(['savanna', 'plains', 'river'])),
  ({ draft, zone, random }) =>
    edits.pinLine(draft, random.pick(['mossling', 'baabble']), random.pick([zone, undefined])),
  ({ zone, random }) => (zone.levels = [random.int(1, 50), random.int(50, 100)]),
  ({ zone, random }) => zone.cave || (zone.region = { bearing: [random.int(0, 360), random.int(0, 360)] }),
  ({ zone, random }) => zone.cave || (zone.areas = [...(zone.areas ?? []), cornersBy(random)]),
  ({ zone }) => zone.areas?.shift(),
  ({ zone }) => zone.biomes?.reverse(),
  ({ zone }) => delete zone.hazard,
  ({ zone }) => delete zone.guardian,
  ({ zone, random }) => ((zone.guardian ??= { species: 'mossling' }).at = [random.int(-900, 900), 70, 0]),
  ({ zone, random }) => zone.signature_drops?.splice(random.int(0, 2), 1),
  ({ zone, random }) => (zone.signature_drops ??= []).push({ item: 'bone', count: random.int(1, 3) }),
  ({ zone, random }) => zone.guardian?.drops?.[0] && (zone.guardian.drops[0].count = random.int(1, 9)),
  ({ draft, saved, zone, random }) => {
    zone.hazard = { kind: 'poison' }
    const id = edits.addGear(draft, zone, 'head', Object.keys(draft.items.items))
    edits.nameItem(draft, saved, id, `Mask ${random.int(1, 3)}`, Object.keys(draft.items.items))
  },
]

const isLandmark = (draft, zone) => [draft.zones.start_zone, draft.zones.sea_zone].includes(zone.id)
const cornersBy = (random) =>
  Array.from({ length: random.int(3, 20) }, () => [random.int(-900, 900), random.int(1, 900)])
const plain = (value) => JSON.parse(JSON.stringify(value))
const someEdits = fc.array(fc.nat(EDITS.length - 1), { minLength: 1, maxLength: 12, size: 'max' })

function propose(opened, chosen, random) {
  return proposalOf(opened, (draft) => {
    for (const index of chosen) {
      // Those that the overlay names are the harder ones.
      const { zones } = draft.zones
      const zone = random.pick(random.chance(0.5) ? zones : [zones[2], zones[4], zones.at(-1)].filter(Boolean))
      EDITS[index]({ draft, saved: opened.draft, zone, random })
    }
  })
}

describe.each(Object.entries(FORMS))('with %s', (form, files) => {
  const textsIn = (folder) =>
    ['zones.json', 'items.json'].map((name) =>
      existsSync(join(folder, name)) ? readFileSync(join(folder, name), 'utf8') : '',
    )
  const folderOf = (seed, encode) =>
    configWith(
      Object.fromEntries(Object.entries(files).map(([name, text]) => [name, encode(litter(text, seed, 0.05))])),
    )

  function expectKept(before, after) {
    before.forEach((old, index) => {
      const [text, comments] = [after[index], new Set(commentsOf(after[index]))]
      expect(commentsOf(old).filter((comment) => !comments.has(comment))).toEqual([])
      expect(text.startsWith('\uFEFF')).toBe(old.startsWith('\uFEFF'))
      expect(text).not.toMatch(old.includes('\r') ? /[^\r]\n/ : /\r/)
      if (text) expect(text.includes('"extends"')).toBe(form !== 'a whole file')
    })
  }

  test('any edits, over several saves, are read back as they were made, with every comment', () => {
    const saves = fc.array(someEdits, { minLength: 1, maxLength: 3 })
    fc.assert(
      fc.property(saves, fc.integer(), fc.constantFrom(...ENCODINGS), (saves, seed, encode) => {
        const [folder, random] = [folderOf(seed, encode), Random.seeded(seed)]
        for (const chosen of saves) {
          const [files, before] = [new EditedFiles(folder), textsIn(folder)]
          const { draft } = propose(files, chosen, random)
          files.save(files.textsFor(draft))
          expect(plain(new EditedFiles(folder).draft)).toEqual(draft)
          expectKept(before, textsIn(folder))
        }
      }),
      { seed: 17, numRuns: 12 },
    )
  })

  test('what is saved is the content that was previewed', async () => {
    await fc.assert(
      fc.asyncProperty(someEdits, fc.integer(), fc.constantFrom(...ENCODINGS), async (chosen, seed, encode) => {
        const folder = folderOf(seed, encode)
        const [{ editor, shown }, before] = [bareEditor(folder), textsIn(folder)]
        const proposal = propose(new EditedFiles(folder), chosen, Random.seeded(seed))
        expect((await editor.preview(proposal)).problems).toEqual([])
        expect(textsIn(folder)).toEqual(before)
        await editor.save(proposal)
        const { items, ...saved } = loadContent(folder)
        const { items: shownItems, ...previewed } = shown[0]
        expect(isDeepStrictEqual([saved, items.all()], [previewed, shownItems.all()])).toBe(true)
        expectKept(before, textsIn(folder))
      }),
      { seed: 17, numRuns: 2 },
    )
  })
})
