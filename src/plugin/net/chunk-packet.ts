import { sumOf } from '../../core/collections'
import { MAX_LIGHT } from '../../minecraft/block-light'
import { type BlockState, STATE_COUNT } from '../../minecraft/block-states'
import { isAir } from '../../minecraft/block-traits'
import { registry } from '../../minecraft/registry'
import { visibleBlockEntities } from '../../world/chunks/block-entities'
import { Column, type ColumnData, type LightKind } from '../../world/chunks/column'
import { HEIGHTMAPS, packHeightmap } from '../../world/chunks/heightmaps'
import { type Long, bitsFor, packLongs } from '../../world/chunks/longs'
import { toPalette } from '../../world/chunks/packing'
import {
  BIOME_CELLS,
  LIGHT_BYTES,
  type Section,
  type SectionLight,
  cellBits,
  countStates,
  nibblesOf,
  statesOf,
} from '../../world/chunks/section'
import { CLIENTBOUND_IDS } from './packet-ids'

const NBT = { end: 0, compound: 10, longArray: 12 }

/** Past these widths a container has no palette, and holds the registry's own ids. */
const MAX_PALETTE_BITS = { blocks: 8, biomes: 3 }
const DIRECT_BITS = { blocks: bitsFor(STATE_COUNT), biomes: bitsFor(registry.biomesArray.length) }

const isNotAir = (state: BlockState): boolean => !isAir(state)

/**
 * The whole `map_chunk` packet, from its id on, not yet compressed or framed. It is written by hand because
 * prismarine-chunk scrambles light and corrupts large palettes.
 */
export function chunkPacket(chunkX: number, chunkZ: number, data: ColumnData): Buffer {
  const sections = sectionsOf(data)
  return Buffer.concat([
    varInts(CLIENTBOUND_IDS.map_chunk),
    int(4, chunkX),
    int(4, chunkZ),
    ...heightmaps(new Column(data)),
    varInts(sumOf(sections, ({ length }) => length)),
    ...sections,
    ...blockEntities(data),
    ...light(data),
  ])
}

/** The `update_light` packet for some of a chunk's sections, in the same state. */
export function lightUpdatePacket(
  chunkX: number,
  chunkZ: number,
  data: ColumnData,
  sections: readonly number[],
): Buffer {
  const only = (kind: LightKind) => [
    undefined,
    ...data.sections.map((section, i) => (sections.includes(i) ? section[kind] : undefined)),
  ]
  const head = varInts(CLIENTBOUND_IDS.update_light, chunkX, chunkZ)
  return Buffer.concat([head, ...lightData(only('skyLight'), only('blockLight'))])
}

function sectionsOf({ sections, biomes }: ColumnData): Uint8Array[] {
  const parts: Uint8Array[] = []
  let biomeParts: Uint8Array[] = []
  sections.forEach((section, i) => {
    // Above the caves, each section has the biomes of the one below.
    const start = i * BIOME_CELLS
    let same = 0
    while (i > 0 && same < BIOME_CELLS && biomes[start + same] === biomes[start + same - BIOME_CELLS]) same++
    if (same < BIOME_CELLS) biomeParts = biomeContainer(biomes.subarray(start, start + BIOME_CELLS))
    parts.push(int(2, countStates(section, isNotAir)), ...blockContainer(section), ...biomeParts)
  })
  return parts
}

function heightmaps(column: Column): Uint8Array[] {
  const heightmap = (name: keyof typeof HEIGHTMAPS) => {
    const longs = packHeightmap(column, HEIGHTMAPS[name])
    return [int(1, NBT.longArray), int(2, name.length), Buffer.from(name), int(4, longs.length), bytesOf(longs)]
  }
  return [int(1, NBT.compound), ...heightmap('MOTION_BLOCKING'), ...heightmap('WORLD_SURFACE'), int(1, NBT.end)]
}

function blockContainer(section: Section): Uint8Array[] {
  const bits = cellBits(section.palette.length)
  // The client takes any width that the palette fits in, and at 4 or 8 bits our cells are its longs, but for byte order.
  if (bits <= MAX_PALETTE_BITS.blocks) return container(bits, section.palette, Buffer.from(section.cells).swap64())
  return container(DIRECT_BITS.blocks, [], bytesOf(packLongs(statesOf(section), DIRECT_BITS.blocks)))
}

function biomeContainer(biomes: Uint8Array): Uint8Array[] {
  const { palette, places } = toPalette(biomes)
  const bits = bitsFor(palette.length)
  if (bits <= MAX_PALETTE_BITS.biomes) return container(bits, palette, bytesOf(packLongs(places, bits)))
  return container(DIRECT_BITS.biomes, [], bytesOf(packLongs(biomes, DIRECT_BITS.biomes)))
}

/** A lone value goes without the palette's length, and so does no palette at all. */
function container(bits: number, palette: readonly number[], longs: Buffer): Uint8Array[] {
  const paletteLength = palette.length > 1 ? [palette.length] : []
  return [varInts(bits, ...paletteLength, ...palette, longs.length / 8), longs]
}

function blockEntities(data: ColumnData): Uint8Array[] {
  const entities = visibleBlockEntities(data)
  return [
    varInts(entities.length),
    ...entities.flatMap(({ x, y, z, type }) => [Buffer.of((x << 4) | z), int(2, y), varInts(type, NBT.end)]),
  ]
}

/** Light has one more section at each end of the world. A section that no mask names is left to the client. */
function light({ sections }: ColumnData): Uint8Array[] {
  // The client takes whatever lies above the last sky section for daylight. Like vanilla, stop one above the blocks.
  const highest = sections.findLastIndex((section) => section.palette.some(isNotAir))
  const sky = [0, ...sections.map((section) => section.skyLight), MAX_LIGHT].slice(0, highest + 3)
  const block = [0, ...sections.map((section) => section.blockLight), 0]
  return lightData(sky, block)
}

function lightData(sky: (SectionLight | undefined)[], block: (SectionLight | undefined)[]): Uint8Array[] {
  const isDark = (level: SectionLight | undefined) => level === 0
  const isLit = (level: SectionLight | undefined): level is SectionLight => level !== undefined && level !== 0
  return [
    ...bitSet(sky.map(isLit)),
    ...bitSet(block.map(isLit)),
    ...bitSet(sky.map(isDark)),
    ...bitSet(block.map(isDark)),
    ...lightArrays(sky.filter(isLit)),
    ...lightArrays(block.filter(isLit)),
  ]
}

function lightArrays(lights: SectionLight[]): Uint8Array[] {
  return [varInts(lights.length), ...lights.flatMap((light) => [varInts(LIGHT_BYTES), nibblesOf(light)])]
}

function bitSet(flags: boolean[]): Uint8Array[] {
  const longs = packLongs(flags.map(Number), 1)
  return [varInts(longs.length), bytesOf(longs)]
}

function bytesOf(longs: readonly Long[]): Buffer {
  const bytes = Buffer.allocUnsafe(longs.length * 8)
  longs.forEach(([high, low], i) => {
    bytes.writeInt32BE(high, i * 8)
    bytes.writeInt32BE(low, i * 8 + 4)
  })
  return bytes
}

function int(byteLength: number, value: number): Buffer {
  const bytes = Buffer.allocUnsafe(byteLength)
  bytes.writeIntBE(value, 0, byteLength)
  return bytes
}

function varInts(...values: number[]): Buffer {
  const bytes: number[] = []
  for (let value of values) {
    for (value >>>= 0; value > 0x7f; value >>>= 7) bytes.push((value & 0x7f) | 0x80)
    bytes.push(value)
  }
  return Buffer.from(bytes)
}
