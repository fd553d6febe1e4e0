import type { BlockState } from '../../minecraft/block-states'
import type { Column } from '../../world/chunks/column'

type BlockTest = (state: BlockState) => boolean

/** A world's chunks, by `chunkKey`. Nearly every question is about the same chunk as the last, so it keeps that at hand. */
export class LoadedColumns {
  private readonly all = new Map<number, Column>()
  private readonly holders = new Map<BlockTest, Set<number>>()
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

  set(key: number, column: Column): void {
    this.all.set(key, column)
    this.lastKey = undefined
    for (const [matches, keys] of this.holders) if (column.holds(matches)) keys.add(key)
  }

  delete(key: number): void {
    this.all.delete(key)
    this.lastKey = undefined
    for (const keys of this.holders.values()) keys.delete(key)
  }

  /** The keys of those that have held such a block since they were loaded. It is kept up to date, for each `matches`. */
  holding(matches: BlockTest): ReadonlySet<number> {
    if (!this.holders.has(matches))
      this.holders.set(matches, new Set([...this.all].flatMap(([key, column]) => (column.holds(matches) ? [key] : []))))
    return this.holders.get(matches)!
  }

  noteBlock(key: number, state: BlockState): void {
    for (const [matches, keys] of this.holders) if (matches(state)) keys.add(key)
  }
}
