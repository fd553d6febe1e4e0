import { join } from 'node:path'
import { distance, formatBlock, offset } from '../../src/core/geometry'
import { loadContent } from '../../src/game/load-content'
import { blockState } from '../../src/minecraft/block-states'
import { Reloader } from '../../src/plugin/reloader'
import { WorldStore } from '../../src/plugin/store/world-store'
import { layoutOf } from '../../src/plugin/stored-layout'
import { terrainSourceOf } from '../../src/plugin/terrain-source'
import { readChunk } from '../../src/world/anvil/chunk-reader'
import { Tally } from '../../src/world/anvil/tally'
import { LAND_FILE, LandWriter, toLandChunk } from '../../src/world/imported/land-file'
import { encodeUnlit } from '../../src/world/imported/unlit-column'
import { blockIndex } from '../../src/world/terrain'
import { ZoneLayout } from '../../src/zones/layout'
import { guardianReach } from '../../src/zones/tagging/sites/guardian-spot'
import { scratchFolder } from '../support/folders'
import { chunkNbt, GROUND } from '../support/vanilla-world'

// Its worker thread runs only as it is built.
const { ContentFolder } = jest.requireActual('../../dist/plugin/content-folder')

const shipped = loadContent()
const zones = shipped.zones.filter(({ id }) => [shipped.start_zone, shipped.sea_zone].includes(id))
const content = { ...shipped, zones: zones.map((zone) => ({ ...zone, region: undefined })) }
const ZONE = content.start_zone
const START = { x: 8, y: GROUND + 1, z: 8 }

let store, fresh

beforeEach(() => {
  const folder = scratchFolder()
  const writer = new LandWriter(join(folder, LAND_FILE))
  const plain = toLandChunk({ x: 0, z: 0 }, readChunk(chunkNbt(), new Tally()))
  writer.add(Array.from({ length: 12 }, (_, x) => ({ ...plain, x })))
  writer.finish()
  store = WorldStore.claim(folder, undefined, { start: START })
  fresh ??= layoutOf(store, content).layout
})

afterEach(() => store.close())

const outdatedWith = (guardian, fingerprint = 'an earlier algorithm') => ({
  ...fresh,
  fingerprint,
  sites: { ...fresh.sites, [ZONE]: { arrival: fresh.sites[ZONE].arrival, guardian } },
})

function reload(before = content, save = () => {}) {
  const layout = new ZoneLayout(store.loadLayout(), before)
  const game = { content: before, layout, reload: jest.fn() }
  const folder = Object.assign(new ContentFolder(undefined, terrainSourceOf(store)), { load: () => content })
  return new Reloader(game, store, folder, save).reload(() => {})
}

function start(rules = content) {
  const outcome = layoutOf(store, rules)
  store.saveLayout(outcome.layout)
  return outcome
}

const save = (changes) => store.save({ chunks: [], containers: [], ...changes })

test("an upgrade keeps a guardian's spot", () => {
  const earlier = { x: 181, y: GROUND + 1, z: 7 }
  store.saveLayout(outdatedWith(earlier))
  const { layout, isNew, moves } = layoutOf(store, content)
  expect(fresh.sites[ZONE].guardian).not.toEqual(earlier)
  expect([layout.sites[ZONE].guardian, isNew, moves]).toEqual([earlier, true, []])
})

test("a renamed zone keeps its guardian's spot", () => {
  const earlier = { x: 181, y: GROUND + 1, z: 7 }
  store.saveLayout(outdatedWith(earlier))
  const zones = content.zones.map((zone) => (zone.id === ZONE ? { ...zone, id: 'home', was: [ZONE] } : zone))
  const { layout, moves } = layoutOf(store, { ...content, zones })
  expect([layout.sites.home.guardian, moves]).toEqual([earlier, []])
})

test('a spot beside the start moves, clear of a chest, alike at a start and in a reload, and both say so', async () => {
  const [earlier, chest] = [offset(START, 7, 0, -1), fresh.sites[ZONE].guardian]
  store.saveLayout(outdatedWith(earlier))
  save({ containers: [{ at: chest, saved: { slots: [] } }] })
  const { layout, moves } = layoutOf(store, content)
  const spot = layout.sites[ZONE].guardian
  expect(distance(spot, chest)).toBeGreaterThan(guardianReach(content))
  expect(moves).toEqual([`The guardian of Button Isle moved from 15 65 7 to ${formatBlock(spot)}`])

  expect(await reload()).toContain(moves[0])
  expect(store.loadLayout().sites).toEqual(layout.sites)
})

describe('removing "at"', () => {
  const wayBackFrom = (x) =>
    `The guardian of Button Isle moved from ${x} 65 7 to ${formatBlock(fresh.sites[ZONE].guardian)}, since its "at" was removed`

  test('returns the guardian to the spot that a search gives, at a start and in a reload', async () => {
    const give = (zone) => (zone.id === ZONE ? { ...zone, guardian: { ...zone.guardian, at: [181, 65, 7] } } : zone)
    const given = { ...content, zones: content.zones.map(give) }
    expect(start(given).layout.sites[ZONE].guardian).toEqual({ x: 181, y: 65, z: 7 })
    expect(layoutOf(store, content).moves).toEqual([wayBackFrom(181)])
    expect(await reload(given)).toContain(wayBackFrom(181))
  })

  test.each([
    ['where no search would have put it', 180, undefined],
    // What the first algorithm stored for this content with "at": [181, 65, 7].
    ['that only the fingerprint gives away', 181, 'c50dd4e0c2e70d66'],
  ])('works in a layout that does not record it, for a spot %s', (_, x, fingerprint) => {
    store.saveLayout(outdatedWith({ x, y: 65, z: 7 }, fingerprint))
    expect(layoutOf(store, content).moves).toEqual([wayBackFrom(x)])
  })
})

describe('a guardian that homes have left no place', () => {
  const places = Array.from({ length: 12 }, (_, chunk) => ({ x: chunk * 16 + 8, y: GROUND + 1, z: 8 }))
  const chests = (saved) => ({ containers: places.map((at) => ({ at, saved })) })
  const blocks = (name) => {
    const chunk = readChunk(chunkNbt(), new Tally())
    chunk.blocks[blockIndex(8, GROUND + 1, 8)] = blockState(name)
    return { chunks: places.map((_, x) => ({ x, z: 0, data: encodeUnlit(chunk) })) }
  }

  test.each([
    ['chests', () => chests({ slots: [] }), () => chests(undefined)],
    ['beds', () => blocks('red_bed'), () => blocks('air')],
  ])('is not searched for while the %s stand, and is back once they are gone', async (_, built, razed) => {
    save(built())
    expect(start().layout.sites[ZONE].guardian).toBeUndefined()
    expect([layoutOf(store, content).isNew, await reload()]).toEqual([false, []])

    const blocked = store.loadLayout()
    const news = `The guardian of Button Isle now stands at ${formatBlock(fresh.sites[ZONE].guardian)}`
    expect(await reload(content, () => save(razed()))).toContain(news)
    store.saveLayout(blocked)
    expect(start().moves).toContain(news)
  })
})

test('a reload fails with the cause, if the stored land cannot be read', async () => {
  const land = () => {
    throw new Error('the disk is failing')
  }
  const tagging = new ContentFolder(undefined, terrainSourceOf(store)).tag(content, { sites: {}, land })
  await expect(tagging).rejects.toThrow('the disk is failing')
})
