import { type Bounds, clamp } from '../core/geometry'

/** Numbers the square cells of several rectangles: east along a row, then south, and then on to the next rectangle. */
export class PatchGrid {
  private readonly patches: (Bounds & { readonly firstCell: number })[] = []
  /** For each chunk in the bounds, its patch, counted from 1. */
  private readonly patchOf: Uint16Array

  /** Several patches must each be of whole chunks. */
  constructor(
    private readonly bounds: Bounds,
    patches: readonly Bounds[],
    private readonly step: number,
  ) {
    this.patchOf = new Uint16Array(this.chunkAt(bounds.maxX - 1, bounds.maxZ - 1) + 1)
    let firstCell = 0
    for (const { minX, minZ, maxX, maxZ } of patches) {
      const patch = this.patches.push({ minX, minZ, maxX, maxZ, firstCell })
      for (let z = minZ; z < maxZ; z += 16)
        this.patchOf.fill(patch, this.chunkAt(minX, z), this.chunkAt(maxX - 1, z) + 1)
      firstCell += ((maxX - minX) * (maxZ - minZ)) / step ** 2
    }
  }

  /** Undefined outside the patches. */
  cellAt(x: number, z: number): number | undefined {
    const { bounds, step } = this
    if (x < bounds.minX || x >= bounds.maxX || z < bounds.minZ || z >= bounds.maxZ) return undefined
    const patch = this.patches[this.patchOf[this.chunkAt(x, z)]! - 1]
    if (!patch) return undefined
    const { minX, minZ, maxX, firstCell } = patch
    return firstCell + (Math.floor((z - minZ) / step) * (maxX - minX)) / step + Math.floor((x - minX) / step)
  }

  /** A cell at the edge of a patch, to stand for a place that is in none. */
  edgeCellFor(x: number, z: number): number {
    const { minX, minZ, maxX, maxZ } = this.bounds
    return this.cellAt(clamp(x, minX, maxX - 1), clamp(z, minZ, maxZ - 1)) ?? 0
  }

  private chunkAt(x: number, z: number): number {
    const { minX, minZ, maxX } = this.bounds
    return ((z - minZ) >> 4) * ((maxX - minX + 15) >> 4) + ((x - minX) >> 4)
  }
}
