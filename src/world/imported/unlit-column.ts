import { decodeColumn, encodeColumn } from '../chunks/column-codec'
import { packBlocks } from '../chunks/packing'
import { SECTION_CELLS, statesOf } from '../chunks/section'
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
