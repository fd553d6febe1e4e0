import { renameSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { UserError } from '../../core/user-error'
import { connect, type Connection, disconnect, orDisconnect, withConnection } from './connection'
import { damage, readingWorld, writingWorld } from './faults'
import {
  DATABASE_FILE,
  hasForeignLog,
  hasLog,
  isLogCut,
  isLogLost,
  isShorterThanItsHeaderSays,
  lacksHeader,
  LOG_FILE,
  LOG_MARK_FILE,
} from './files'
import { migrate, migrateInMemory, SCHEMA_VERSION } from './migrations'
import { readThrough } from './read-through'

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
    orDisconnect(look, () => readingWorld(folder, () => migrateInMemory(look, version)))
    return look
  }
  disconnect(look)
  return writingWorld(folder, () => {
    const connection = connect(join(folder, DATABASE_FILE))
    orDisconnect(connection, () => {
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
  if (isLogCut(folder) || isLogLost(folder)) {
    const remedy = `delete ${LOG_MARK_FILE} to go on without the latest saves, or restore a backup`
    throw damage(folder, `${LOG_FILE} is cut short or missing`, remedy)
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
