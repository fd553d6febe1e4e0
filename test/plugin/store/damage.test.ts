import { copyFileSync, readFileSync, readdirSync, rmSync, statSync, truncateSync, utimesSync } from 'node:fs'
import { join } from 'node:path'
import { connect, disconnect } from '../../../src/plugin/store/connection'
import { WorldStore } from '../../../src/plugin/store/world-store'
import { scratchFolder } from '../../support/folders'
import { storedWorld, withState } from '../../support/saved-data'
import { bytesOf, copyOf, oldWorld, query } from '../../support/saved-worlds'

const PAGE = 4096
const column = readFileSync(join(__dirname, '../../world/chunks/column-format-1.bin'))
const sizeOf = (folder, name) => statSync(join(folder, name)).size

function saveHour(store, hour) {
  store.save({ data: withState(store, { hour }) })
}

function hourIn(folder) {
  const store = WorldStore.claim(folder)
  const { hour } = storedWorld(store)
  store.close()
  return hour
}

/** Its database ends in a chunk, and its log holds three saves, of the hours 1 to 3. */
function crashedWorld() {
  const folder = scratchFolder()
  const first = WorldStore.claim(folder)
  first.addChunks([0, 1, 2].map((x) => ({ x, z: 0, data: column })))
  first.close()
  const store = WorldStore.claim(folder)
  for (const hour of [1, 2, 3]) saveHour(store, hour)
  store.log.sync()
  const crashed = copyOf(folder)
  store.close()
  return crashed
}

function expectRefusedWhenCut(original, name, length) {
  const folder = copyOf(original)
  truncateSync(join(folder, name), length)
  const before = bytesOf(folder)
  const remedy = name === 'world.db' ? 'restore a backup' : 'delete world.db-synced .+, or restore a backup'
  expect(() => WorldStore.claim(folder)).toThrow(RegExp(`world.db is damaged \\(.+\\). Nothing was reset: ${remedy}`))
  expect(bytesOf(folder)).toEqual(before)
  return folder
}

test('a database that is cut at any length is refused, and left as it was', () => {
  const folder = oldWorld(2)
  const size = sizeOf(folder, 'world.db')
  const everywhere = Array.from({ length: size / PAGE }, (_, page) => page * PAGE + (page % 2) * 1000)
  for (const length of [1, 99, 100, size - 1, ...everywhere]) expectRefusedWhenCut(folder, 'world.db', length)
})

test('so is one that has a log, even where SQLite would see nothing amiss', () => {
  const folder = crashedWorld()
  const size = sizeOf(folder, 'world.db')
  const endOfData = readFileSync(join(folder, 'world.db')).findLastIndex((byte) => byte !== 0)
  for (const length of [0, PAGE, size - PAGE, endOfData - 20]) expectRefusedWhenCut(folder, 'world.db', length)
  expect(hourIn(folder)).toBe(3)
})

test('one that has lost only pages which its log still holds opens whole', () => {
  const folder = crashedWorld()
  const store = WorldStore.claim(folder)
  const before = sizeOf(folder, 'world.db')
  store.addChunks(Array.from({ length: 50 }, (_, x) => ({ x, z: 1, data: column })))
  store.log.sync()
  const other = connect(join(folder, 'world.db'))
  other.exec('PRAGMA world.wal_checkpoint(PASSIVE)')
  disconnect(other)
  const cut = copyOf(folder)
  store.close()
  expect(sizeOf(cut, 'world.db')).toBeGreaterThan(before)
  truncateSync(join(cut, 'world.db'), before)
  expect(hourIn(cut)).toBe(3)
  expect(query(cut, 'SELECT count(*) FROM chunks')).toEqual([53])
})

test('a log that is cut is refused, and without its mark gives the last whole save', () => {
  const folder = crashedWorld()
  const size = sizeOf(folder, 'world.db-wal')
  for (const length of [32, 33, PAGE, size >> 1]) expectRefusedWhenCut(folder, 'world.db-wal', length)
  const cut = expectRefusedWhenCut(folder, 'world.db-wal', size - 1)
  rmSync(join(cut, 'world.db-synced'))
  expect(hourIn(cut)).toBe(2)
})

/** The copy has lost the files' times. */
function crashedAnHourAgo() {
  const folder = crashedWorld()
  const now = Date.now() / 1000
  utimesSync(join(folder, 'world.db'), now, now - 3601)
  utimesSync(join(folder, 'world.db-synced'), now, now - 3600)
  return folder
}

