import { join } from 'node:path'
import { loadContent } from '../../src/content/content'
import { distance, formatBlock, offset } from '../../src/core/geometry'
import { Reloader } from '../../src/plugin/reloader'
import { WorldStore } from '../../src/plugin/store/world-store'
import { layoutOf } from '../../src/plugin/stored-layout'
import { terrainSourceOf } from '../../src/plugin/terrain-source'
import { readChunk } from '../../src/world/anvil/chunk-reader'
import { Tally } from '../../src/world/anvil/tally'
import { LAND_FILE, LandWriter, toLandChunk } from '../../src/world/imported/land-file'
import { ZoneLayout } from '../../src/zones/layout'
import { guardianReach } from '../../src/zones/tagging/sites/guardian-spot'
import { scratchFolder } from '../support/folders'
import { GROUND, chunkNbt } from '../support/vanilla-world'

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

const outdatedWith = (guardian) => ({
  ...fresh,
  fingerprint: 'an earlier algorithm',
  sites: { ...fresh.sites, [ZONE]: { ...fresh.sites[ZONE], guardian } },
})

test("an upgrade keeps a guardian's spot", () => {
  const earlier = { x: 181, y: GROUND + 1, z: 7 }
  store.saveLayout(outdatedWith(earlier))
  const { layout, isNew, moves } = layoutOf(store, content)
  expect(fresh.sites[ZONE].guardian).not.toEqual(earlier)
  expect([layout.sites[ZONE].guardian, isNew, moves]).toEqual([earlier, true, []])
})

test('a spot beside the start moves, clear of a chest, alike at a start and in a reload, and both say so', async () => {
  const [earlier, chest] = [offset(START, 7, 0, 0), fresh.sites[ZONE].guardian]
  store.saveLayout(outdatedWith(earlier))
  store.save({ ...store.loadDocuments(), players: [], chunks: [], containers: [{ at: chest, saved: { slots: [] } }] })
  const { layout, moves } = layoutOf(store, content)
  const spot = layout.sites[ZONE].guardian
  expect(distance(spot, chest)).toBeGreaterThan(guardianReach(content))
  expect(moves).toEqual([`The guardian of Button Isle moved from 15 65 8 to ${formatBlock(spot)}`])

  const game = { content, layout: new ZoneLayout(store.loadLayout(), content), pools: new Map(), adopt: jest.fn() }
  const folder = Object.assign(new ContentFolder(undefined, terrainSourceOf(store)), { load: () => content })
  expect(await new Reloader(game, store, folder).reload(() => {})).toContain(moves[0])
  expect(store.loadLayout().sites).toEqual(layout.sites)
})

test('a reload fails with the cause, if the stored land cannot be read', async () => {
  const land = () => {
    throw new Error('the disk is failing')
  }
  const tagging = new ContentFolder(undefined, terrainSourceOf(store)).tag(content, { sites: {}, land })
  await expect(tagging).rejects.toThrow('the disk is failing')
})
