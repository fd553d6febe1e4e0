import { remembered } from '../../core/collections'
import type { Point } from '../../core/geometry'
import { type Counts, isNone } from '../../game/history/counts'
import { depositsByPlayer, type SavedDeposits } from '../../game/history/deposits'
import { CELL_BITS, type Detail, type Entry, type Filter, stands } from '../../game/history/entry'
import type { HistoryChanges, HistoryStore } from '../../game/history/history-store'
import { tilesIn } from '../../world/dungeon/tiles'
import type { Connection } from './connection'
import { readingWorld } from './faults'

const nameOf = (column: string) => `(SELECT name FROM history_names WHERE id = history.${column})`
const newest = (where: string) => `SELECT id FROM history WHERE ${where} AND id < ?1 ORDER BY id DESC LIMIT ?2`

/** Every statement that reads or changes entries that are there. Each must go by an index. */
export const HISTORY_QUERIES = {
  lastId: 'SELECT coalesce(max(id), 0) FROM history',
  // One JSON text crosses into JavaScript far faster than many rows.
  entries: `SELECT json_group_array(json_array(
      history.id, time, x, y, z, ${['actor', 'action', 'old', 'new', 'owner'].map(nameOf).join()},
      was_spent, json(items), json(settled), is_undone, undoes, json(detail)))
    FROM json_each(?) AS wanted CROSS JOIN history ON history.id = wanted.value`,
  byActor: newest('actor = (SELECT id FROM history_names WHERE name = ?3)'),
  byBlock: newest('x = ?3 AND y = ?4 AND z = ?5 AND stands = ?6'),
  byCell: newest(`x >> ${CELL_BITS} = ?3 AND z >> ${CELL_BITS} = ?4`),
  standingSince:
    'SELECT id FROM history WHERE x = ?3 AND y = ?4 AND z = ?5 AND stands = 1 AND id > ?1 ORDER BY id LIMIT ?2',
  update: 'UPDATE history SET settled = ?2, is_undone = ?3, stands = ?4 WHERE id = ?1',
  prune: `DELETE FROM history WHERE id < (SELECT min((SELECT min(id) FROM history) + ?3, (SELECT max(id) FROM history)))
    AND (time < ?1 OR +id <= ?2)`,
}

type Text = string | null
type Place = [id: number, time: number, x: number, y: number, z: number]
type Names = [actor: Text, action: string, old: Text, next: Text, owner: Text]
type Rest = [wasSpent: number, items: Counts | null, settled: Counts | null, isUndone: number, undoes: number | null]

/** The tables that hold who changed each block and container. */
export class HistoryTables implements HistoryStore {
  private readonly prepared = new Map<string, ReturnType<Connection['prepare']>>()

  constructor(
    private readonly folder: string,
    private readonly connection: Connection,
  ) {}

  lastId(): number {
    return this.column<number>(HISTORY_QUERIES.lastId)[0]!
  }

  entry(id: number): Entry | undefined {
    return this.entries([id])[0]
  }

  find(filter: Filter, before: number, limit: number): Entry[] {
    const ids = rangesOf(filter).flatMap(([sql, ...values]) => this.column<number>(sql, before, limit, ...values))
    return this.entries(ids.sort((a, b) => b - a).slice(0, limit)).sort((a, b) => b.id - a.id)
  }

  standingSince({ x, y, z }: Point, id: number, limit: number): number[] {
    return this.column(HISTORY_QUERIES.standingSince, id, limit, x, y, z)
  }

  spentBlocks(): Point[] {
    return this.parsed<Point>("SELECT json_group_array(json_object('x', x, 'y', y, 'z', z)) FROM spent_blocks")
  }

  deposits(): SavedDeposits[] {
    return readingWorld(this.folder, () => {
      const rows = this.statement('SELECT * FROM deposits ORDER BY time').all([]) as (Point & {
        time: number
        json: string
      })[]
      return rows.map(({ time, json, ...at }) => ({ at, time, byPlayer: depositsByPlayer.parse(JSON.parse(json)) }))
    })
  }

