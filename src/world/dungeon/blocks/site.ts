import type { RaidBiome, Raids } from '../../../content/raids/raids-schema'
import { Random, randomAt } from '../../../core/random'
import type { BlockState } from '../../../minecraft/block-states'
import { type Box, type Floor, TILE_SIZE, type Tile, WALL } from '../floor'
import { contains, markAt } from '../tiles'
import type { Slab } from './slab'
import { mixOf, tileSetAt } from './tile-sets'

/** The kinds of roll that a column can ask for. Rolls of one kind say nothing about another. */
export const Roll = { patch: -1, fray: -2, plant: -3, kind: -4, height: -5, prop: -6, tint: -7, lamp: -8 } as const

/** A box of tiles as a box of blocks. Both corners are included. */
export const blocksOf = ([x0, y0, x1, y1]: Box): Box => [
  x0 * TILE_SIZE,
  y0 * TILE_SIZE,
  (x1 + 1) * TILE_SIZE - 1,
  (y1 + 1) * TILE_SIZE - 1,
]

export const tileAt = (x: number, z: number): Tile => [Math.floor(x / TILE_SIZE), Math.floor(z / TILE_SIZE)]

export function eachColumn([x0, z0, x1, z1]: Box, visit: (x: number, z: number) => void): void {
  for (let z = z0; z <= z1; z++) for (let x = x0; x <= x1; x++) visit(x, z)
}

export function eachColumnOf(tile: Tile, visit: (x: number, z: number) => void): void {
  const west = tile[0] * TILE_SIZE
  const north = tile[1] * TILE_SIZE
  for (let z = north; z < north + TILE_SIZE; z++) for (let x = west; x < west + TILE_SIZE; x++) visit(x, z)
}

/** A floor while it is being built, and what all its builders need. */
export class Site {
  readonly biome: RaidBiome
  /** All the tiles. */
  readonly whole: Box
  readonly random: Random

  constructor(
    readonly raids: Raids,
    readonly floor: Floor,
    readonly slab: Slab,
  ) {
    const last = floor.map.tiles.length - 1
    this.biome = raids.biomes[floor.spec.biome]!
    this.whole = [0, 0, last, last]
    this.random = Random.seeded(floor.seed).fork('voxelise', floor.spec.biome, floor.spec.floor)
  }

  isWall(tile: Tile): boolean {
    return !contains(this.whole, tile) || markAt(this.floor.map.tiles, tile) === WALL
  }

  /** From 0 up to 1. `kind` is a `Roll`, or a height for a roll of one block's own. */
  roll(x: number, kind: number, z: number): number {
    return randomAt(this.random.seed, x, kind, z)
  }

  /** A roll that neighbours share, in frayed patches about four blocks wide. */
  patch(x: number, z: number): number {
    const fray = (this.roll(x, Roll.fray, z) * 4) | 0
    return this.roll((x + (fray & 1)) >> 2, Roll.patch, (z + (fray >> 1)) >> 2)
  }

  /** Builds a column from the wall blocks of its tile, up to but not including `height`. */
  raiseWall(x: number, z: number, height: number, from = 0): void {
    const walls = mixOf(tileSetAt(this.raids, this.floor, tileAt(x, z)).walls)
    for (let up = from; up < height; up++) this.slab.set(x, up, z, walls(this.roll(x, up, z)))
  }

  /** Puts a stack on each of a tile's columns: north-west, north-east, south-west, south-east. */
  stamp([column, row]: Tile, stacks: readonly (readonly BlockState[])[], up = 0): void {
    stacks.forEach((stack, i) => this.slab.stack(column * TILE_SIZE + (i & 1), up, row * TILE_SIZE + (i >> 1), stack))
  }
}
