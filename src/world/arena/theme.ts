import type { Tile } from '../dungeon/floor'
import type { Material, Sculptor } from './sculptor'

/** One column of blocks. Its `x` and `z` count from the arena's centre. */
export interface Spot {
  readonly x: number
  readonly z: number
  /** Its distance from the centre. */
  readonly radius: number
  /** From -1 to 1, and alike for neighbours. */
  readonly drift: number
  /** From 0 up to 1, and its own. */
  readonly roll: number
}

/** All that sets one arena apart. Heights count from the layer in which feet stand. */
export interface ArenaTheme {
  readonly hour: number
  /** It colours the sky and the plants. */
  readonly biome: string
  /** How far out a tile counts as being, which gives the arena its shape. `along` is the greater of the two. */
  readonly outline: (along: number, across: number) => number
  /** The tiles of one quarter, from the middle. The other three repeat them. */
  readonly cover: readonly Tile[]

  readonly ground: (spot: Spot) => Material
  /** Neither solid nor harmful. */
  readonly litter?: (spot: Spot) => Material | undefined
  readonly road: Material
  /** The circle on which the boss appears. */
  readonly dais: Material
  readonly lamp: string
  readonly wall: Material
  readonly coping: Material
  readonly gate: { readonly post: Material; readonly lintel: Material; readonly glow: string }

  /** Builds on a tile of cover, whose north-west column is given. It must be too high to jump on. */
  readonly raiseCover: (sculptor: Sculptor, x: number, z: number, index: number) => void
  /** Builds a column of the land round the wall, `out` blocks from it. Returns its height. */
  readonly raiseLand: (sculptor: Sculptor, spot: Spot, out: number) => number
  /** Puts something on the land, here and there. */
  readonly grow?: (sculptor: Sculptor, spot: Spot, height: number) => void
  /** Its landmarks. */
  readonly finish: (sculptor: Sculptor) => void
}
