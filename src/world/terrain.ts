import type { Bounds, Point } from '../core/geometry'

export const MIN_Y = -64
export const HEIGHT = 384
export const MAX_Y = MIN_Y + HEIGHT - 1
/** What falls below this is lost. */
export const VOID_Y = MIN_Y - 64
export const SECTIONS = HEIGHT / 16
/** The highest block of the sea. */
export const SEA_LEVEL = 62

/** The blocks and biomes of one chunk, unpacked. */
export interface RawChunk {
  /** Block states, by `blockIndex`. */
  readonly blocks: Uint16Array
  /** Biome ids, one for each 4x4x4 cell, by `biomeIndex`. */
  readonly biomes: Uint8Array
}

/** All that tagging needs to know of a world. It is cheap to ask, since no blocks are built. */
export interface BiomeSource {
  /** Whole chunks. Past them lies sea. */
  readonly bounds: Bounds
  /** Where the land is scattered: rectangles of whole chunks that do not overlap. Between them lies sea too. */
  readonly patches?: readonly Bounds[]
  /** The block in which a new player's feet are. */
  readonly start: Point
  /** The y of the top block of the ground or sea bed, leaving out caves, plants and buildings. */
  groundAt(x: number, z: number): number
  /** The biome above the ground. It is the same throughout a 4x4 cell. */
  surfaceBiomeAt(x: number, z: number): number
  /** Exactly the biome that the chunk holds there. */
  biomeAt(x: number, y: number, z: number): number
}

export interface Terrain extends BiomeSource {
  /** A function of the position alone. The caller must not change the result. */
  chunkAt(chunkX: number, chunkZ: number): RawChunk
}

export function emptyChunk(): RawChunk {
  return { blocks: new Uint16Array(HEIGHT * 256), biomes: new Uint8Array(HEIGHT * 4) }
}

/** Takes world or chunk coordinates alike. */
export const blockIndex = (x: number, y: number, z: number): number => ((y - MIN_Y) << 8) | ((z & 15) << 4) | (x & 15)

export const biomeIndex = (x: number, y: number, z: number): number =>
  (((y - MIN_Y) >> 2) << 4) | (z & 12) | ((x & 15) >> 2)

/** One small integer for a chunk within 262,144 blocks of the origin, which holds every world. */
export const chunkKey = (chunkX: number, chunkZ: number): number => (chunkX << 15) | (chunkZ & 0x7fff)

export const chunkOfKey = (key: number): { x: number; z: number } => ({ x: key >> 15, z: (key << 17) >> 17 })
