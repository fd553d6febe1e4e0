import { lerp } from '../../core/geometry'
import { biomeId } from '../../minecraft/registry'
import type { Glades } from './glades'
import { type Landform, OPEN_SEA, REACH } from './landform'

const CELLS_ACROSS = REACH / 2
const OPEN_SEA_BIOME = biomeId(OPEN_SEA.biome)

/** The land, measured once at the middle of each 4x4 cell when first asked for. Heights between are interpolated. */
export class Survey {
  /** Zero marks a cell that is yet to be measured. The last entry stands for every cell out of reach. */
  private readonly heights = new Float32Array(CELLS_ACROSS ** 2 + 1).fill(OPEN_SEA.height, -1)
  private readonly biomes = new Uint8Array(CELLS_ACROSS ** 2 + 1).fill(OPEN_SEA_BIOME, -1)

  constructor(
    private readonly landform: Landform,
    private readonly glades: Glades,
  ) {}

  groundAt(x: number, z: number): number {
    const cellX = (x - 2) >> 2
    const cellZ = (z - 2) >> 2
    const eastward = ((x - 2) & 3) / 4
    const north = lerp(this.heightOf(cellX, cellZ), this.heightOf(cellX + 1, cellZ), eastward)
    const south = lerp(this.heightOf(cellX, cellZ + 1), this.heightOf(cellX + 1, cellZ + 1), eastward)
    return Math.floor(lerp(north, south, ((z - 2) & 3) / 4))
  }

  biomeAt(x: number, z: number): number {
    return this.biomes[this.measured(x >> 2, z >> 2)]!
  }

  /** No ground in this column's cell, or beside that cell, is lower. */
  lowestGroundNear(x: number, z: number): number {
    let lowest = Infinity
    for (let dz = -1; dz <= 1; dz++) {
      for (let dx = -1; dx <= 1; dx++) lowest = Math.min(lowest, this.heightOf((x >> 2) + dx, (z >> 2) + dz))
    }
    return Math.floor(lowest)
  }

  /** Rise over run. */
  slopeAt(x: number, z: number): number {
    const eastward = this.groundAt(x + 1, z) - this.groundAt(x - 1, z)
    const southward = this.groundAt(x, z + 1) - this.groundAt(x, z - 1)
    return Math.max(Math.abs(eastward), Math.abs(southward)) / 2
  }

  private heightOf(cellX: number, cellZ: number): number {
    return this.heights[this.measured(cellX, cellZ)]!
  }

  private measured(cellX: number, cellZ: number): number {
    const column = cellX + CELLS_ACROSS / 2
    const row = cellZ + CELLS_ACROSS / 2
    if (column < 0 || row < 0 || column >= CELLS_ACROSS || row >= CELLS_ACROSS) return CELLS_ACROSS ** 2
    const index = row * CELLS_ACROSS + column
    if (this.heights[index] === 0) this.measure(index, cellX * 4 + 2, cellZ * 4 + 2)
    return index
  }

  private measure(index: number, x: number, z: number): void {
    const land = this.landform.at(x, z)
    this.heights[index] = this.glades.levelled(x, z, land)
    this.biomes[index] = biomeId(land.biome)
  }
}
