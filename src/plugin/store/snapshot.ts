import { copyFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import Database from 'libsql'
import { readRange } from '../../core/file-range'
import { UserError } from '../../core/user-error'
import { decodeColumn } from '../../world/chunks/column-codec'
import { LAND_FILE, LandFile } from '../../world/imported/land-file'
import { type Connection, DATABASE_FILE, readingWorld } from './database'

export interface Snapshot {
  /** The database comes last, since it is what makes a folder a world. */
  readonly files: readonly string[]
  readonly players: number
  readonly chunks: number
}

const CHUNKS_AT_ONCE = 64
const BYTES_AT_ONCE = 2 ** 20

/**
 * Copies a world as of one commit, even while it is served, and reads the whole copy back. Neither is migrated, so the
 * release that saved the world can open its snapshot.
 */
export function takeSnapshot(folder: string, target: string): Snapshot {
  const copyPath = join(target, DATABASE_FILE)
  const source = readingWorld(folder, () => new Database(join(folder, DATABASE_FILE), { timeout: 5000 }))
  try {
    source.prepare('VACUUM INTO ?').run([copyPath])
  } catch (error) {
    throw new UserError(`Cannot copy ${join(folder, DATABASE_FILE)}: ${(error as Error).message}`)
  } finally {
    source.close()
  }

  const copy = new Database(copyPath)
  const { isImported, ...counts } = readingWorld(folder, () => verifyDatabase(copy))
  copy.close()
  if (!isImported) return { files: [DATABASE_FILE], ...counts }
  copyLand(join(folder, LAND_FILE), join(target, LAND_FILE))
  return { files: [LAND_FILE, DATABASE_FILE], ...counts }
}

function verifyDatabase(copy: Connection) {
  const column = (query: string) => copy.prepare(query).pluck().all()
  const [verdict] = column('PRAGMA integrity_check(1)')
  if (verdict !== 'ok') throw new Error(String(verdict))
  const players = column('SELECT json FROM players')
  for (const json of [...players, ...column('SELECT json FROM documents')]) JSON.parse(json as string)

  const page = copy.prepare(`SELECT rowid, data FROM chunks WHERE rowid > ? ORDER BY rowid LIMIT ${CHUNKS_AT_ONCE}`)
  let chunks = 0
  for (let last = 0, isDone = false; !isDone;) {
    const rows = page.all([last]) as { rowid: number; data: ArrayBuffer }[]
    for (const { data } of rows) decodeColumn(new Uint8Array(data))
    chunks += rows.length
    last = rows.at(-1)?.rowid ?? last
    isDone = rows.length < CHUNKS_AT_ONCE
  }
  const imports = column("SELECT 1 FROM documents WHERE name = 'origin' AND json -> 'imported' IS NOT NULL")
  return { players: players.length, chunks, isImported: imports.length > 0 }
}

/** The original is the one that is read through, so that damage is reported under its name. */
function copyLand(from: string, to: string): void {
  const land = new LandFile(from)
  for (const { x, z } of land.chunks) {
    land.outlineAt(x, z)
    land.chunkAt(x, z)
  }
  copyFileSync(from, to)
  for (let at = 0; at <= statSync(from).size; at += BYTES_AT_ONCE) {
    if (!readRange(from, at, BYTES_AT_ONCE).equals(readRange(to, at, BYTES_AT_ONCE))) {
      throw new UserError(`The copy of ${from} differs from it. Check the disk that it was written to.`)
    }
  }
}
