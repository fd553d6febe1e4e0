import { z } from 'zod'
import { AIR } from '../../minecraft/block-states'
import { biomeId } from '../../minecraft/registry'
import type { PlacedSign } from '../../minecraft/signs'
import { bitsFor, blockBits, type Long, unpackLongs } from '../chunks/longs'
import { BIOME_CELLS, SECTION_CELLS } from '../chunks/section'
import { emptyChunk, MAX_Y, MIN_Y, type RawChunk, SECTIONS } from '../terrain'
import { fillBelowZero } from './below-zero'
import { type ReadContainer, readContainers } from './block-entities'
import { NEWEST_DATA_VERSION, OLDEST_DATA_VERSION, parseNbt, TooNewError, TooOldError } from './saved-nbt'
import { readSigns } from './signs'
import type { Tally } from './tally'
import { translateBiome, translateBlock, type Translated, withoutVanilla } from './translation'

const paletted = <Entry extends z.ZodType>(entry: Entry) =>
  z.object({
    palette: z.array(entry).min(1).max(SECTION_CELLS),
    // Checking each long would cost more than unpacking it.
    data: z.custom<Long[]>((data) => Array.isArray(data) && (data.length === 0 || Array.isArray(data[0]))).default([]),
  })

const versioned = z.object({ DataVersion: z.int().optional(), Level: z.unknown().optional() })
const staged = z.object({
  Status: z.string(),
  below_zero_retrogen: z.object({ target_status: z.string() }).optional(),
})
const properties = z.record(z.string(), z.string()).optional()
/** From 26.3, a default state is a bare id, which a list of mixed kinds wraps in a compound under an empty key. */
const savedBlock = z.union([
  z.object({ Name: z.string(), Properties: properties }),
  z.string().transform((Name) => ({ Name })),
  z.object({ '': z.string() }).transform((wrapped) => ({ Name: wrapped[''] })),
  z.object({ id: z.string(), properties }).transform(({ id, properties }) => ({ Name: id, Properties: properties })),
])
const finished = z.object({
  sections: z.array(
    z.object({
      Y: z.int(),
      block_states: paletted(savedBlock).optional(),
      biomes: paletted(z.string()).optional(),
    }),
  ),
  block_entities: z.array(z.record(z.string(), z.unknown())).default([]),
})

/** What Minecraft takes a section without biomes for. */
const DEFAULT_BIOME = biomeId('plains')
/** What an upgrade to 1.18 sets as the goal of a chunk that was finished. Later versions renamed the first. */
const FINISHED_ABOVE_ZERO = ['heightmaps', 'spawn', 'full']

export interface ReadChunk extends RawChunk {
  readonly containers: readonly ReadContainer[]
  readonly signs: readonly PlacedSign[]
}

/**
 * The blocks, biomes and containers in a chunk's NBT. An unfinished chunk gives nothing, since even its biomes may be
 * placeholders. Throws what `describeFault` explains.
 */
export function readChunk(bytes: Buffer, tally: Tally): ReadChunk | undefined {
  const saved = parseNbt(bytes)
  const { DataVersion, Level } = versioned.parse(saved)
  if (DataVersion === undefined ? Level : DataVersion < OLDEST_DATA_VERSION) throw new TooOldError(DataVersion)
  try {
    return readIfFinished(saved, DataVersion ?? OLDEST_DATA_VERSION, tally)
  } catch (error) {
    throw DataVersion !== undefined && DataVersion > NEWEST_DATA_VERSION ? new TooNewError(DataVersion) : error
  }
}

function readIfFinished(saved: unknown, dataVersion: number, tally: Tally): ReadChunk | undefined {
  const { Status, below_zero_retrogen: upgrade } = staged.parse(saved)
  const isHalfUpgraded = upgrade !== undefined && FINISHED_ABOVE_ZERO.includes(withoutVanilla(upgrade.target_status))
  if (withoutVanilla(Status) !== 'full' && !isHalfUpgraded) return undefined

  const { sections, block_entities } = finished.parse(saved)
  const chunk = emptyChunk()
  chunk.biomes.fill(DEFAULT_BIOME)
  for (const { Y, block_states: blocks, biomes } of sections) {
    const i = Y - MIN_Y / 16
    const states = blocks?.palette.map(translateBlock) ?? []
    if (i < 0 || i >= SECTIONS) {
      const what = `sections below y ${MIN_Y} or above y ${MAX_Y}`
      if (states.some(({ id }) => id !== AIR)) tally.add({ kind: 'left', what })
      continue
    }
    if (blocks) {
      const cells = chunk.blocks.subarray(i * SECTION_CELLS, (i + 1) * SECTION_CELLS)
      fillCells(cells, states, blocks.data, blockBits(states.length), tally)
    }
    if (biomes) {
      const cells = chunk.biomes.subarray(i * BIOME_CELLS, (i + 1) * BIOME_CELLS)
      fillCells(cells, biomes.palette.map(translateBiome), biomes.data, bitsFor(biomes.palette.length), tally)
    }
  }
  if (isHalfUpgraded && fillBelowZero(chunk)) tally.add({ kind: 'filled', what: 'chunks from before 1.18' })
  const signs = readSigns(block_entities, chunk, dataVersion, tally)
  return { ...chunk, containers: readContainers(block_entities, chunk, tally), signs }
}

function fillCells(
  cells: Uint16Array | Uint8Array,
  palette: readonly Translated[],
  longs: readonly Long[],
  bits: number,
  tally: Tally,
): void {
  const ids = Uint16Array.from(palette, ({ id }) => id)
  const places = ids.length > 1 ? unpackLongs(longs, bits, cells.length) : undefined
  if (places) cells.set(lookUp(places, ids))
  else cells.fill(ids[0]!)
  for (const [place, { change }] of palette.entries()) {
    if (change) tally.add(change, places ? places.filter((each) => each === place).length : cells.length)
  }
}

function lookUp(places: Uint16Array, ids: Uint16Array): Uint16Array {
  const values = new Uint16Array(places.length)
  for (let i = 0; i < places.length; i++) {
    if (places[i]! >= ids.length) throw new Error('a section points past the end of its palette')
    values[i] = ids[places[i]!]!
  }
  return values
}
