import { copyFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { readRange } from '../../core/file-range'
import { UserError } from '../../core/user-error'
import { LAND_FILE, LandFile } from '../../world/imported/land-file'
import { connect, withConnection } from './connection'
import { openDatabase } from './database'
import { readingWorld, writingWorld } from './faults'
import { DATABASE_FILE } from './files'
import { readThrough } from './read-through'

export interface Snapshot {
  /** The database comes last, since it is what makes a folder a world. */
  readonly files: readonly string[]
  readonly players: number
  readonly chunks: number
}

const BYTES_AT_ONCE = 2 ** 20
const IMPORTED_ORIGIN = "SELECT 1 FROM documents WHERE name = 'origin' AND json -> 'imported' IS NOT NULL"

/**
 * Copies a world as of one commit, even while it is served, and reads the whole copy back. Neither is migrated, so the
 * release that saved the world can open its snapshot.
 */
export function takeSnapshot(folder: string, target: string): Snapshot {
  const copyPath = join(target, DATABASE_FILE)
  withConnection(openDatabase(folder, 'look'), (source) =>
    writingWorld(folder, () => source.prepare('VACUUM world INTO ?').run([copyPath]), 'Cannot write the backup'),
  )
  const { isImported, ...counts } = withConnection(connect(copyPath), (copy) => ({
    ...readingWorld(folder, () => readThrough(copy)),
    isImported: copy.prepare(IMPORTED_ORIGIN).all().length > 0,
  }))
  if (!isImported) return { files: [DATABASE_FILE], ...counts }
  copyLand(join(folder, LAND_FILE), join(target, LAND_FILE))
  return { files: [LAND_FILE, DATABASE_FILE], ...counts }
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
