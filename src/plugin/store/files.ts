/**
 * What the files of a database say before SQLite opens them. SQLite would pad a cut file with zeros, drop the end of a
 * cut log, and play any log that it finds into any database, all without a word. The offsets are those of its formats.
 */
import { existsSync, fstatSync, readSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { readRange } from '../../core/file-range'

export const DATABASE_FILE = 'world.db'
/** Holds the latest commits, until they are moved into the database. */
export const LOG_FILE = `${DATABASE_FILE}-wal`
export const LOG_INDEX_FILE = `${DATABASE_FILE}-shm`
/** Our own. It holds a `markOfLog` that is known to have reached the disk. */
export const LOG_MARK_FILE = `${DATABASE_FILE}-synced`

const DATABASE_HEADER = { bytes: 100, pageSize: 16, journalMode: 18, pages: 28 }
const LOG_HEADER = { bytes: 32, salt: 16 }
const SALT_BYTES = 8
/** The log's salt, which changes whenever it starts afresh, and then its length. */
const MARK = { bytes: 16, length: SALT_BYTES }
const ROLLBACK_JOURNAL = 1

export const hasLog = (folder: string): boolean => sizeOf(folder, LOG_FILE) > 0

export const lacksHeader = (folder: string): boolean => sizeOf(folder, DATABASE_FILE) < DATABASE_HEADER.bytes

/** A crash can leave it so too, but then the log holds the rest. */
export function isShorterThanItsHeaderSays(folder: string): boolean {
  const header = headerOf(folder, DATABASE_FILE, DATABASE_HEADER)
  if (!header?.includes('SQLite format 3')) return false
  const bytes = header.readUInt16BE(DATABASE_HEADER.pageSize) * header.readUInt32BE(DATABASE_HEADER.pages)
  return sizeOf(folder, DATABASE_FILE) < bytes
}

/** A backup that was never served has never had a log, so one that lies beside it is another database's. */
export const hasForeignLog = (folder: string): boolean => wasNeverServed(folder) && hasLog(folder)

/** Names the open log, and its length. Undefined while it has no header. */
export function markOfLog(file: number): Buffer | undefined {
  const mark = Buffer.alloc(MARK.bytes)
  if (readSync(file, mark, 0, SALT_BYTES, LOG_HEADER.salt) < SALT_BYTES) return undefined
  mark.writeDoubleBE(fstatSync(file).size, MARK.length)
  return mark
}

/**
 * Whether the log has lost some of what was synced. SQLite's index cannot tell: after a power cut it may list commits
 * that never reached the disk, and of which nobody heard.
 */
export function isLogCut(folder: string): boolean {
  // In this order, a server that is writing meanwhile cannot make it seem so.
  const mark = headerOf(folder, LOG_MARK_FILE, MARK)
  const size = sizeOf(folder, LOG_FILE)
  const salt = headerOf(folder, LOG_FILE, LOG_HEADER)?.subarray(LOG_HEADER.salt, LOG_HEADER.salt + SALT_BYTES)
  if (!mark || !salt?.equals(mark.subarray(0, SALT_BYTES))) return false
  return size < mark.readDoubleBE(MARK.length)
}

/** Whoever rightly empties a log moves its saves into the database first, which is then newer than the mark. */
export function isLogLost(folder: string): boolean {
  const writtenAt = (file: string) => statSync(join(folder, file), { throwIfNoEntry: false })?.mtimeMs ?? 0
  // In this order, a server that is starting or stopping meanwhile cannot make it seem so.
  const markedAt = writtenAt(LOG_MARK_FILE)
  return sizeOf(folder, LOG_FILE) < LOG_HEADER.bytes && writtenAt(DATABASE_FILE) < markedAt && !wasNeverServed(folder)
}

function wasNeverServed(folder: string): boolean {
  return headerOf(folder, DATABASE_FILE, DATABASE_HEADER)?.[DATABASE_HEADER.journalMode] === ROLLBACK_JOURNAL
}

function headerOf(folder: string, file: string, { bytes }: { bytes: number }): Buffer | undefined {
  const path = join(folder, file)
  const header = existsSync(path) ? readRange(path, 0, bytes) : undefined
  return header?.length === bytes ? header : undefined
}

function sizeOf(folder: string, file: string): number {
  return statSync(join(folder, file), { throwIfNoEntry: false })?.size ?? 0
}