test.each([
  ['deleted', rmSync],
  ['emptied', truncateSync],
])('a log that is %s is refused too', (_, lose) => {
  const folder = crashedAnHourAgo()
  lose(join(folder, 'world.db-wal'))
  expect(() => WorldStore.claim(folder)).toThrow(/world.db-wal is cut short or missing.+delete world.db-synced/)
})

test('the mark is written at each sync, even one that left the log as long as it was', () => {
  const store = WorldStore.claim(scratchFolder())
  const mark = join(store.folder, 'world.db-synced')
  saveHour(store, 1)
  store.log.sync()
  utimesSync(mark, 1000, 1000)
  store.log.sync()
  expect(statSync(mark).mtimeMs).toBeGreaterThanOrEqual(statSync(join(store.folder, 'world.db')).mtimeMs)
  store.close()
})

test('a log that another program has moved into the database is not missed', () => {
  const folder = crashedAnHourAgo()
  const other = connect(join(folder, 'world.db'), 'rw')
  other.exec('PRAGMA world.wal_checkpoint(TRUNCATE)')
  disconnect(other)
  expect(readdirSync(folder)).not.toContain('world.db-wal')
  expect(hourIn(folder)).toBe(3)
})

test('a power cut may take back saves that were not yet synced, though the index lists them, but no others', async () => {
  const store = WorldStore.claim(scratchFolder())
  saveHour(store, 1)
  const synced = sizeOf(store.folder, 'world.db-wal')
  const syncing = new Promise((resolve) => store.log.syncInBackground(resolve))
  saveHour(store, 2)
  await syncing
  const crashed = copyOf(store.folder)
  store.close()
  for (const length of [synced, synced + 1, sizeOf(crashed, 'world.db-wal') - 1]) {
    const folder = copyOf(crashed)
    truncateSync(join(folder, 'world.db-wal'), length)
    expect(hourIn(folder)).toBe(1)
  }
  expectRefusedWhenCut(crashed, 'world.db-wal', synced - 1)
})

test('a log whose database is gone is not taken for an empty folder', () => {
  const folder = crashedWorld()
  rmSync(join(folder, 'world.db'))
  expect(() => WorldStore.claim(folder)).toThrow('its world.db is missing')
})

test("another database's log is never played into a backup, and is kept", () => {
  const folder = crashedWorld()
  const log = readFileSync(join(folder, 'world.db-wal'))
  copyFileSync(join(oldWorld(2), 'world.db'), join(folder, 'world.db'))
  utimesSync(join(folder, 'world.db'), 1000, 1000)
  expect(() => WorldStore.inspect(folder)).toThrow('belongs to another database')
  expect(hourIn(folder)).toBe(14_000)
  const kept = readdirSync(folder).find((name) => name.includes('stale'))
  expect(readFileSync(join(folder, kept)).equals(log)).toBe(true)
})

test('a save that finds the disk full says so and keeps nothing, and the next may succeed', () => {
  const store = WorldStore.claim(oldWorld(2))
  const save = {
    data: withState(store, { hour: 1 }),
    chunks: [{ x: 9, z: 9, data: Buffer.alloc(99_000) }],
  }
  store.connection.exec('PRAGMA world.max_page_count = 1')
  expect(() => store.save(save)).toThrow(
    `Cannot save to ${store.folder}: the disk is full. What was saved before is safe.`,
  )
  expect(storedWorld(store).hour).toBe(14_000)
  store.connection.exec('PRAGMA world.max_page_count = 1000')
  store.save(save)
  expect([storedWorld(store).hour, store.loadChunk(9, 9).length]).toEqual([1, 99_000])
  store.close()
})

test('SQLite syncs fully round a checkpoint, and a commit that changes nothing writes nothing', () => {
  const store = WorldStore.claim(scratchFolder())
  const NORMAL = 1
  const pragmas = ['world.synchronous', 'fullfsync'].flatMap((name) =>
    store.connection.prepare(`PRAGMA ${name}`).pluck().all(),
  )
  expect(pragmas).toEqual([NORMAL, 1])
  const [first, same, changed] = [1, 1, 2].map((hour) => {
    saveHour(store, hour)
    return sizeOf(store.folder, 'world.db-wal')
  })
  expect([same - first, changed > same]).toEqual([0, true])
  store.close()
})
