import { sumOf } from '../../core/collections'
import { AIR, STATE_COUNT } from '../../minecraft/block-states'
import type { ColumnData } from './column'
import { SECTION_CELLS, type Section, type SectionLight, cellBits } from './section'

export interface Paletted {
  /** In order of first appearance. */
  readonly palette: number[]
  /** Where each value is in the palette. */
  readonly places: Uint16Array
}

const NIBBLE_VALUES = 16

/** Borrowed while a palette is built, and left as it was found. */
const placeOf = new Int16Array(STATE_COUNT).fill(-1)

/** Takes block states or biome ids. */
export function toPalette(values: Uint16Array | Uint8Array): Paletted {
  const palette: number[] = []
  const places = new Uint16Array(values.length)
  for (let i = 0, end = values.length; i < end; i++) places[i] = placeIn(palette, values[i]!)
  for (const value of palette) placeOf[value] = -1
  return { palette, places }
}

export function packBlocks(states: Uint16Array): Pick<Section, 'palette' | 'cells'> {
  if (isUniform(states)) return { palette: [states[0]!], cells: new Uint8Array() }
  const narrow = packNibbles(states)
  if (narrow) return narrow
  const { palette, places } = toPalette(states)
  if (cellBits(palette.length) === 8) return { palette, cells: new Uint8Array(places) }
  return { palette, cells: new Uint8Array(SECTION_CELLS * 2).map((_, i) => places[i >> 1]! >> ((i & 1) * 8)) }
}

/** Nearly every section has few enough kinds of block for this one pass. Undefined for one that has more. */
function packNibbles(states: Uint16Array): Pick<Section, 'palette' | 'cells'> | undefined {
  const palette: number[] = []
  const cells = new Uint8Array(SECTION_CELLS / 2)
  for (let i = 0; i < cells.length && palette.length <= NIBBLE_VALUES; i++) {
    cells[i] = placeIn(palette, states[i * 2]!) | (placeIn(palette, states[i * 2 + 1]!) << 4)
  }
  for (const value of palette) placeOf[value] = -1
  return palette.length <= NIBBLE_VALUES ? { palette, cells } : undefined
}

function placeIn(palette: number[], value: number): number {
  const place = placeOf[value]!
  return place >= 0 ? place : (placeOf[value] = palette.push(value) - 1)
}

/** How many of a chunk's blocks are left without the sections of air at its top. */
export function lengthBelowSky(blocks: Uint16Array): number {
  let end = blocks.length
  while (end > 0 && blocks[end - 1] === AIR && isUniform(blocks.subarray(end - SECTION_CELLS, end)))
    end -= SECTION_CELLS
  return end
}

/** Each value equals the next, which the system compares far faster than a loop could. */
function isUniform({ buffer, byteOffset, byteLength }: Uint16Array): boolean {
  return Buffer.from(buffer, byteOffset, byteLength - 2).equals(Buffer.from(buffer, byteOffset + 2, byteLength - 2))
}

/** Copies every array of a column into one buffer of just the right size. */
export function compact({ sections, biomes }: ColumnData): ColumnData {
  const arrays = [biomes, ...sections.flatMap(arraysOf)]
  const buffer = new Uint8Array(sumOf(arrays, ({ length }) => length))
  const noCells = buffer.subarray(0, 0)
  let end = 0
  const move = (array: Uint8Array) => {
    if (array.length === 0) return noCells
    buffer.set(array, end)
    return buffer.subarray(end, (end += array.length))
  }
  const moveLight = (light: SectionLight) => (typeof light === 'number' ? light : move(light))
  return {
    biomes: move(biomes),
    sections: sections.map(({ palette, cells, skyLight, blockLight }) => ({
      palette,
      cells: move(cells),
      skyLight: moveLight(skyLight),
      blockLight: moveLight(blockLight),
    })),
  }
}

export const arraysOf = ({ cells, skyLight, blockLight }: Section): Uint8Array[] =>
  [cells, skyLight, blockLight].filter((part) => typeof part !== 'number')
