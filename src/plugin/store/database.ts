import { renameSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { UserError } from '../../core/user-error'
import { type Connection, connect, disconnect, orDisconnect, withConnection } from './connection'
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

const CONTAINERS = `containers (
  x INTEGER NOT NULL, y INTEGER NOT NULL, z INTEGER NOT NULL, json TEXT NOT NULL, PRIMARY KEY (x, y, z)
) STRICT`

/** Each takes the schema up one version. Released ones never change: add to the end. */
const MIGRATIONS = [
  `CREATE TABLE world.documents (name TEXT PRIMARY KEY, json TEXT NOT NULL) STRICT;
   CREATE TABLE world.players (uuid TEXT PRIMARY KEY, name TEXT NOT NULL, json TEXT NOT NULL) STRICT;
   CREATE TABLE world.chunks (x INTEGER NOT NULL, z INTEGER NOT NULL, data BLOB NOT NULL, PRIMARY KEY (x, z)) STRICT;
   CREATE TABLE world.layout (json TEXT NOT NULL, zones BLOB NOT NULL, rules BLOB NOT NULL, ground BLOB NOT NULL) STRICT;`,
  `CREATE TABLE world.${CONTAINERS}`,
  `CREATE INDEX world.players_by_name ON players (name COLLATE NOCASE);
   -- Only a checked account has a UUID of version 4.
   INSERT INTO documents SELECT 'setup', '{"checksAccounts":true}' FROM players WHERE substr(uuid, 15, 1) = '4' LIMIT 1;
   -- Content without bounds could leave numbers that JSON saved as null.
   UPDATE players SET json = replace(replace(json, '"health":null', '"health":1'), '"temperature":null', '"temperature":0');
   -- Schema 1 did not record who beat a guardian, but in a world of one player that is plain.
   UPDATE documents SET json = json_insert(json, '$.guardiansBeaten', json_array(json_array(
     (SELECT uuid FROM players),
     json((SELECT json_group_array(value ->> 0) FROM json_each(documents.json, '$.guardianReturns')))
   ))) WHERE name = 'state' AND iif(json_valid(json), json_array_length(json, '$.guardianReturns'), 0) > 0
     AND (SELECT count(*) FROM players) = 1`,
]

export const SCHEMA_VERSION = MIGRATIONS.length

/** The file appears whole or not at all, so an empty one is always damage, and never a new world. */
export function createDatabase(folder: string, fill: (connection: Connection) => void): void {
  const draft = join(folder, `${DATABASE_FILE}.new`)
  writingWorld(folder, () => {
    rmSync(draft, { force: true })
    withConnection(connect(draft, 'rwc'), (connection) => {
      migrate(connection, 0)
      fill(connection)
    })
    renameSync(draft, join(folder, DATABASE_FILE))
  })
}

/** One that is only looked at keeps its version, so that the release which saved it can still open it. */
export function openDatabase(folder: string, purpose: 'serve' | 'look'): Connection {
  const isShort = readingWorld(folder, () => isShorterThanItsHeaderSays(folder))
  const look = readingWorld(folder, () => openUnharmed(folder, isShort))
  const version = orDisconnect(look, () => readingWorld(folder, () => checkedVersion(folder, look, isShort)))
  if (purpose === 'look') {
    if (version < 2) look.exec(`CREATE TEMP TABLE ${CONTAINERS}`)
    return look
  }
  disconnect(look)
  return writingWorld(folder, () => {
    const connection = connect(join(folder, DATABASE_FILE))
    orDisconnect(connection, () => {
      // Each commit waits for the disk, or a power cut could take back a reward that was announced.
      connection.exec('PRAGMA world.journal_mode = WAL; PRAGMA world.synchronous = FULL')
      migrate(connection, version)
    })
    return connection
  })
}

/** Refuses files that SQLite would harm by opening them. */
function openUnharmed(folder: string, isShort: boolean): Connection {
  if (lacksHeader(folder) || (isShort && !hasLog(folder))) throw damage(folder, 'it is cut short')
  if (hasForeignLog(folder)) {
    throw new UserError(`The ${LOG_FILE} in ${folder} belongs to another database. Move it away.`)
  }
  if (isLogCut(folder)) {
    const remedy = `delete ${LOG_INDEX_FILE} to go on without the latest saves, or restore a backup`
    throw damage(folder, `${LOG_FILE} is cut short`, remedy)
  }

  // On closing, a connection that may write would move the log into a database that may be damaged.
  return connect(join(folder, DATABASE_FILE), hasLog(folder) ? 'ro' : 'rw')
}

function checkedVersion(folder: string, connection: Connection, isShort: boolean): number {
  const [version] = connection.prepare('PRAGMA world.user_version').pluck().all() as number[]
  if (!version) throw damage(folder, 'it holds no world')
  if (version > SCHEMA_VERSION) {
    throw new UserError(
      `${join(folder, DATABASE_FILE)} was saved by a newer cobblesurvival (schema ${version}; this one reads up to ${SCHEMA_VERSION}). Upgrade to open it.`,
    )
  }
  const [verdict] = connection.prepare('PRAGMA world.quick_check(1)').pluck().all()
  if (verdict !== 'ok') throw new Error(String(verdict))
  if (isShort) readThrough(connection)
  return version
}

function migrate(connection: Connection, from: number): void {
  MIGRATIONS.slice(from).forEach((statements, index) => {
    connection.exec(`BEGIN; ${statements}; PRAGMA world.user_version = ${from + index + 1}; COMMIT`)
  })
}
