import type { Box, Tile } from './floor'
import { contains } from './tiles'

/** A square of tiles while it is being drawn. */
export class TileGrid {
  /** Row by row. */
  readonly marks: string[]

  constructor(
    readonly size: number,
    mark: string,
  ) {
    this.marks = new Array<string>(size * size).fill(mark)
  }

  get bounds(): Box {
    return [0, 0, this.size - 1, this.size - 1]
  }

  get rows(): string[] {
    return Array.from({ length: this.size }, (_, row) =>
      this.marks.slice(row * this.size, (row + 1) * this.size).join(''),
    )
  }

  cellOf(tile: Tile): number {
    return tile[1] * this.size + tile[0]
  }

  at(tile: Tile): string | undefined {
    return this.marks[this.cellOf(tile)]
  }

  /** Does nothing outside `within`. */
  set(tile: Tile, mark: string, within = this.bounds): void {
    if (contains(within, tile)) this.marks[this.cellOf(tile)] = mark
  }

  fill([x0, y0, x1, y1]: Box, mark: string): void {
    for (let y = y0; y <= y1; y++) this.marks.fill(mark, this.cellOf([x0, y]), this.cellOf([x1, y]) + 1)
  }
}
