import { createHash } from 'node:crypto'
import { copyFileSync, cpSync, readFileSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import Database from 'libsql'
import { connect, withConnection } from '../../src/plugin/store/connection'
import { scratchFolder } from './folders'

/** Each file there is a world as a release saved it, cut down to a chunk or two. They never change. */
export const OLD_WORLDS = join(__dirname, '../plugin/store/worlds')
/** The operator of each. */
export const ADA = 'c1fc4352-1f35-3a62-8dff-272e3ff117d1'

export function oldWorld(schema, folder = scratchFolder()) {
  copyFileSync(join(OLD_WORLDS, `schema-${schema}.db`), join(folder, 'world.db'))
  return folder
}

/** Of a world that is open, this is what a crash would leave. */
export function copyOf(folder) {
  const copy = scratchFolder()
  cpSync(folder, copy, { recursive: true })
  return copy
}

/** A hash of each file that holds any play. */
export function bytesOf(folder) {
  const files = readdirSync(folder)
    .filter((name) => name.startsWith('world.db'))
    .flatMap((name) => {
      const bytes = readFileSync(join(folder, name))
      const holdsPlay = name === 'world.db' || (name === 'world.db-wal' && bytes.length > 0)
      return holdsPlay ? [[name, createHash('sha1').update(bytes).digest('hex')]] : []
    })
  return Object.fromEntries(files)
}

/** Reads a copy, so that the world itself stays as it is. */
export const query = (folder, sql) =>
  withConnection(connect(join(copyOf(folder), 'world.db')), (database) => database.prepare(sql).pluck().all())

/** A copy of a world, changed by hand. */
export function editedCopyOf(folder, sql) {
  const draft = copyOf(folder)
  const database = new Database(join(draft, 'world.db'))
  database.exec(`${sql}; PRAGMA wal_checkpoint(TRUNCATE)`)
  database.close()
  return copyOf(draft)
}
