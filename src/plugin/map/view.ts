import type { Bounds, Point } from '../../core/geometry'
import type { Pixel } from './canvas'

/** A square of the picture that shows the whole world, with north at the top. */
export class View {
  readonly blocksPerPixel: number
  private readonly west: number
  private readonly north: number

  constructor(
    { minX, minZ, maxX, maxZ }: Bounds,
    readonly corner: Pixel,
    readonly size: number,
  ) {
    const span = Math.max(maxX - minX, maxZ - minZ)
    this.blocksPerPixel = span / size
    this.west = (minX + maxX - span) / 2
    this.north = (minZ + maxZ - span) / 2
  }

  xOf(column: number): number {
    return this.west + (column + 0.5) * this.blocksPerPixel
  }

  zOf(row: number): number {
    return this.north + (row + 0.5) * this.blocksPerPixel
  }

  pixelOf({ x, z }: Point): Pixel {
    return {
      left: this.corner.left + (x - this.west) / this.blocksPerPixel,
      top: this.corner.top + (z - this.north) / this.blocksPerPixel,
    }
  }
}
