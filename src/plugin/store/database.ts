import { renameSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import Database from 'libsql'
import { UserError } from '../../core/user-error'
import { damage, readingWorld, writingWorld } from './faults'
import {
  DATABASE_FILE,
  LOG_FILE,
  LOG_INDEX_FILE,
  hasForeignLog,
  hasLog,
  isLogCut,
  isShorterThanItsHeaderSays,
  lacksHeader,
} from './files'
import { readThrough } from './read-through'

export type Connection = Database.Database

/** Each takes the schema up one version. Released ones never change: add to the end. */
const MIGRATIONS = [
  `CREATE TABLE documents (name TEXT PRIMARY KEY, json TEXT NOT NULL) STRICT;
   CREATE TABLE players (uuid TEXT PRIMARY KEY, name TEXT NOT NULL, json TEXT NOT NULL) STRICT;
   CREATE TABLE chunks (x INTEGER NOT NULL, z INTEGER NOT NULL, data BLOB NOT NULL, PRIMARY KEY (x, z)) STRICT;
   CREATE TABLE layout (json TEXT NOT NULL, zones BLOB NOT NULL, rules BLOB NOT NULL, ground BLOB NOT NULL) STRICT;`,
  `CREATE TABLE containers (
     x INTEGER NOT NULL, y INTEGER NOT NULL, z INTEGER NOT NULL, json TEXT NOT NULL, PRIMARY KEY (x, y, z)
   ) STRICT`,
]

export const SCHEMA_VERSION = MIGRATIONS.length

/** The file appears whole or not at all, so an empty one is always damage, and never a new world. */
export function createDatabase(folder: string, fill: (connection: Connection) => void): void {
  const draft = join(folder, `${DATABASE_FILE}.new`)
  writingWorld(folder, () => {
    rmSync(draft, { force: true })
    const connection = new Database(draft)
    migrate(connection, 0)
    fill(connection)
    connection.close()
    renameSync(draft, join(folder, DATABASE_FILE))
  })
}

/** One that is only looked at keeps its version, so that the release which saved it can still open it. */
export function openDatabase(folder: string, purpose: 'serve' | 'look'): Connection {
  const { connection, version } = readingWorld(folder, () => openChecked(folder))
  if (purpose === 'look') {
    // So far, migrations only add tables.
    for (const statements of MIGRATIONS.slice(version)) connection.exec(statements.replaceAll('CREATE', 'CREATE TEMP'))
    return connection
  }
  writingWorld(folder, () => {
    // Each commit waits for the disk, or a power cut could take back a reward that was announced.
    connection.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL')
    migrate(connection, version)
  })
  return connection
}

function openChecked(folder: string): { connection: Connection; version: number } {
  const path = join(folder, DATABASE_FILE)
  const isShort = isShorterThanItsHeaderSays(folder)
  if (lacksHeader(folder) || (isShort && !hasLog(folder))) throw damage(folder, 'it is cut short')
  if (hasForeignLog(folder)) {
    throw new UserError(`The ${LOG_FILE} in ${folder} belongs to another database. Move it away.`)
  }
  if (isLogCut(folder)) {
    const remedy = `delete ${LOG_INDEX_FILE} to go on without the latest saves, or restore a backup`
    throw damage(folder, `${LOG_FILE} is cut short`, remedy)
  }

  const connection = new Database(path, { timeout: 5000 })
  const [version] = connection.prepare('PRAGMA user_version').pluck().all() as number[]
  if (!version) throw damage(folder, 'it holds no world')
  if (version > SCHEMA_VERSION) {
    throw new UserError(
      `${path} was saved by a newer cobblesurvival (schema ${version}; this one reads up to ${SCHEMA_VERSION}). Upgrade to open it.`,
    )
  }
  const [verdict] = connection.prepare('PRAGMA quick_check(1)').pluck().all()
  if (verdict !== 'ok') throw new Error(String(verdict))
  if (isShort) readThrough(connection)
  return { connection, version }
}

function migrate(connection: Connection, from: number): void {
  MIGRATIONS.slice(from).forEach((statements, index) => {
    connection.exec(`BEGIN; ${statements}; PRAGMA user_version = ${from + index + 1}; COMMIT`)
  })
}
