import type { Connection } from './connection'
import { historyTables } from './history-schema'
import { splitIntoNamespaces } from './split-into-namespaces'

const CONTAINERS = `containers (
  x INTEGER NOT NULL, y INTEGER NOT NULL, z INTEGER NOT NULL, json TEXT NOT NULL, PRIMARY KEY (x, y, z)
) STRICT`
const WORLD_DATA = 'world_data (name TEXT PRIMARY KEY, version INTEGER NOT NULL, json TEXT NOT NULL) STRICT'
const PLAYER_DATA = `player_data (
  uuid TEXT NOT NULL, name TEXT NOT NULL, version INTEGER NOT NULL, json TEXT NOT NULL, PRIMARY KEY (uuid, name)
) STRICT`

const WORLD_ROWS = `world_rows (
  name TEXT NOT NULL, key TEXT NOT NULL, version INTEGER NOT NULL, json TEXT NOT NULL, PRIMARY KEY (name, key)
) STRICT, WITHOUT ROWID`

interface Migration {
  /** Makes the new tables in this schema, and fills them. It changes nothing that was there. */
  readonly add: (connection: Connection, schema: 'world' | 'temp') => void
  /** The rest, which a look at an old world can do without. */
  readonly finish?: string
}

/** Each takes the schema up one version. Released ones never change: add to the end. */
const MIGRATIONS: readonly Migration[] = [
  {
    add: (connection) =>
      connection.exec(`
        CREATE TABLE world.documents (name TEXT PRIMARY KEY, json TEXT NOT NULL) STRICT;
        CREATE TABLE world.players (uuid TEXT PRIMARY KEY, name TEXT NOT NULL, json TEXT NOT NULL) STRICT;
        CREATE TABLE world.chunks (x INTEGER NOT NULL, z INTEGER NOT NULL, data BLOB NOT NULL, PRIMARY KEY (x, z)) STRICT;
        CREATE TABLE world.layout (json TEXT NOT NULL, zones BLOB NOT NULL, rules BLOB NOT NULL, ground BLOB NOT NULL) STRICT`),
  },
  { add: (connection, schema) => connection.exec(`CREATE TABLE ${schema}.${CONTAINERS}`) },
  {
    add(connection, schema) {
      connection.exec(`CREATE TABLE ${schema}.${WORLD_DATA}; CREATE TABLE ${schema}.${PLAYER_DATA}`)
      connection.exec(historyTables(schema))
      connection.exec(`CREATE TABLE ${schema}.${WORLD_ROWS}`)
      splitIntoNamespaces(connection)
    },
    finish: `
      DELETE FROM documents WHERE name IN ('state', 'access');
      ALTER TABLE world.players DROP COLUMN json;
      CREATE INDEX world.players_by_name ON players (name COLLATE NOCASE);
      -- Only a checked account has a UUID of version 4.
      INSERT INTO documents SELECT 'setup', '{"checksAccounts":true}' FROM players WHERE substr(uuid, 15, 1) = '4' LIMIT 1`,
  },
]

export const SCHEMA_VERSION = MIGRATIONS.length

/** Each step commits whole or not at all. */
export function migrate(connection: Connection, from: number): void {
  MIGRATIONS.slice(from).forEach(({ add, finish = '' }, index) => {
    connection.exec('BEGIN')
    add(connection, 'world')
    connection.exec(`${finish}; PRAGMA world.user_version = ${from + index + 1}; COMMIT`)
  })
}

/** Makes an old world read as a new one through this connection, and leaves its file as it is. */
export function migrateInMemory(connection: Connection, from: number): void {
  for (const { add } of MIGRATIONS.slice(from)) add(connection, 'temp')
}
