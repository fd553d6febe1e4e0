import type { Point } from './geometry'

const CELL_BITS = 4

/** Finds the things near a point without looking at the rest. */
export class SpatialIndex<T extends Point> implements Iterable<T> {
  private readonly cells = new Map<number, Set<T>>()
  private readonly cellOf = new Map<T, number>()
  private readonly newcomers = new Set<T>()

  get size(): number {
    return this.cellOf.size
  }

  [Symbol.iterator](): Iterator<T> {
    return this.cellOf.keys()
  }

  has(thing: T): boolean {
    return this.cellOf.has(thing)
  }

  /** Adds a thing, or takes note that it has moved. */
  place(thing: T): void {
    const key = cellKey(toCell(thing.x), toCell(thing.z))
    const before = this.cellOf.get(thing)
    if (before === key) return
    if (before === undefined) this.newcomers.add(thing)
    this.leaveCell(thing)
    this.cellOf.set(thing, key)
    this.cells.set(key, (this.cells.get(key) ?? new Set<T>()).add(thing))
  }

  remove(thing: T): void {
    this.leaveCell(thing)
    this.cellOf.delete(thing)
    this.newcomers.delete(thing)
  }

  /** What has been added since this was last asked. */
  takeNewcomers(): T[] {
    const added = [...this.newcomers]
    this.newcomers.clear()
    return added
  }

  within(radius: number, { x, y, z }: Point): T[] {
    const found: T[] = []
    for (let cellX = toCell(x - radius); cellX <= toCell(x + radius); cellX++) {
      for (let cellZ = toCell(z - radius); cellZ <= toCell(z + radius); cellZ++) {
        const cell = this.cells.get(cellKey(cellX, cellZ))
        if (!cell) continue
        for (const thing of cell) {
          if ((thing.x - x) ** 2 + (thing.y - y) ** 2 + (thing.z - z) ** 2 <= radius ** 2) found.push(thing)
        }
      }
    }
    return found
  }

  /** Everything in the same 16x16 column, at any height. */
  besides({ x, z }: Point): T[] {
    return [...(this.cells.get(cellKey(toCell(x), toCell(z))) ?? [])]
  }

  private leaveCell(thing: T): void {
    const key = this.cellOf.get(thing)
    if (key === undefined) return
    const cell = this.cells.get(key)!
    cell.delete(thing)
    if (cell.size === 0) this.cells.delete(key)
  }
}

const toCell = (coordinate: number): number => Math.floor(coordinate) >> CELL_BITS
const cellKey = (cellX: number, cellZ: number): number => (cellX << 15) | (cellZ & 0x7fff)
