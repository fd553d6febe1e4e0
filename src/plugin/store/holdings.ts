import type { Connection } from './connection'

/** The items and creatures that one player or container has, by their ids in the content. */
export interface Holding {
  readonly holder: 'players' | 'containers'
  readonly id: string
  readonly items: readonly string[]
  readonly lines: readonly string[]
}

const ROWS_AT_ONCE = 100
const SOURCES = {
  players: {
    table: 'player_data',
    id: 'uuid',
    where: "name IN ('inventory', 'ender_chest', 'mail', 'trainer', 'box')",
  },
  containers: { table: 'containers', id: "'' || rowid", where: 'TRUE' },
}

/** Reads a few rows at a time. One that is damaged is left for its own load to report. */
export function* holdingsIn(connection: Connection, holder: Holding['holder']): Generator<Holding[]> {
  const valuesOf = (...keys: string[]) =>
    `(SELECT json_group_array(DISTINCT atom) FROM json_tree(held.json) WHERE key IN ('${keys.join("', '")}'))`
  const { table, id, where } = SOURCES[holder]
  const page = connection.prepare(
    `SELECT rowid, ${id} AS id, ${valuesOf('item', 'held')} AS items, ${valuesOf('line')} AS lines
     FROM ${table} AS held WHERE rowid > ? AND ${where} AND json_valid(json) ORDER BY rowid LIMIT ${ROWS_AT_ONCE}`,
  )
  const idsIn = (json: string) => JSON.parse(json) as string[]
  for (let last = 0; ;) {
    const rows = page.all([last]) as { rowid: number; id: string; items: string; lines: string }[]
    yield rows.map(({ id, items, lines }) => ({ holder, id, items: idsIn(items), lines: idsIn(lines) }))
    if (rows.length < ROWS_AT_ONCE) return
    last = rows.at(-1)!.rowid
  }
}
