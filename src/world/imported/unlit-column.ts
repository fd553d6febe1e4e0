import { decodeColumn, encodeColumn } from '../chunks/column-codec'
import { packBlocks } from '../chunks/packing'
import { SECTION_CELLS, type Section, stateIn } from '../chunks/section'
import { type RawChunk, SECTIONS, emptyChunk } from '../terrain'

/** In the saved format of columns. Light depends on the neighbours, so it is worked out when a chunk is first played. */
export function encodeUnlit({ blocks, biomes }: RawChunk): Buffer {
  const sections = Array.from({ length: SECTIONS }, (_, i) => ({
    ...packBlocks(blocks.subarray(i * SECTION_CELLS, (i + 1) * SECTION_CELLS)),
    skyLight: 0,
    blockLight: 0,
  }))
  return encodeColumn({ sections, biomes })
}

export function decodeUnlit(bytes: Uint8Array): RawChunk {
  const { sections, biomes } = decodeColumn(bytes)
  const chunk = emptyChunk()
  chunk.biomes.set(biomes)
  for (const [i, section] of sections.entries()) chunk.blocks.set(statesOf(section), i * SECTION_CELLS)
  return chunk
}

export function statesOf(section: Section): Uint16Array {
  const states = new Uint16Array(SECTION_CELLS)
  if (section.palette.length === 1) return states.fill(section.palette[0]!)
  for (let cell = 0; cell < SECTION_CELLS; cell++) states[cell] = stateIn(section, cell)
  return states
}
