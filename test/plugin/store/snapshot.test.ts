import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import Database from 'libsql'
import { takeSnapshot } from '../../../src/plugin/store/snapshot'
import { WorldStore } from '../../../src/plugin/store/world-store'
import { scratchFolder } from '../../support/folders'
import { oldWorld, query } from '../../support/saved-worlds'

const column = readFileSync(join(__dirname, '../../world/chunks/column-format-1.bin'))
const row = (length) => Array.from({ length }, (_, x) => ({ x, z: 0, data: column }))

test('a snapshot of an open world has every commit, and nothing of a save under way', () => {
  const [folder, copy] = [scratchFolder(), scratchFolder()]
  const store = WorldStore.claim(folder, 7)
  store.addChunks(row(130))
  const writer = new Database(join(folder, 'world.db'))
  writer.exec('BEGIN IMMEDIATE; DELETE FROM chunks')
  expect(takeSnapshot(folder, copy)).toEqual({ files: ['world.db'], players: 0, chunks: 130 })
  writer.exec('ROLLBACK')
  writer.close()
  store.close()
  const restored = WorldStore.claim(copy)
  expect([restored.seed, Buffer.from(restored.loadChunk(129, 0)).equals(column)]).toEqual([7, true])
  restored.close()
})

test('a damaged chunk fails the check', () => {
  const store = WorldStore.claim(scratchFolder())
  store.addChunks([...row(70), { x: 0, z: 1, data: column.subarray(0, 50) }])
  expect(() => takeSnapshot(store.folder, scratchFolder())).toThrow(/world\.db is damaged \(A saved chunk is damaged/)
  store.close()
})

test('neither an older world nor its snapshot is migrated', () => {
  const folders = [oldWorld(1), scratchFolder()]
  expect(takeSnapshot(...folders).players).toBe(1)
  const versionOf = (folder) => query(folder, 'PRAGMA world.user_version')
  expect(folders.flatMap(versionOf)).toEqual([1, 1])
})