  /** Call it inside a transaction. */
  write({ uuidChanges, added, updated, pruning, spent, deposits }: HistoryChanges): void {
    const run = (sql: string, ...values: unknown[]) => this.statement(sql).run(values)
    for (const { from, to } of uuidChanges)
      run('UPDATE OR IGNORE history_names SET name = ?2 WHERE name = ?1', from, to)
    this.insert(added)
    for (const entry of updated)
      run(HISTORY_QUERIES.update, entry.id, jsonOf(entry.settled), Number(entry.isUndone), Number(stands(entry)))
    if (pruning) run(HISTORY_QUERIES.prune, pruning.time, pruning.id, pruning.limit)
    for (const { at, isSpent } of spent) {
      if (isSpent) run('REPLACE INTO spent_blocks VALUES (?, ?, ?)', at.x, at.y, at.z)
      else run('DELETE FROM spent_blocks WHERE x = ? AND y = ? AND z = ?', at.x, at.y, at.z)
    }
    for (const { at, time, byPlayer } of deposits) {
      if (Object.keys(byPlayer).length === 0)
        run('DELETE FROM deposits WHERE x = ? AND y = ? AND z = ?', at.x, at.y, at.z)
      else run('REPLACE INTO deposits VALUES (?, ?, ?, ?, ?)', at.x, at.y, at.z, time, JSON.stringify(byPlayer))
    }
  }

  private insert(entries: readonly Entry[]): void {
    // Remembered for this transaction only, since it may yet fail and take the new names with it.
    const idOfName = remembered((name: string) => {
      this.statement('INSERT OR IGNORE INTO history_names (name) VALUES (?)').run([name])
      return this.column<number>('SELECT id FROM history_names WHERE name = ?', name)[0]
    })
    const idOf = (name: string | undefined) => (name === undefined ? null : idOfName(name))
    for (const entry of entries) {
      const { id, time, at, actor, action, block, detail, items, undoes = null, settled, isUndone } = entry
      this.statement('INSERT INTO history VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)').run([
        ...[id, time, at.x, at.y, at.z, idOf(actor), idOf(action)],
        ...[idOf(block?.before), idOf(block?.after), Number(block?.wasSpent ?? false), idOf(block?.owner)],
        ...[jsonOf(items), undoes, jsonOf(settled), Number(isUndone), Number(stands(entry))],
        detail ? JSON.stringify(detail) : null,
      ])
    }
  }

  private entries(ids: readonly number[]): Entry[] {
    const rows = this.parsed<[...Place, ...Names, ...Rest, detail: Detail | null]>(
      HISTORY_QUERIES.entries,
      JSON.stringify(ids),
    )
    return rows.map(
      ([
        id,
        time,
        x,
        y,
        z,
        actor,
        action,
        before,
        after,
        owner,
        wasSpent,
        items,
        settled,
        isUndone,
        undoes,
        detail,
      ]) => ({
        id,
        time,
        at: { x, y, z },
        actor: actor ?? undefined,
        action,
        block: before && after ? { before, after, wasSpent: wasSpent === 1, owner: owner ?? undefined } : undefined,
        detail: detail ?? undefined,
        items: items ?? {},
        settled: settled ?? {},
        isUndone: isUndone === 1,
        undoes: undoes ?? undefined,
      }),
    )
  }

  private parsed<Row>(sql: string, ...values: unknown[]): Row[] {
    return JSON.parse(this.column<string>(sql, ...values)[0]!) as Row[]
  }

  private column<Value>(sql: string, ...values: unknown[]): Value[] {
    return readingWorld(this.folder, () => this.statement(sql).pluck().all(values) as Value[])
  }

  private statement(sql: string): ReturnType<Connection['prepare']> {
    if (!this.prepared.has(sql)) this.prepared.set(sql, this.connection.prepare(sql))
    return this.prepared.get(sql)!
  }
}

/** The stretches of an index that together hold what a filter wants. */
function rangesOf(filter: Filter): [sql: string, ...values: unknown[]][] {
  const { byActor, byBlock, byCell } = HISTORY_QUERIES
  if (filter.kind === 'actor') return [[byActor, filter.actor]]
  if (filter.kind === 'block') return [0, 1].map((stands) => [byBlock, filter.at.x, filter.at.y, filter.at.z, stands])
  const { from, to } = filter
  return tilesIn([from.x, from.z, to.x, to.z]).map(([x, z]) => [byCell, x, z])
}

const jsonOf = (items: Counts): string | null => (isNone(items) ? null : JSON.stringify(items))
