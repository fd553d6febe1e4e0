import Database from 'libsql'

export type Connection = Database.Database

const BUSY_TIMEOUT_MS = 5000

/**
 * Opens a file as the schema `world`, which pragmas and new tables must name. libsql keeps a connection's own file open
 * after `close` for as long as any statement lives, and Windows cannot rename or delete an open file. So the file is
 * attached to an empty database, and can be detached at will.
 */
export function connect(path: string, mode: 'ro' | 'rw' | 'rwc' = 'rw'): Connection {
  const connection = new Database(':memory:', { timeout: BUSY_TIMEOUT_MS })
  connection.prepare('ATTACH ? AS world').run([`file:${encodeURIComponent(path)}?mode=${mode}`])
  // On macOS a plain sync leaves the data in the drive's cache.
  connection.exec('PRAGMA fullfsync = ON')
  return connection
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
