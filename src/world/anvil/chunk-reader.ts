import { z } from 'zod'
import { AIR } from '../../minecraft/block-states'
import { biomeId } from '../../minecraft/registry'
import { type Long, bitsFor, blockBits, unpackLongs } from '../chunks/longs'
import { BIOME_CELLS, SECTION_CELLS } from '../chunks/section'
import { MAX_Y, MIN_Y, type RawChunk, SECTIONS, emptyChunk } from '../terrain'
import { OLDEST_DATA_VERSION, TooOldError, parseNbt } from './saved-nbt'
import type { Tally } from './tally'
import { type Translated, translateBiome, translateBlock, withoutVanilla } from './translation'

const paletted = <Entry extends z.ZodType>(entry: Entry) =>
  z.object({
    palette: z.array(entry).min(1).max(SECTION_CELLS),
    // Checking each long would cost more than unpacking it.
    data: z.custom<Long[]>((data) => Array.isArray(data) && (data.length === 0 || Array.isArray(data[0]))).default([]),
  })

const versioned = z.object({ DataVersion: z.int().optional(), Level: z.unknown().optional() })
const staged = z.object({ Status: z.string() })
const finished = z.object({
  sections: z.array(
    z.object({
      Y: z.int(),
      block_states: paletted(
        z.object({ Name: z.string(), Properties: z.record(z.string(), z.string()).optional() }),
      ).optional(),
      biomes: paletted(z.string()).optional(),
    }),
  ),
  block_entities: z.array(z.record(z.string(), z.unknown())).default([]),
})

/** What Minecraft takes a section without biomes for. */
const DEFAULT_BIOME = biomeId('plains')
/** By the key of a block entity that holds it. */
const LEFT_IN_BLOCKS = Object.entries({
  Items: 'contents of chests and other containers',
  LootTable: 'contents of chests and other containers',
  front_text: 'texts of signs',
  Text1: 'texts of signs',
  SpawnData: 'mobs of spawners',
})

/**
 * The blocks and biomes in a chunk's NBT. An unfinished chunk gives nothing, since even its biomes may be placeholders.
 * Throws what `describeFault` explains.
 */
export function readChunk(bytes: Buffer, tally: Tally): RawChunk | undefined {
  const saved = parseNbt(bytes)
  const { DataVersion, Level } = versioned.parse(saved)
  if (DataVersion === undefined ? Level : DataVersion < OLDEST_DATA_VERSION) throw new TooOldError(DataVersion)
  if (withoutVanilla(staged.parse(saved).Status) !== 'full') return undefined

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
  for (const entity of block_entities) {
    const [, what] = LEFT_IN_BLOCKS.find(([key]) => isFilled(entity[key])) ?? []
    if (what) tally.add({ kind: 'left', what })
  }
  return chunk
}

const isFilled = (value: unknown): boolean => (Array.isArray(value) ? value.length > 0 : value !== undefined)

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
