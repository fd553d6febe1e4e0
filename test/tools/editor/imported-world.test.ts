import { join } from 'node:path'
import { plainKindsOf } from '../../../src/plugin/editor/plain-kinds'
import { WorldStore } from '../../../src/plugin/store/world-store'
import { terrainSourceOf } from '../../../src/plugin/terrain-source'
import { Editor } from '../../../src/tools/editor/editor'
import { Previewer } from '../../../src/tools/editor/preview/previewer'
import { readChunk } from '../../../src/world/anvil/chunk-reader'
import { Tally } from '../../../src/world/anvil/tally'
import { LAND_FILE, LandWriter, toLandChunk } from '../../../src/world/imported/land-file'
import { scratchFolder } from '../../support/folders'
import { chunkNbt, GROUND, meadow } from '../../support/vanilla-world'
import { proposalOf } from './bare-editor'

const FAR = 40_000
const CAVE_FLOOR = 36

/** A strip of plains far from the origin, with a lush cave under all of it. */
function importedWorld() {
  const world = scratchFolder()
  const nbt = chunkNbt({
    sections: [2, 4],
    block: (x, y) => (y >= CAVE_FLOOR && y < CAVE_FLOOR + 6 ? 'air' : meadow(x, y)),
    biome: (_x, y) => (y < 48 ? 'lush_caves' : 'plains'),
  })
  const chunk = toLandChunk({ x: 0, z: 0 }, readChunk(nbt, new Tally()))
  const writer = new LandWriter(join(world, LAND_FILE))
  writer.add(Array.from({ length: 12 }, (_, x) => ({ ...chunk, x: FAR / 16 + x })))
  writer.finish()
  const store = WorldStore.claim(world, undefined, { start: { x: FAR + 8, y: GROUND + 1, z: 8 } })
  const source = terrainSourceOf(store)
  store.close()
  return { world, source }
}

test('guardians can be moved in an imported world, on its surface and in its caves', async () => {
  const folder = scratchFolder()
  const previewer = new Previewer(importedWorld())
  const editor = new Editor(folder, plainKindsOf([]), {}, { ask: async (name, question) => previewer[name](question) })
  const opened = editor.open()
  const { edition } = (await editor.preview(opened)).outcome.map
  const spot = { edition, x: FAR + 170, z: 7 }
  const { zone: above } = previewer.describe(spot)
  const spots = [above, 'lush_caves'].map((zone) => ({ zone, ...previewer.standingSpot({ ...spot, zone }) }))
  expect(spots.map(({ y }) => y)).toEqual([GROUND + 1, CAVE_FLOOR])
  expect(previewer.standingSpot({ ...spot, zone: 'deep_dark' })).toBeUndefined()
  expect(previewer.draw({ edition, zoom: 0, column: FAR >> 8, row: 0, cave: 'lush_caves' })).toBeDefined()

  const proposal = proposalOf(opened, (_draft, zoneOf) => {
    for (const { zone, x, y, z } of spots) zoneOf(zone).guardian.at = [x, y, z]
  })
  const { problems, outcome } = await editor.preview(proposal)
  expect(problems).toEqual([])
  expect(outcome.guardianMoves.map(({ to, strayedInto }) => [to, strayedInto])).toEqual(
    spots.map(({ x, y, z }) => [{ x, y, z }, undefined]),
  )
  previewer.store.close()
})
