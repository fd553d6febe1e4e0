import { join } from 'node:path'
import { ACCESS_DATA } from '../../commands/access'
import { type DataFormat, type StoredData, readData } from '../../engine/saving/saved-record'
import type { StoredRow } from '../../engine/saving/saved-table'
import type { DataChanges } from '../../engine/saving/saves'
import { ACCESS_CHANGES } from '../network/shared-access'
import { MEMBERSHIP } from '../network/membership'
import { type Connection, connect, withConnection } from '../store/connection'
import { DataTables } from '../store/data-tables'
import { openDatabase } from '../store/database'
import { writingWorld } from '../store/faults'
import { DATABASE_FILE } from '../store/files'
import { migrateInMemory } from '../store/migrations'
import { hasDatabase } from '../store/world-folder'

/**
 * Writes today's bans, roles and whitelist into a copy of a backup, and how the world is served: a restore must not
 * switch off the checking of accounts. Returns why the lists could not be kept, if they could not.
 */
export function carryOver(world: string, copy: string, forNetwork?: DataChanges): string | undefined {
  const lists = attempt(world, readLists)
  const setup = attempt(world, readSetup)
  const membership = attempt(world, readMembership)
  const changes = attempt(world, readChanges)
  withConnection(openDatabase(copy, 'serve'), (connection) =>
    writingWorld(copy, () => {
      if (forNetwork) {
        connection.exec('BEGIN')
        new DataTables(connection).write(forNetwork)
        connection.exec('COMMIT')
      }
      for (const [name, data] of lists instanceof Error ? [] : lists) {
        connection.prepare('DELETE FROM world_data WHERE name = ?').run([name])
        if (data) connection.prepare('INSERT INTO world_data VALUES (?, ?, ?)').run([name, data.version, data.json])
      }
      // Without these, all that differs from the backup would be sent to a network as new.
      if (!(lists instanceof Error || changes instanceof Error)) {
        connection.prepare('DELETE FROM world_rows WHERE name = ?').run([ACCESS_CHANGES.name])
        const insert = connection.prepare('INSERT INTO world_rows VALUES (?, ?, ?, ?)')
        for (const { key, version, json } of changes) insert.run([ACCESS_CHANGES.name, key, version, json])
      }
      if (typeof setup === 'string') connection.prepare("REPLACE INTO documents VALUES ('setup', ?)").run([setup])
      // From before it joined a network, the world would otherwise hand in its players a second time.
      if (membership && !(membership instanceof Error) && !isMember(readMembership(connection))) {
        const { version, json } = membership
        connection.prepare('REPLACE INTO world_data VALUES (?, ?, ?)').run([MEMBERSHIP.name, version, json])
      }
      // Leaves it in one file, like any backup.
      connection.exec('PRAGMA world.journal_mode = DELETE')
    }),
  )
  return lists instanceof Error ? lists.message : undefined
}

/** With none of the usual checks, since damage elsewhere in the file need not cost the lists. */
function attempt<T>(world: string, read: (connection: Connection) => T): T | Error {
  if (!hasDatabase(world)) return new Error(`there was no world in ${world}`)
  try {
    return withConnection(connect(join(world, DATABASE_FILE), 'ro'), read)
  } catch (error) {
    return new Error(`${join(world, DATABASE_FILE)} could not be read (${(error as Error).message})`)
  }
}

/** A namespace that is absent has its first value, which must replace the backup's too. */
function readLists(connection: Connection): [string, StoredData | undefined][] {
  const [version] = connection.prepare('PRAGMA world.user_version').pluck().all() as number[]
  if (!version) throw new Error('it holds no world')
  migrateInMemory(connection, version)
  const stored = new DataTables(connection).loadWorldData()
  return ACCESS_DATA.map((format: DataFormat<unknown>) => {
    const data = stored.get(format.name)
    if (data) readData(format, data.version, () => JSON.parse(data.json), 'the world')
    return [format.name, data]
  })
}

function readChanges(connection: Connection): StoredRow[] {
  const rows = new DataTables(connection).loadTable(ACCESS_CHANGES.name)
  for (const { version, json } of rows) readData(ACCESS_CHANGES, version, () => JSON.parse(json), 'the world')
  return rows
}

function readMembership(connection: Connection): StoredData | undefined {
  const stored = new DataTables(connection).loadWorldData().get(MEMBERSHIP.name)
  // Throws if it is damaged.
  isMember(stored)
  return stored
}

const isMember = (stored: StoredData | undefined): boolean =>
  stored !== undefined &&
  readData(MEMBERSHIP, stored.version, () => JSON.parse(stored.json), 'the world').current !== undefined

function readSetup(connection: Connection): string | undefined {
  const query = "SELECT json FROM documents WHERE name = 'setup' AND json_valid(json)"
  return (connection.prepare(query).pluck().all() as string[])[0]
}
