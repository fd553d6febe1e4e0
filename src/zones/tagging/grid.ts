import type { Bounds } from '../../core/geometry'

/** Square cells laid over a world's bounds. They are numbered east along a row, and then south. */
export class Grid {
  readonly width: number
  readonly rows: number
  readonly size: number

  constructor(
    readonly bounds: Bounds,
    private readonly step: number,
  ) {
    this.width = (bounds.maxX - bounds.minX) / step
    this.rows = (bounds.maxZ - bounds.minZ) / step
    this.size = this.width * this.rows
  }

  middleX(cell: number): number {
    return this.bounds.minX + (cell % this.width) * this.step + this.step / 2
  }

  middleZ(cell: number): number {
    return this.bounds.minZ + Math.floor(cell / this.width) * this.step + this.step / 2
  }

  cellAt(x: number, z: number): number {
    const { minX, minZ } = this.bounds
    return Math.floor((z - minZ) / this.step) * this.width + Math.floor((x - minX) / this.step)
  }
}
