import { Heap } from 'heap-js'
import type { World } from '../../engine/world/world'
import { Column } from '../../world/chunks/column'
import { encodeColumn } from '../../world/chunks/column-codec'
import { chunkKey } from '../../world/terrain'
import { chunkPacket } from '../net/chunk-packet'
import { frame } from '../net/frame'
import type { StoredChunk } from '../store/world-store'
import type { BuiltChunk, ChunkOrder } from './chunk-worker'

export interface ChunkSupply {
  /** How many orders may be under way at once. */
  readonly capacity: number
  stored(x: number, z: number): Uint8Array | undefined
  build(order: ChunkOrder): Promise<BuiltChunk>
  onFailure(error: unknown): void
}

/** A chunk that somebody needs. */
export interface HeldChunk {
  readonly x: number
  readonly z: number
  /** Undefined until it is loaded. Send `frameOf`, since this one may be out of date. */
  frame?: Uint8Array
}

interface Entry extends HeldChunk {
  holders: number
  isOrdered: boolean
  /** The revision of the column that its frame shows. */
  framed: number
  /** The `versionOf` the column as it was loaded, or last put by for saving. */
  kept?: string
}

/** Each costs the tick a millisecond or two. */
const MAX_REFRAMED_PER_BATCH = 2

/** The land right round a player loads before that of any work in the background. */
const BACKGROUND_DISTANCE = 4

/** Keeps a world's chunks loaded for exactly as long as somebody holds them. */
export class ChunkLoader {
  private readonly entries = new Map<number, Entry>()
  private readonly waiting = new Heap<{ entry: Entry; distance: number }>((a, b) => a.distance - b.distance)
  private readonly unsaved = new Map<number, StoredChunk>()
  private underWay = 0

  constructor(
    private readonly world: World,
    private readonly supply: ChunkSupply,
  ) {}

  /** Chunks at a smaller `distance` from their holder load first. Call `order` after a run of holds. */
  hold(x: number, z: number, distance: number): HeldChunk {
    const entry = this.entries.get(chunkKey(x, z)) ?? { x, z, holders: 0, isOrdered: false, framed: 0 }
    this.entries.set(chunkKey(x, z), entry)
    entry.holders++
    if (!entry.isOrdered) this.waiting.push({ entry, distance })
    return entry
  }

  /** For work where no player need be. Returns what lets the chunk go. */
  holdInBackground(x: number, z: number): () => void {
    const held = this.hold(x, z, BACKGROUND_DISTANCE)
    this.order()
    return () => this.release(held)
  }

  /** Loads a chunk that nobody holds yet, and never lets it go. */
  async pin(x: number, z: number): Promise<void> {
    this.hold(x, z, 0)
    await this.load(this.entries.get(chunkKey(x, z))!)
  }

  release({ x, z }: HeldChunk): void {
    const key = chunkKey(x, z)
    const entry = this.entries.get(key)!
    if (--entry.holders > 0) return
    this.keepIfChanged(entry)
    this.entries.delete(key)
    this.world.columns.delete(key)
  }

  /** The first of these that are loaded and lit, but for any changed ones past the few whose packets a tick can make anew. */
  nextBatch(chunks: readonly HeldChunk[], size: number): HeldChunk[] {
    const batch = []
    let reframed = 0
    for (const chunk of chunks) {
      if (batch.length === size) break
      if (!chunk.frame) continue
      const key = chunkKey(chunk.x, chunk.z)
      const column = this.world.columns.get(key)!
      if (this.world.isUnlit(column)) continue
      const isChanged = this.entries.get(key)!.framed !== column.revision
      if (!isChanged || ++reframed <= MAX_REFRAMED_PER_BATCH) batch.push(chunk)
    }
    return batch
  }

  /** The packet of a loaded chunk, as it is now. */
  frameOf({ x, z }: HeldChunk): Uint8Array {
    const entry = this.entries.get(chunkKey(x, z))!
    const { revision, data } = this.world.columns.get(chunkKey(x, z))!
    if (entry.framed !== revision) entry.frame = frame(chunkPacket(x, z, data))
    entry.framed = revision
    return entry.frame!
  }

  /** Forgets what has not been ordered yet. */
  abandon(): void {
    this.waiting.clear()
  }

  order(): void {
    while (this.underWay < this.supply.capacity && this.waiting.length > 0) {
      const { entry } = this.waiting.pop()!
      if (entry.holders > 0 && !entry.isOrdered)
        this.load(entry).catch((error: unknown) => this.supply.onFailure(error))
    }
  }

  /** The chunks that are new or have changed since `noteSaved`. */
  changes(): StoredChunk[] {
    for (const key of this.world.touchedChunks) {
      const entry = this.entries.get(key)
      if (entry) this.keepIfChanged(entry)
    }
    this.world.touchedChunks.clear()
    return [...this.unsaved.values()]
  }

  noteSaved(): void {
    this.unsaved.clear()
  }

  private keepIfChanged(entry: Entry): void {
    const { x, z } = entry
    const column = this.world.columns.get(chunkKey(x, z))
    if (!column || versionOf(column) === entry.kept) return
    // No save waits for the light. What has yet to settle is named, and is taken up when the chunk is next loaded.
    const data = encodeColumn({ ...column.data, staleLight: column.lightBacklog.sections })
    this.unsaved.set(chunkKey(x, z), { x, z, data })
    entry.kept = versionOf(column)
  }

  private async load(entry: Entry): Promise<void> {
    const { x, z } = entry
    const key = chunkKey(x, z)
    entry.isOrdered = true
    this.underWay++
    const built = await this.supply.build({ x, z, stored: this.unsaved.get(key)?.data ?? this.supply.stored(x, z) })
    this.underWay--
    if (built.toStore && !this.unsaved.has(key)) this.unsaved.set(key, { x, z, data: built.toStore })
    if (entry.holders > 0) {
      entry.frame = built.frame
      const column = new Column(built.data)
      entry.kept = versionOf(column)
      this.world.addColumn(x, z, column)
    }
    this.order()
  }
}

/** It changes whenever what a save would hold does. */
const versionOf = ({ revision, lightBacklog }: Column): string => [revision, ...lightBacklog.sections].join()
