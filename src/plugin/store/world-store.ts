import { randomInt } from 'node:crypto'
import { existsSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { deflateSync, inflateSync } from 'node:zlib'
import { z } from 'zod'
import { formatBlock, type Point } from '../../core/geometry'
import { UserError } from '../../core/user-error'
import type { Account } from '../../engine/accounts'
import { type DataFormat, ensureReadable, type StoredRecord } from '../../engine/saving/saved-record'
import type { StoredRow } from '../../engine/saving/saved-table'
import { type DataChanges, type DataStore, Saves } from '../../engine/saving/saves'
import type { ContainerChange } from '../../game/containers/containers'
import { type SavedContainer, savedContainer } from '../../game/containers/saved-container'
import type { HistoryChanges } from '../../game/history/history-store'
import type { ChunkPosition } from '../../world/chunk-area'
import { decodeColumn } from '../../world/chunks/column-codec'
import { LAND_FILE } from '../../world/imported/land-file'
import type { LayoutData } from '../../zones/layout'
import { type Connection, disconnect, orDisconnect } from './connection'
import { DataTables } from './data-tables'
import { createDatabase, openDatabase } from './database'
import { parsingData, readingWorld, writingWorld } from './faults'
import { DATABASE_FILE, LOG_FILE } from './files'
import { HistoryTables } from './history-tables'
import { type Holding, holdingsIn } from './holdings'
import { claimFolder, hasDatabase, requireDatabase, setForeignLogAside } from './world-folder'
import { WriteAheadLog } from './write-ahead-log'

const origin = z.object({
  seed: z.int(),
  /** Present when the land is a vanilla world's. The seed then only drives the game's luck. */
  imported: z.object({ start: z.object({ x: z.int(), y: z.int(), z: z.int() }) }).optional(),
})
/** How the world was last served, so that a forgotten flag changes nothing. */
const setup = z.object({
  /** The full path of its content folder, unless that was the shipped one. */
  config: z.string().optional(),
  checksAccounts: z.boolean().default(false),
})

export type Origin = z.output<typeof origin>
export type Setup = z.output<typeof setup>
export interface StoredChunk extends ChunkPosition {
  readonly data: Uint8Array
}

export interface Save {
  readonly data?: DataChanges
  readonly chunks?: readonly StoredChunk[]
  readonly containers?: readonly ContainerChange[]
  readonly history?: HistoryChanges
}

/** All that one world keeps. */
export class WorldStore implements DataStore {
  readonly seed: number
  readonly imported: Origin['imported']
  /** It was made just now. */
  isNew = false
  readonly history: HistoryTables
  readonly log: WriteAheadLog
  private readonly statements
  private readonly data: DataTables
  private hasFailedToWrite = false

  /** Opens a world for serving, and makes it if it is new. */
  static claim(folder: string, seed?: number, imported?: Origin['imported']): WorldStore {
    const release = claimFolder(folder)
    try {
      const isNew = !hasDatabase(folder)
      if (isNew) {
        if (!imported && existsSync(join(folder, LAND_FILE))) {
          throw new UserError(`${folder} holds imported land, but its ${DATABASE_FILE} is missing. Restore a backup.`)
        }
        const json = JSON.stringify({ seed: seed ?? randomInt(2 ** 31), imported } satisfies Origin)
        createDatabase(folder, (draft) => draft.prepare("INSERT INTO documents VALUES ('origin', ?)").run([json]))
      }
      setForeignLogAside(folder)
      const store = WorldStore.open(folder, 'serve', release)
      if (seed !== undefined && seed !== store.seed) {
        disconnect(store.connection)
        const source = store.imported ? 'was imported' : `was made from seed ${store.seed}`
        throw new UserError(`${folder} ${source}. For seed ${seed}, choose another world folder.`)
      }
      store.isNew = isNew
      return store
    } catch (error) {
      release()
      throw error
    }
  }

  /** Opens a world for a look, even while it is served. */
  static inspect(folder: string): WorldStore {
    requireDatabase(folder)
    return WorldStore.open(folder, 'look')
  }

  private static open(folder: string, purpose: 'serve' | 'look', release?: () => void): WorldStore {
    const connection = openDatabase(folder, purpose)
    return orDisconnect(connection, () => new WorldStore(folder, connection, release))
  }

  private constructor(
    readonly folder: string,
    private readonly connection: Connection,
    private readonly release?: () => void,
  ) {
    this.log = new WriteAheadLog(folder, connection)
    this.data = new DataTables(connection)
    this.history = new HistoryTables(folder, connection)
    this.statements = readingWorld(folder, () => ({
      documents: connection.prepare('SELECT name, json FROM documents').raw(),
      containersIn: connection.prepare(
        'SELECT x, y, z FROM containers WHERE x BETWEEN ?1 AND ?1 + 15 AND z BETWEEN ?2 AND ?2 + 15',
      ),
      chunk: connection.prepare('SELECT data FROM chunks WHERE x = ? AND z = ?').pluck(),

      putDocument: connection.prepare('INSERT INTO documents VALUES (?1, ?2) ON CONFLICT DO UPDATE SET json = ?2'),

      putContainer: connection.prepare('REPLACE INTO containers VALUES (?, ?, ?, ?)'),
      dropContainer: connection.prepare('DELETE FROM containers WHERE x = ? AND y = ? AND z = ?'),
      putChunk: connection.prepare('REPLACE INTO chunks VALUES (?, ?, ?)'),
      addChunk: connection.prepare('INSERT OR IGNORE INTO chunks VALUES (?, ?, ?)'),
      dropChunk: connection.prepare('DELETE FROM chunks WHERE x = ? AND z = ? AND data = ?'),
    }))
    const { seed, imported } = this.readDocuments(z.object({ origin })).origin
    this.seed = seed
    this.imported = imported
  }

  loadWorldData(): StoredRecord {
    return readingWorld(this.folder, () => this.data.loadWorldData())
  }

  loadPlayerData(uuid: string): StoredRecord {
    return readingWorld(this.folder, () => this.data.loadPlayerData(uuid))
  }

  loadTable(name: string): StoredRow[] {
    return readingWorld(this.folder, () => this.data.loadTable(name))
  }

  /** One namespace of the world's, or of a player's, for a tool that runs no game. */
  read<Value>(format: DataFormat<Value>, uuid?: string): Value {
    const saves = new Saves(this)
    return parsingData(this.folder, () => (uuid === undefined ? saves.world : saves.player(uuid).saved).get(format))
  }

  /** The name is empty for someone whose name has passed to another account. */
  listPlayers(): Account[] {
    return readingWorld(this.folder, () => this.data.listPlayers())
  }

  hasPlayer(uuid: string): boolean {
    return readingWorld(this.folder, () => this.data.hasPlayer(uuid))
  }

  loadSetup(): Setup {
    return this.readDocuments(z.object({ setup: setup.prefault({}) })).setup
  }

  saveSetup(changes: Partial<Setup>): void {
    const json = JSON.stringify({ ...this.loadSetup(), ...changes })
    this.atomically(() => this.statements.putDocument.run(['setup', json]))
  }

  /** Of those who last played under this name, in any letter case. Whoever played longest comes first. */
  uuidsNamed(name: string): string[] {
    return readingWorld(this.folder, () => this.data.uuidsNamed(name))
  }

  nameOf(uuid: string): string | undefined {
    return readingWorld(this.folder, () => this.data.nameOf(uuid))
  }

  /** What every player, mailbox and container has, a few at a time. */
  *holdings(): Generator<Holding[]> {
    yield* holdingsIn(this.connection, 'players')
    yield* holdingsIn(this.connection, 'containers')
  }

  loadChunk(x: number, z: number): Uint8Array | undefined {
    const [data] = readingWorld(this.folder, () => this.statements.chunk.all([x, z]) as ArrayBuffer[])
    return data && new Uint8Array(data)
  }

  /** Throws if it is stored, and cannot be read. */
  checkChunk(x: number, z: number): void {
    const data = this.loadChunk(x, z)
    if (data) readingWorld(this.folder, () => decodeColumn(data), `chunk ${x} ${z}`)
  }

  listChunks(): ChunkPosition[] {
    return readingWorld(this.folder, () => this.connection.prepare('SELECT x, z FROM chunks').all() as ChunkPosition[])
  }

  /** Leaves alone any that is already stored. */
  addChunks(chunks: readonly StoredChunk[]): void {
    this.atomically(() => {
      for (const { x, z, data } of chunks) this.statements.addChunk.run([x, z, Buffer.from(data)])
    })
  }

  /** Leaves alone any that has been saved anew since it was read. */
  dropChunks(chunks: readonly StoredChunk[]): void {
    this.transact(() => {
      for (const { x, z, data } of chunks) this.statements.dropChunk.run([x, z, Buffer.from(data)])
    })
  }

  /** Where in a chunk the chests and furnaces are that have been used. */
  containersIn(x: number, z: number): Point[] {
    return readingWorld(this.folder, () => this.statements.containersIn.all([x * 16, z * 16]) as Point[])
  }

  loadContainers(): { at: Point; saved: SavedContainer }[] {
    return readingWorld(this.folder, () => {
      const rows = this.connection.prepare('SELECT * FROM containers').all() as (Point & { json: string })[]
      return rows.map(({ x, y, z, json }) => ({ at: { x, y, z }, saved: savedContainer.parse(JSON.parse(json)) }))
    })
  }

  loadLayout(): LayoutData | undefined {
    return readingWorld(this.folder, () => {
      const [row] = this.connection.prepare('SELECT * FROM layout').all() as LayoutRow[]
      if (!row) return undefined
      const grid = (blob: ArrayBuffer) => new Uint8Array(inflateSync(blob))
      const rest = JSON.parse(row.json) as Omit<LayoutData, 'zones' | 'rules' | 'ground'>
      return {
        ...rest,
        zones: grid(row.zones),
        rules: grid(row.rules),
        ground: new Int16Array(grid(row.ground).buffer),
      }
    })
  }

  saveLayout({ zones, rules, ground, ...rest }: LayoutData): void {
    const grids = [zones, rules, ground].map((grid) => deflateSync(grid))
    this.atomically(() => {
      this.connection.exec('DELETE FROM layout')
      this.connection.prepare('INSERT INTO layout VALUES (?, ?, ?, ?)').run([JSON.stringify(rest), ...grids])
    })
  }

  /**
   * All of it commits, or none. What a load would refuse fails the save, so the last good one stays. It does not wait for
   * the disk: a power cut can take it back until the `log` is synced, or the store is closed.
   */
  save({ data, chunks = [], containers = [], history }: Save): void {
    const { putChunk, putContainer, dropContainer } = this.statements
    this.transact(() => {
      if (data) this.data.write(data)
      if (history) this.history.write(history)
      for (const { x, z, data } of chunks) putChunk.run([x, z, Buffer.from(data)])
      for (const { at, saved } of containers) {
        if (saved) ensureReadable(savedContainer, saved, 'container', `the block at ${formatBlock(at)}`)
        if (saved) putContainer.run([at.x, at.y, at.z, JSON.stringify(saved)])
        else dropContainer.run([at.x, at.y, at.z])
      }
    })
  }

  close(): void {
    const failure = `Keep ${LOG_FILE} in ${this.folder}. It holds the latest saves, which cannot be moved to ${DATABASE_FILE}`
    try {
      if (this.release && !this.hasFailedToWrite) writingWorld(this.folder, () => this.log.fold(), failure)
    } finally {
      this.log.close()
      disconnect(this.connection)
      this.release?.()
    }
  }

  private readDocuments<T>(schema: z.ZodType<T>): T {
    return readingWorld(this.folder, () => {
      const rows = this.statements.documents.all() as [string, string][]
      return schema.parse(Object.fromEntries(rows.map(([name, json]) => [name, JSON.parse(json)])))
    })
  }

  private atomically(write: () => void): void {
    this.transact(write)
    this.log.sync()
  }

  private transact(write: () => void): void {
    writingWorld(this.folder, () => {
      try {
        this.connection.exec('BEGIN IMMEDIATE')
        write()
        this.connection.exec('COMMIT')
        this.hasFailedToWrite = false
      } catch (error) {
        this.hasFailedToWrite = true
        if (this.connection.inTransaction) this.connection.exec('ROLLBACK')
        throw error
      }
    })
  }
}

/** A mistyped or forgotten `--world` makes a new one, which must not pass for the old. */
export function describeWorld({ isNew, folder, seed }: WorldStore): string {
  return `${isNew ? 'Made a new world in' : 'World'} ${resolve(folder)}, seed ${seed}`
}

interface LayoutRow {
  json: string
  zones: ArrayBuffer
  rules: ArrayBuffer
  ground: ArrayBuffer
}
