import Database from 'libsql'
import BackgroundDatabase from 'libsql/promise'

export type Connection = Database.Database

export const BUSY_TIMEOUT_MS = 5000
/** On macOS a plain sync leaves the data in the drive's cache. */
const SYNC_FULLY = 'PRAGMA fullfsync = ON'

/** It has no quote, so it can stand in SQL. */
const uriOf = (path: string, mode: string) => `file:${encodeURIComponent(path).replaceAll("'", '%27')}?mode=${mode}`

/**
 * Opens a file as the schema `world`, which pragmas and new tables must name. libsql keeps a connection's own file open
 * after `close` for as long as any statement lives, and Windows cannot rename or delete an open file. So the file is
 * attached to an empty database, and can be detached at will.
 */
export function connect(path: string, mode: 'ro' | 'rw' | 'rwc' = 'rw'): Connection {
  const connection = new Database(':memory:', { timeout: BUSY_TIMEOUT_MS })
  connection.prepare('ATTACH ? AS world').run([uriOf(path, mode)])
  connection.exec(SYNC_FULLY)
  return connection
}

/** Opens the file, runs the SQL and lets go, all on a thread of libsql's that needs nothing more from this one. */
export async function execInBackground(path: string, sql: string): Promise<void> {
  const connection = new BackgroundDatabase(':memory:', { timeout: BUSY_TIMEOUT_MS })
  try {
    await connection.exec(`ATTACH '${uriOf(path, 'rw')}' AS world; ${SYNC_FULLY}; ${sql}; DETACH world`)
  } finally {
    connection.close()
  }
}

export function disconnect(connection: Connection): void {
  if (connection.inTransaction) connection.exec('ROLLBACK')
  connection.exec('DETACH world')
  connection.close()
}

/** Lets go of the file however the work ends. */
export function withConnection<T>(connection: Connection, work: (connection: Connection) => T): T {
  try {
    return work(connection)
  } finally {
    disconnect(connection)
  }
}

/** Lets go of the file if the work throws. */
export function orDisconnect<T>(connection: Connection, work: () => T): T {
  try {
    return work()
  } catch (error) {
    disconnect(connection)
    throw error
  }
}
