import { attachment } from '../../core/attachment'
import { NO_SOURCE } from '../../core/nearest'
import { type BiomeSource, MIN_Y } from '../../world/terrain'
import { CELL } from '../layout'
import { Grid } from './grid'

/** What lies in one patch of a world, whatever its zones are. */
export interface Soundings {
  readonly grid: Grid
  /** By cell. */
  readonly biomes: Uint8Array
  readonly ground: Int16Array
}

/** The biomes down the middle of each chunk. */
export interface CaveSoundings {
  readonly chunks: Grid
  /** A layer of all the chunks for each step, from the bottom up. `NO_SOURCE` above the ground. */
  readonly biomes: Uint8Array
}

export const CAVE_STEP = 8
const CHUNK = 16

/** One for each patch. They are kept with the terrain, since the editor tags one world again and again. */
export const soundingsOf = attachment((source: BiomeSource): Soundings[] =>
  (source.patches ?? [source.bounds]).map((patch) => soundSurface(source, new Grid(patch, CELL))),
)

/** In the order of `soundingsOf`. Only the search for sites needs these. */
export const caveSoundingsOf = attachment((source: BiomeSource): CaveSoundings[] =>
  soundingsOf(source).map((surface) => soundCaves(source, surface)),
)

export const heightOfSample = (sample: number, chunks: Grid): number =>
  MIN_Y + Math.floor(sample / chunks.size) * CAVE_STEP + CAVE_STEP / 2

function soundSurface(source: BiomeSource, grid: Grid): Soundings {
  const biomes = new Uint8Array(grid.size)
  const ground = new Int16Array(grid.size)
  for (let cell = 0; cell < grid.size; cell++) {
    biomes[cell] = source.surfaceBiomeAt(grid.middleX(cell), grid.middleZ(cell))
    ground[cell] = source.groundAt(grid.middleX(cell), grid.middleZ(cell))
  }
  return { grid, biomes, ground }
}

function soundCaves(source: BiomeSource, { grid, ground }: Soundings): CaveSoundings {
  const chunks = new Grid(grid.bounds, CHUNK)
  const top = ground.reduce((highest, y) => Math.max(highest, y), MIN_Y)
  const biomes = new Uint8Array(chunks.size * Math.ceil((top - MIN_Y) / CAVE_STEP)).fill(NO_SOURCE)
  for (let chunk = 0; chunk < chunks.size; chunk++) {
    const [x, z] = [chunks.middleX(chunk), chunks.middleZ(chunk)]
    const surface = ground[grid.cellAt(x, z)]!
    for (let sample = chunk; heightOfSample(sample, chunks) < surface; sample += chunks.size)
      biomes[sample] = source.biomeAt(x, heightOfSample(sample, chunks), z)
  }
  return { chunks, biomes }
}
