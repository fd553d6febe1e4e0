import type { Bounds, Point } from './geometry'

const CELL_BITS = 4

/** It remembers its own place in the one index that it can be in, which spares a lookup on every tick. */
export interface Indexed extends Point {
  cell: number | undefined
}

/** Finds the things near a point without looking at the rest. */
export class SpatialIndex<T extends Indexed> implements Iterable<T> {
  private readonly all = new Set<T>()
  private readonly cells = new Map<number, T[]>()
  private readonly newcomers = new Set<T>()

  get size(): number {
    return this.all.size
  }

  [Symbol.iterator](): Iterator<T> {
    return this.all.values()
  }

  has(thing: T): boolean {
    return thing.cell !== undefined
  }

  /** Adds a thing, or takes note that it has moved. */
  place(thing: T): void {
    const key = cellKey(toCell(thing.x), toCell(thing.z))
    if (thing.cell === key) return
    if (thing.cell === undefined) this.newcomers.add(thing)
    this.leaveCell(thing)
    this.all.add(thing)
    this.cells.set(key, [...(this.cells.get(key) ?? []), thing])
    thing.cell = key
  }

  remove(thing: T): void {
    this.leaveCell(thing)
    this.all.delete(thing)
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
          const up = (thing.y - y) ** 2
          if (up <= radius ** 2 && (thing.x - x) ** 2 + up + (thing.z - z) ** 2 <= radius ** 2) found.push(thing)
        }
      }
    }
    return found
  }

  /** At any height. */
  inside({ minX, minZ, maxX, maxZ }: Bounds): T[] {
    const found: T[] = []
    for (let cellX = toCell(minX); cellX <= toCell(maxX); cellX++) {
      for (let cellZ = toCell(minZ); cellZ <= toCell(maxZ); cellZ++) {
        for (const thing of this.cells.get(cellKey(cellX, cellZ)) ?? []) {
          const { x, z } = thing
          if (x >= minX && x < maxX && z >= minZ && z < maxZ) found.push(thing)
        }
      }
    }
    return found
  }

  /** Everything in the same 16x16 column, at any height. */
  besides({ x, z }: Point): readonly T[] {
    return this.cells.get(cellKey(toCell(x), toCell(z))) ?? []
  }

  private leaveCell(thing: T): void {
    if (thing.cell === undefined) return
    const others = this.cells.get(thing.cell)!.filter((other) => other !== thing)
    if (others.length > 0) this.cells.set(thing.cell, others)
    else this.cells.delete(thing.cell)
    thing.cell = undefined
  }
}

const toCell = (coordinate: number): number => Math.floor(coordinate) >> CELL_BITS
const cellKey = (cellX: number, cellZ: number): number => (cellX << 15) | (cellZ & 0x7fff)
