import { createHash } from 'node:crypto'
import { join } from 'node:path'
import { blockState } from '../../../src/minecraft/block-states'
import { IslandWork } from '../../../src/plugin/chunks/island-work'
import { dropUntouchedSea } from '../../../src/plugin/chunks/untouched-sea'
import { WorldStore } from '../../../src/plugin/store/world-store'
import { Column } from '../../../src/world/chunks/column'
import { encodeColumn } from '../../../src/world/chunks/column-codec'
import { ImportedTerrain } from '../../../src/world/imported/imported-terrain'
import { LandWriter, toLandChunk } from '../../../src/world/imported/land-file'
import { seaChunk } from '../../../src/world/imported/sea'
import { Island } from '../../../src/world/island/island'
import { scratchFolder } from '../../support/folders'

const island = new Island(1)
const work = new IslandWork(island)
const isStored = (work, x, z) => work.column({ x, z }, undefined).toStore !== undefined

test('land and coast are stored when they are built, and open sea is not', () => {
  expect([0, 71, 72, -72, -73].map((x) => isStored(work, x, 0))).toEqual([true, true, false, true, false])
  expect(isStored(work, 60, 60)).toBe(false)
})

test('nor is the sea round imported land, or in a hole in it', () => {
  const writer = new LandWriter(join(scratchFolder(), 'land'))
  writer.add([0, 2].map((x) => toLandChunk({ x, z: 0 }, seaChunk())))
  const imported = new IslandWork(new ImportedTerrain(writer.finish(), { x: 0, y: 64, z: 0 }))
  const row = [0, 1, 2, 3].map((x) => ({ x, z: 0 }))
  expect(row.map(({ x, z }) => isStored(imported, x, z))).toEqual([true, false, true, false])
  expect(imported.findSea(row)).toEqual([row[1], row[3]])
})

// What players built at sea is stored, and the sea beside it is not. Another sea would leave a seam in their worlds.
test('open sea is generated as it always was', () => {
  const digest = ({ blocks, biomes }) => createHash('sha256').update(blocks).update(biomes).digest('hex').slice(0, 12)
  expect([island.chunkAt(72, 0), island.chunkAt(-500, 321), seaChunk()].map(digest)).toMatchInlineSnapshot(`
   [
     "21b7986ca71a",
     "a4d6ade075dc",
     "fd3c5cc7d541",
   ]
  `)
})

test('stored sea is dropped only if nothing would be lost, even by a change while it is being compared', async () => {
  const store = WorldStore.claim(scratchFolder(), 1)
  const saved = (x, z, change = (column) => column) => {
    const column = new Column(work.column({ x, z }, undefined).data)
    change(column)
    return { x, z, data: encodeColumn(column.data) }
  }
  const build = (column) => column.setBlock(0, 70, 0, blockState('stone'))
  const kept = [
    saved(0, 0),
    saved(70, 70),
    saved(100, 1, build),
    saved(100, 2, (column) => column.setLight('blockLight', 0, 70, 0, 1)),
    { x: 100, z: 3, data: Uint8Array.of(1, 2, 3) },
    saved(100, 4),
  ]
  store.addChunks([saved(100, 0), ...kept])
  const workers = {
    findSea: async (chunks) => work.findSea(chunks),
    async areUntouched(chunks) {
      store.save({ containers: [], chunks: [saved(100, 4, build)] })
      return work.areUntouched(chunks)
    },
  }
  await dropUntouchedSea(store, workers, new AbortController().signal)
  expect(store.listChunks()).toEqual(kept.map(({ x, z }) => ({ x, z })))
  store.close()
})
