import type { RaidBiome, Raids } from '../../../content/raids/raids-schema'
import { Random, randomAt } from '../../../core/random'
import type { BlockState } from '../../../minecraft/block-states'
import { type Box, type Floor, type Tile, TILE_SIZE, tileAt, WALL } from '../floor'
import { contains, markAt, wholeMap } from '../tiles'
import { mixOf } from './mix'
import { tileSetAt } from './tile-sets'
import type { Volume } from './volume'

/** The kinds of roll that a column can ask for. Rolls of one kind say nothing about another. */
export const Roll = { patch: -1, fray: -2, plant: -3, kind: -4, height: -5, prop: -6, tint: -7, lamp: -8 } as const

/** A floor while it is being built, and what all its builders need. */
export class Site {
  readonly biome: RaidBiome
  /** All the tiles. */
  readonly whole: Box
  readonly random: Random

  constructor(
    readonly raids: Raids,
    readonly floor: Floor,
    readonly volume: Volume,
  ) {
    this.biome = raids.biomes[floor.spec.biome]!
    this.whole = wholeMap(floor.map)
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
    for (let up = from; up < height; up++) this.volume.set(x, up, z, walls(this.roll(x, up, z)))
  }

  /** Puts a stack on each of a tile's columns: north-west, north-east, south-west, south-east. */
  stamp([column, row]: Tile, stacks: readonly (readonly BlockState[])[], up = 0): void {
    stacks.forEach((stack, i) => this.volume.stack(column * TILE_SIZE + (i & 1), up, row * TILE_SIZE + (i >> 1), stack))
  }
}
