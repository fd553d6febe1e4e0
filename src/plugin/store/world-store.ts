import { randomInt } from 'node:crypto'
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { deflateSync, inflateSync } from 'node:zlib'
import { z } from 'zod'
import { savedAccess } from '../../commands/access'
import type { Point } from '../../core/geometry'
import { UserError } from '../../core/user-error'
import type { ContainerChange } from '../../game/items/containers'
import { type SavedContainer, savedContainer } from '../../game/items/saved-items'
import { type SavedPlayer, savedPlayer, worldState } from '../../game/saved'
import type { ChunkPosition } from '../../world/chunk-area'
import { LAND_FILE } from '../../world/imported/land-file'
import type { LayoutData } from '../../zones/layout'
import {
  type Connection,
  DATABASE_FILE,
  claimFolder,
  createDatabase,
  hasDatabase,
  openDatabase,
  readingWorld,
  requireDatabase,
} from './database'

const origin = z.object({
  seed: z.int(),
  /** Present when the land is a vanilla world's. The seed then only drives the game's luck. */
  imported: z.object({ start: z.object({ x: z.int(), y: z.int(), z: z.int() }) }).optional(),
})
const documents = z.object({ state: worldState.prefault({}), access: savedAccess.prefault({}) })

export type Origin = z.output<typeof origin>
export type Documents = z.output<typeof documents>

export interface Save extends Documents {
  readonly players: readonly { uuid: string; name: string; saved: SavedPlayer }[]
  readonly chunks: readonly { x: number; z: number; data: Uint8Array }[]
  readonly containers: readonly ContainerChange[]
}

/** All that one world keeps. */
export class WorldStore {
  readonly seed: number
  readonly imported: Origin['imported']
  private readonly statements

  /** Opens a world for serving, and makes it if it is new. */
  static claim(folder: string, seed?: number, imported?: Origin['imported']): WorldStore {
    const release = claimFolder(folder)
    try {
      if (!hasDatabase(folder)) {
        if (!imported && existsSync(join(folder, LAND_FILE))) {
          throw new UserError(`${folder} holds imported land, but its ${DATABASE_FILE} is missing. Restore a backup.`)
        }
        const json = JSON.stringify({ seed: seed ?? randomInt(2 ** 31), imported } satisfies Origin)
        createDatabase(folder, (draft) => draft.prepare("INSERT INTO documents VALUES ('origin', ?)").run([json]))
      }
      const store = new WorldStore(folder, openDatabase(folder, 'serve'), release)
      if (seed !== undefined && seed !== store.seed) {
        const source = store.imported ? 'was imported' : `was made from seed ${store.seed}`
        throw new UserError(`${folder} ${source}. For seed ${seed}, choose another world folder.`)
      }
      return store
    } catch (error) {
      release()
      throw error
    }
  }

  /** Opens a world for a look, even while it is served. */
  static inspect(folder: string): WorldStore {
    requireDatabase(folder)
    return new WorldStore(folder, openDatabase(folder, 'look'))
  }

  private constructor(
    readonly folder: string,
    private readonly connection: Connection,
    private readonly release?: () => void,
  ) {
    this.statements = readingWorld(folder, () => ({
      documents: connection.prepare('SELECT name, json FROM documents').raw(),
      player: connection.prepare('SELECT json FROM players WHERE uuid = ?').pluck(),
      chunk: connection.prepare('SELECT data FROM chunks WHERE x = ? AND z = ?').pluck(),
      putDocument: connection.prepare('REPLACE INTO documents VALUES (?, ?)'),
      putPlayer: connection.prepare('REPLACE INTO players VALUES (?, ?, ?)'),
      putContainer: connection.prepare('REPLACE INTO containers VALUES (?, ?, ?, ?)'),
      dropContainer: connection.prepare('DELETE FROM containers WHERE x = ? AND y = ? AND z = ?'),
      putChunk: connection.prepare('REPLACE INTO chunks VALUES (?, ?, ?)'),
      addChunk: connection.prepare('INSERT OR IGNORE INTO chunks VALUES (?, ?, ?)'),
    }))
    const { seed, imported } = this.readDocuments(z.object({ origin })).origin
    this.seed = seed
    this.imported = imported
  }

  loadDocuments(): Documents {
    return this.readDocuments(documents)
  }

  loadPlayer(uuid: string): SavedPlayer | undefined {
    return readingWorld(this.folder, () => {
      const [json] = this.statements.player.all([uuid]) as string[]
      return json === undefined ? undefined : savedPlayer.parse(JSON.parse(json))
    })
  }

  loadChunk(x: number, z: number): Uint8Array | undefined {
    const [data] = readingWorld(this.folder, () => this.statements.chunk.all([x, z]) as ArrayBuffer[])
    return data && new Uint8Array(data)
  }

  listChunks(): ChunkPosition[] {
    return readingWorld(this.folder, () => this.connection.prepare('SELECT x, z FROM chunks').all() as ChunkPosition[])
  }

  /** Leaves alone any that is already stored. */
  addChunks(chunks: Save['chunks']): void {
    this.atomically(() => {
      for (const { x, z, data } of chunks) this.statements.addChunk.run([x, z, Buffer.from(data)])
    })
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

  /** All of it commits, or none. */
  save({ players, chunks, containers, ...documents }: Save): void {
    const { putDocument, putPlayer, putChunk, putContainer, dropContainer } = this.statements
    this.atomically(() => {
      for (const [name, document] of Object.entries(documents)) putDocument.run([name, JSON.stringify(document)])
      for (const { uuid, name, saved } of players) putPlayer.run([uuid, name, JSON.stringify(saved)])
      for (const { x, z, data } of chunks) putChunk.run([x, z, Buffer.from(data)])
      for (const { at, saved } of containers) {
        if (saved) putContainer.run([at.x, at.y, at.z, JSON.stringify(saved)])
        else dropContainer.run([at.x, at.y, at.z])
      }
    })
  }

  close(): void {
    // Leaves the world in one file, ready to be copied.
    if (this.release) this.connection.exec('PRAGMA wal_checkpoint(TRUNCATE)')
    this.connection.close()
    this.release?.()
  }

  private readDocuments<T>(schema: z.ZodType<T>): T {
    return readingWorld(this.folder, () => {
      const rows = this.statements.documents.all() as [string, string][]
      return schema.parse(Object.fromEntries(rows.map(([name, json]) => [name, JSON.parse(json)])))
    })
  }

  private atomically(write: () => void): void {
    try {
      this.connection.exec('BEGIN IMMEDIATE')
      write()
      this.connection.exec('COMMIT')
    } catch (error) {
      if (this.connection.inTransaction) this.connection.exec('ROLLBACK')
      throw new UserError(`Cannot save to ${this.folder}: ${(error as Error).message}`)
    }
  }
}

interface LayoutRow {
  json: string
  zones: ArrayBuffer
  rules: ArrayBuffer
  ground: ArrayBuffer
}
