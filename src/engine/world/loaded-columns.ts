import type { Column } from '../../world/chunks/column'

/** A world's chunks, by `chunkKey`. Nearly every question is about the same chunk as the last, so it keeps that at hand. */
export class LoadedColumns {
  private readonly all = new Map<number, Column>()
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
  }

  delete(key: number): void {
    this.all.delete(key)
    this.lastKey = undefined
  }
}
