import { chmodSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { parse } from 'jsonc-parser'
import { SHIPPED_CONTENT } from '../../../src/content/config-folder'
import { Conflict, EditedFiles } from '../../../src/tools/editor/files/edited-files'
import { refuseShipped } from '../../../src/tools/editor/files/replace-files'
import { addGear, giveBiome, removeZone } from '../../../src/tools/editor/page/edits'
import { pinLine } from '../../../src/tools/editor/page/edits'
import { configWith, scratchFolder } from '../../support/folders'
import { bareEditor, proposalOf } from './bare-editor'

const overlay = (...zones) => JSON.stringify({ extends: 'shipped', zones })
const zonesIn = (folder) => parse(readFileSync(join(folder, 'zones.json'), 'utf8'))
const raiseJungle = (_draft, zone) => zone('jungle').levels[1]++

function save(folder, change) {
  const files = new EditedFiles(folder)
  files.save(files.textsFor(proposalOf(files, change).draft))
}

test('an empty folder gets an overlay of only what differs, and no file that is not needed', () => {
  const folder = scratchFolder()
  save(folder, (draft, zone) => {
    giveBiome(draft, draft, zone('jungle'), 'savanna')
    removeZone(draft, zone('deep_dark'))
  })
  expect(readdirSync(folder)).toEqual(['zones.json'])
  expect(zonesIn(folder).zones).toEqual(
    expect.arrayContaining([
      { id: 'eastvale', biomes: { remove: ['savanna'] } },
      { id: 'jungle', biomes: { add: ['savanna'] } },
      { id: 'deep_dark', remove: true },
    ]),
  )
  expect(Object.keys(zonesIn(folder))).toEqual(['extends', 'zones'])
})

test('an overlay keeps its order, and a key that only repeats the shipped one', () => {
  const folder = configWith({ 'zones.json': overlay({ id: 'jungle', name: 'Jungle' }, { id: 'shoals', name: 'Sea' }) })
  save(folder, (_draft, zone) => (zone('jungle').levels = zone('button_isle').levels = [1, 9]))
  expect(zonesIn(folder).zones).toEqual([
    { id: 'jungle', name: 'Jungle', levels: [1, 9] },
    { id: 'shoals', name: 'Sea' },
    { id: 'button_isle', levels: [1, 9] },
  ])
})

test('a change on the disk, even at the last moment, stops the whole save', () => {
  const folder = configWith({ 'zones.json': overlay() })
  const files = new EditedFiles(folder)
  const { draft } = proposalOf(files, (draft, zone) => addGear(draft, zone('frostpeak'), 'head', []))
  const texts = files.textsFor(draft)
  writeFileSync(join(folder, 'zones.json'), `// mine\n${overlay()}`)
  expect(Object.keys(texts)).toEqual(['items', 'zones'])
  expect(() => files.save(texts)).toThrow(Conflict)
  expect([readdirSync(folder), zonesIn(folder).zones]).toEqual([['zones.json'], []])
})

test('edits can be made again on files that have changed, even to a zone that those have removed', () => {
  const base = new EditedFiles(scratchFolder())
  const { draft } = proposalOf(base, (_draft, zone) => (zone('jungle').levels = zone('deep_dark').levels = [1, 9]))
  const theirs = overlay({ id: 'jungle', name: 'Theirs', levels: [3, 4] }, { id: 'deep_dark', remove: true })
  const { zones } = new EditedFiles(configWith({ 'zones.json': theirs })).merge(base.draft, draft).zones
  expect(zones.find(({ id }) => id === 'jungle')).toMatchObject({ name: 'Theirs', levels: [1, 9] })
  expect(zones.find(({ id }) => id === 'deep_dark')).toMatchObject({ cave: true, levels: [1, 9] })
})

test('edits follow a zone that the files have renamed, and a list that they have dropped stays a list', () => {
  const base = new EditedFiles(scratchFolder())
  const { draft } = proposalOf(base, (_draft, zone) => {
    zone('eastvale').levels = [1, 9]
    zone('eastvale').biomes.pop()
  })
  const theirs = new EditedFiles(configWith({ 'zones.json': overlay({ id: 'veld', was: 'eastvale', biomes: null }) }))
  const { zones } = theirs.merge(base.draft, draft).zones
  expect(zones).toHaveLength(draft.zones.zones.length)
  expect(zones.find(({ id }) => id === 'veld')).toMatchObject({ levels: [1, 9], biomes: [] })
})

test('a link stays a link, and its file keeps its mode', () => {
  const [folder, elsewhere] = [scratchFolder(), configWith({ 'zones.json': overlay() })]
  chmodSync(join(elsewhere, 'zones.json'), 0o640)
  symlinkSync(join(elsewhere, 'zones.json'), join(folder, 'zones.json'))
  save(folder, raiseJungle)
  expect(lstatSync(join(folder, 'zones.json')).isSymbolicLink()).toBe(true)
  expect([zonesIn(elsewhere).zones.length, statSync(join(elsewhere, 'zones.json')).mode & 0o777]).toEqual([1, 0o640])
})

test('the shipped folder is refused, also through a link', () => {
  const link = join(scratchFolder(), 'content')
  symlinkSync(SHIPPED_CONTENT, link)
  expect(() => refuseShipped(link)).toThrow('does not change the shipped content')
  expect(() => refuseShipped(scratchFolder())).not.toThrow()
})

test("errors are told by zone and key, a plugin's own among them, and nothing is saved", async () => {
  const gloom = {
    name: 'gloom',
    color: '#403050',
    keys: { depth: { type: 'integer', min: 1, max: 9 } },
    check: ({ depth }, complain) => depth === 4 && complain('depth', 'is unlucky'),
    affect() {},
  }
  const folder = scratchFolder()
  const { editor } = bareEditor(folder, { plugins: [{ name: 'gloom', module: { hazards: [gloom] } }] })
  const gloomy = (depth) =>
    proposalOf(new EditedFiles(folder), (_draft, zone) => (zone('jungle').hazard = { kind: 'gloom', depth }))
  expect(await editor.preview(gloomy(10))).toEqual({
    problems: [{ zone: 'jungle', key: 'hazard', message: 'hazard.depth: must be at most 9' }],
  })
  await expect(editor.save(gloomy(4))).rejects.toThrow('jungle: hazard.depth: is unlucky')
  expect(readdirSync(folder)).toEqual([])
})

test('a save stands even if the game does not answer', async () => {
  const folder = scratchFolder()
  const { editor } = bareEditor(folder, { reload: () => Promise.reject(new Error('No answer')) })
  const { reload } = await editor.save(proposalOf(new EditedFiles(folder), raiseJungle))
  expect([reload, zonesIn(folder).zones.length]).toEqual([{ isDone: false, lines: ['No answer'] }, 1])
})

test("a removal names only the item, so that it outlasts a release's new count, and keeps the operator's spelling", () => {
  const dropsOf = (zone) => zone('button_isle').guardian.drops
  const folder = configWith({
    'zones.json': overlay({ id: 'button_isle', guardian: { drops: { remove: [{ item: 'minecraft:Stone_Sword' }] } } }),
  })
  save(folder, (_draft, zone) =>
    dropsOf(zone).splice(
      dropsOf(zone).findIndex(({ item }) => item === 'orb'),
      1,
    ),
  )
  const { remove } = zonesIn(folder).zones[0].guardian.drops
  expect(remove).toEqual(expect.arrayContaining([{ item: 'minecraft:Stone_Sword' }, { item: 'orb' }]))
})

test('a change to another content file outdates the preview, and so stops the save', async () => {
  const folder = scratchFolder()
  const proposal = proposalOf(new EditedFiles(folder), raiseJungle)
  writeFileSync(join(folder, 'rules.json'), '{ "guardians": { "respawn": "1h" } }')
  await expect(bareEditor(folder).editor.save(proposal)).rejects.toThrow(Conflict)
})

test("a preview tells of the trader's faults as validate does, and of a legendary that is unpinned", async () => {
  const folder = configWith({
    'zones.json': JSON.stringify({ extends: 'shipped', species: { islewarden: 'jungle' } }),
    'people.json': JSON.stringify({ extends: 'shipped', trader: { sells: { fur_coat: { price: 64 } } } }),
  })
  const proposal = proposalOf(new EditedFiles(folder), (draft) => pinLine(draft, 'islewarden', undefined))
  const { faults, movedLines } = (await bareEditor(folder).editor.preview(proposal)).outcome
  expect(faults).toEqual([{ message: expect.stringMatching(/^people.json: the trader sells Fur Coat/) }])
  expect(movedLines).toEqual([{ what: expect.any(String), from: 'Jungle', to: 'no zone' }])
})
