import { existsSync, mkdirSync, readdirSync, renameSync, rmSync, statSync } from 'node:fs'
import { join, resolve } from 'node:path'
import Database from 'libsql'
import { SHIPPED_CONTENT } from '../../content/content'
import { UserError } from '../../core/user-error'

export type Connection = Database.Database

export const DATABASE_FILE = 'world.db'
const LOCK_FILE = 'server.lock'

/** How the name of a folder starts while an import or a backup fills it. */
export const DRAFT = '.unfinished-'
export const isDraft = (name: string): boolean => name.startsWith(DRAFT)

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

export function hasDatabase(folder: string): boolean {
  return existsSync(join(folder, DATABASE_FILE))
}

export function requireDatabase(folder: string): void {
  if (!hasDatabase(folder)) throw new UserError(`There is no cobblesurvival world in ${folder}`)
}

/** Takes a world folder for this process alone. Returns what lets it go, as the end of the process also does. */
export function claimFolder(folder: string): () => void {
  if (['level.dat', 'region'].some((name) => existsSync(join(folder, name)))) {
    throw new UserError(
      `${folder} holds a vanilla Minecraft world, which was left untouched. Choose another folder, or \`import\` it.`,
    )
  }
  if (
    existsSync(folder) &&
    !hasDatabase(folder) &&
    statSync(folder).isDirectory() &&
    readdirSync(folder).some(isDraft)
  ) {
    throw new UserError(
      `${folder} holds only an import or a backup that was cut short. Make it again, or empty the folder.`,
    )
  }
  if (resolve(folder) === SHIPPED_CONTENT) {
    throw new UserError(`${folder} holds the game's content, and is no place for saves. Choose another folder.`)
  }
  let lock: Connection
  try {
    mkdirSync(folder, { recursive: true })
    lock = new Database(join(folder, LOCK_FILE), { timeout: 0 })
    lock.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE')
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException
    throw new UserError(
      code === 'SQLITE_BUSY' ? `Another server is running on ${folder}` : `Cannot save to ${folder}: ${message}`,
    )
  }
  return () => {
    lock.exec('ROLLBACK')
    lock.close()
  }
}

/** The file appears whole or not at all, so an empty one is always damage, and never a new world. */
export function createDatabase(folder: string, fill: (connection: Connection) => void): void {
  const draft = join(folder, `${DATABASE_FILE}.new`)
  rmSync(draft, { force: true })
  const connection = new Database(draft)
  migrate(connection, 0)
  fill(connection)
  connection.close()
  renameSync(draft, join(folder, DATABASE_FILE))
}

/** One that is only looked at keeps its version, so that the release which saved it can still open it. */
export function openDatabase(folder: string, purpose: 'serve' | 'look'): Connection {
  const path = join(folder, DATABASE_FILE)
  const { connection, version } = readingWorld(folder, () => {
    const opened = new Database(path, { timeout: 5000 })
    const [verdict] = opened.prepare('PRAGMA quick_check(1)').pluck().all()
    const [stored] = opened.prepare('PRAGMA user_version').pluck().all() as number[]
    if (verdict !== 'ok') throw new Error(String(verdict))
    if (!stored) throw new Error('it holds no world')
    return { connection: opened, version: stored }
  })
  if (version > MIGRATIONS.length) {
    throw new UserError(
      `${path} was saved by a newer cobblesurvival (schema ${version}; this one reads up to ${MIGRATIONS.length}). Upgrade to open it.`,
    )
  }
  if (purpose === 'look') {
    // So far, migrations only add tables.
    for (const statements of MIGRATIONS.slice(version)) connection.exec(statements.replaceAll('CREATE', 'CREATE TEMP'))
  } else {
    connection.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL')
    migrate(connection, version)
  }
  return connection
}

/** Reports whatever goes wrong in `read` as damage to the world. */
export function readingWorld<T>(folder: string, read: () => T): T {
  try {
    return read()
  } catch (error) {
    const cause = (error as Error).message.replace(/\s+/g, ' ')
    throw new UserError(`${join(folder, DATABASE_FILE)} is damaged (${cause}). Nothing was reset: restore a backup.`)
  }
}

function migrate(connection: Connection, from: number): void {
  MIGRATIONS.slice(from).forEach((statements, index) => {
    connection.exec(`BEGIN; ${statements}; PRAGMA user_version = ${from + index + 1}; COMMIT`)
  })
}
