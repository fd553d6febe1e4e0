import { isChecked } from '../../commands/access'
import type { Account } from '../../engine/accounts'
import type { StoredData, StoredRecord } from '../../engine/saving/saved-record'
import type { StoredRow } from '../../engine/saving/saved-table'
import type { DataChanges } from '../../engine/saving/saves'
import type { Connection } from './connection'

type Row = { name: string } & StoredData

/** The tables that hold who has played, and the saved data of each player and of the world. */
export class DataTables {
  private readonly prepared = new Map<string, ReturnType<Connection['prepare']>>()

  constructor(private readonly connection: Connection) {}

  loadWorldData(): StoredRecord {
    return recordOf(this.statement('SELECT * FROM world_data').all([]) as Row[])
  }

  loadPlayerData(uuid: string): StoredRecord {
    return recordOf(this.statement('SELECT * FROM player_data WHERE uuid = ?').all([uuid]) as Row[])
  }

  loadTable(name: string): StoredRow[] {
    return this.statement('SELECT key, version, json FROM world_rows WHERE name = ?').all([name]) as StoredRow[]
  }

  listPlayers(): Account[] {
    return this.statement('SELECT uuid, name FROM players').all([]) as Account[]
  }

  hasPlayer(uuid: string): boolean {
    return this.statement('SELECT 1 FROM players WHERE uuid = ?').all([uuid]).length > 0
  }

  /** Of those who last played under this name, in any letter case. Whoever played longest comes first. */
  uuidsNamed(name: string): string[] {
    const rows = this.statement(
      `SELECT p.uuid FROM players AS p LEFT JOIN player_data AS d ON d.uuid = p.uuid AND d.name = 'player'
       WHERE p.name = ? COLLATE NOCASE ORDER BY iif(json_valid(d.json), d.json ->> 'playtime', 0) DESC, p.rowid`,
    ).all([name]) as { uuid: string }[]
    return rows.map(({ uuid }) => uuid)
  }

  nameOf(uuid: string): string | undefined {
    const rows = this.statement("SELECT name FROM players WHERE uuid = ? AND name <> ''").all([uuid])
    return (rows as { name: string }[])[0]?.name
  }

  /** Call it inside a transaction. Unlike REPLACE, these updates write only the pages whose bytes differ. */
  write({ uuidChanges, logins, replacements, world, rows, players }: DataChanges): void {
    const run = (sql: string, ...values: unknown[]) => this.statement(sql).run(values)
    for (const { from, to } of uuidChanges) {
      run('UPDATE players SET uuid = ?2 WHERE uuid = ?1', from, to)
      run('UPDATE OR REPLACE player_data SET uuid = ?2 WHERE uuid = ?1', from, to)
    }
    for (const { uuid, name } of logins) {
      // A checked account's name can change hands, and then no longer leads to its last owner.
      if (isChecked(uuid))
        run(
          "UPDATE players SET name = '' WHERE name = ?1 COLLATE NOCASE AND uuid <> ?2 AND substr(uuid, 15, 1) <> '3'",
          name,
          uuid,
        )
      run('INSERT INTO players VALUES (?1, ?2) ON CONFLICT DO UPDATE SET name = ?2', uuid, name)
    }
    for (const [name, { version, json }] of world)
      run(
        'INSERT INTO world_data VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET version = ?2, json = ?3',
        name,
        version,
        json,
      )
    for (const { table, key, data } of rows) {
      if (data) run('REPLACE INTO world_rows VALUES (?, ?, ?, ?)', table, key, data.version, data.json)
      else run('DELETE FROM world_rows WHERE name = ? AND key = ?', table, key)
    }
    const putPlayer = (uuid: string, record: StoredRecord) => {
      for (const [name, { version, json }] of record)
        run(
          'INSERT INTO player_data VALUES (?1, ?2, ?3, ?4) ON CONFLICT DO UPDATE SET version = ?3, json = ?4',
          uuid,
          name,
          version,
          json,
        )
    }
    for (const { uuid, data, gone } of replacements) {
      for (const name of gone) run('DELETE FROM player_data WHERE uuid = ? AND name = ?', uuid, name)
      putPlayer(uuid, data)
    }
    for (const [uuid, record] of players) putPlayer(uuid, record)
  }

  /** Prepared on first use, since an old world that is only looked at cannot take the writes. */
  private statement(sql: string): ReturnType<Connection['prepare']> {
    if (!this.prepared.has(sql)) this.prepared.set(sql, this.connection.prepare(sql))
    return this.prepared.get(sql)!
  }
}

const recordOf = (rows: Row[]): StoredRecord =>
  new Map(rows.map(({ name, version, json }) => [name, { version, json }]))
