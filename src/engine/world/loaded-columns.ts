import type { Point } from '../../core/geometry'
import type { BlockState } from '../../minecraft/block-states'
import type { Column } from '../../world/chunks/column'
import { chunkKey, chunkOfKey, MAX_Y, MIN_Y } from '../../world/terrain'
import { BlockCache } from './block-cache'

type BlockTest = (state: BlockState) => boolean

/** Of the block cache, which grows with the land that is loaded. The most take 9 MB. */
const SLOTS = { least: 2 ** 10, perChunk: 16, most: 2 ** 16 }

/** A world's chunks, by `chunkKey`. Nearly every question is about the same chunk as the last, so it keeps that at hand. */
export class LoadedColumns {
  private readonly all = new Map<number, Column>()
  private readonly holders = new Map<BlockTest, Set<number>>()
  private cache = new BlockCache(SLOTS.least)
  private lastKey: number | undefined
  private last: Column | undefined

  get size(): number {
    return this.all.size
  }

  has(key: number): boolean {
    return this.all.has(key)
  }

  get(key: number): Column | undefined {
    if (key !== this.lastKey) this.last = this.all.get((this.lastKey = key))
    return this.last
  }

  /** Takes whole numbers. Undefined where no chunk is loaded. */
  blockAt(x: number, y: number, z: number): BlockState | undefined {
    const isInside = y >= MIN_Y && y <= MAX_Y
    const cached = isInside ? this.cache.get(x, y, z) : -1
    if (cached >= 0) return cached
    const column = this.get(chunkKey(x >> 4, z >> 4))
    if (column && isInside) this.cache.load(column, x, y, z)
    return column?.blockAt(x, y, z)
  }

  set(key: number, column: Column): void {
    this.delete(key)
    this.all.set(key, column)
    const { slots } = this.cache
    if (slots < Math.min(SLOTS.most, this.size * SLOTS.perChunk)) this.cache = new BlockCache(2 * slots)
    this.lastKey = undefined
    for (const [matches, keys] of this.holders) if (column.holds(matches)) keys.add(key)
  }

  delete(key: number): void {
    if (!this.all.delete(key)) return
    const { x, z } = chunkOfKey(key)
    this.cache.dropChunk(x, z)
    this.lastKey = undefined
    for (const keys of this.holders.values()) keys.delete(key)
  }

  /** The keys of those that have held such a block since they were loaded. It is kept up to date, for each `matches`. */
  holding(matches: BlockTest): ReadonlySet<number> {
    if (!this.holders.has(matches))
      this.holders.set(matches, new Set([...this.all].flatMap(([key, column]) => (column.holds(matches) ? [key] : []))))
    return this.holders.get(matches)!
  }

  /** For each block that is written to one of them. */
  noteBlock({ x, y, z }: Point, state: BlockState): void {
    this.cache.update(x, y, z, state)
    for (const [matches, keys] of this.holders) if (matches(state)) keys.add(chunkKey(x >> 4, z >> 4))
  }
}
