import { decodeColumn } from '../../world/chunks/column-codec'
import type { Connection } from './connection'

const CHUNKS_AT_ONCE = 64

/** Reads every player, document and chunk, and throws at the first that is damaged. It takes a while. */
export function readThrough(connection: Connection): { players: number; chunks: number } {
  const column = (query: string) => connection.prepare(query).pluck().all()
  const [verdict] = column('PRAGMA world.integrity_check(1)')
  if (verdict !== 'ok') throw new Error(String(verdict))
  // Which tables hold JSON differs from one schema to the next.
  const tables = column(
    "SELECT t.name FROM world.sqlite_schema AS t, pragma_table_info(t.name, 'world') AS c WHERE t.type = 'table' AND c.name = 'json'",
  ) as string[]
  for (const table of tables) for (const json of column(`SELECT json FROM world."${table}"`)) JSON.parse(json as string)
  const [players] = column('SELECT count(*) FROM players') as [number]

  const page = connection.prepare(
    `SELECT rowid, data FROM chunks WHERE rowid > ? ORDER BY rowid LIMIT ${CHUNKS_AT_ONCE}`,
  )
  let chunks = 0
  for (let last = 0, isDone = false; !isDone;) {
    const rows = page.all([last]) as { rowid: number; data: ArrayBuffer }[]
    for (const { data } of rows) decodeColumn(new Uint8Array(data))
    chunks += rows.length
    last = rows.at(-1)?.rowid ?? last
    isDone = rows.length < CHUNKS_AT_ONCE
  }
  return { players, chunks }
}
