/**
 * What the files of a database say before SQLite opens them. SQLite would pad a cut file with zeros, drop the end of a
 * cut log, and play any log that it finds into any database, all without a word. The offsets are those of its formats.
 */
import { existsSync, statSync } from 'node:fs'
import { endianness } from 'node:os'
import { join } from 'node:path'
import { readRange } from '../../core/file-range'

export const DATABASE_FILE = 'world.db'
/** Holds the latest commits, until they are moved into the database. */
export const LOG_FILE = `${DATABASE_FILE}-wal`
export const LOG_INDEX_FILE = `${DATABASE_FILE}-shm`

const DATABASE_HEADER = { bytes: 100, pageSize: 16, journalMode: 18, pages: 28 }
const LOG_HEADER = { bytes: 32, pageSize: 8, salt: 16 }
const INDEX_HEADER = { bytes: 48, frames: 16, salt: 32 }
const FRAME_HEADER_BYTES = 24
const SALT_BYTES = 8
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
export function hasForeignLog(folder: string): boolean {
  const header = headerOf(folder, DATABASE_FILE, DATABASE_HEADER)
  return header?.[DATABASE_HEADER.journalMode] === ROLLBACK_JOURNAL && hasLog(folder)
}

/** A commit is written to the log before it enters the index, and is synced straight after, so a shorter log has been cut. */
export function isLogCut(folder: string): boolean {
  // In this order, a server that is writing meanwhile cannot make it seem so.
  const index = headerOf(folder, LOG_INDEX_FILE, INDEX_HEADER)
  const size = sizeOf(folder, LOG_FILE)
  const log = headerOf(folder, LOG_FILE, LOG_HEADER)
  if (!index || !log) return false
  const saltOf = (header: Buffer, { salt }: { salt: number }) => header.subarray(salt, salt + SALT_BYTES)
  if (!saltOf(index, INDEX_HEADER).equals(saltOf(log, LOG_HEADER))) return false
  const frames = index[`readUInt32${endianness()}`](INDEX_HEADER.frames)
  return size < LOG_HEADER.bytes + frames * (FRAME_HEADER_BYTES + log.readUInt32BE(LOG_HEADER.pageSize))
}

function headerOf(folder: string, file: string, { bytes }: { bytes: number }): Buffer | undefined {
  const path = join(folder, file)
  const header = existsSync(path) ? readRange(path, 0, bytes) : undefined
  return header?.length === bytes ? header : undefined
}

function sizeOf(folder: string, file: string): number {
  return statSync(join(folder, file), { throwIfNoEntry: false })?.size ?? 0
}
