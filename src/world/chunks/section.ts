import type { BlockState } from '../../minecraft/block-states'

export const SECTION_CELLS = 16 * 16 * 16
export const BIOME_CELLS = 4 * 4 * 4
export const LIGHT_BYTES = SECTION_CELLS / 2

/** A cube of 16 blocks a side. Its cells are numbered as the low 12 bits of `blockIndex`. */
export interface Section {
  readonly palette: readonly BlockState[]
  /** Each cell's place in the palette, `cellBits` wide, low bits first. */
  readonly cells: Uint8Array
  readonly skyLight: SectionLight
  readonly blockLight: SectionLight
}

/** One level for the whole section, or four bits for each cell, low bits first. */
export type SectionLight = number | Uint8Array

/** Widths that never straddle a byte are quick to read, and deflate better than tighter ones. */
export function cellBits(paletteSize: number): 0 | 4 | 8 | 16 {
  if (paletteSize === 1) return 0
  if (paletteSize <= 16) return 4
  return paletteSize <= 256 ? 8 : 16
}

export function stateIn({ palette, cells }: Section, cell: number): BlockState {
  switch (cellBits(palette.length)) {
    case 0:
      return palette[0]!
    case 4:
      return palette[nibbleAt(cells, cell)]!
    case 8:
      return palette[cells[cell]!]!
    case 16:
      return palette[cells[cell * 2]! | (cells[cell * 2 + 1]! << 8)]!
  }
}

export function countStates({ palette, cells }: Section, isWanted: (state: BlockState) => boolean): number {
  const wanted = palette.map((state) => Number(isWanted(state)))
  if (!wanted.includes(0)) return SECTION_CELLS
  if (!wanted.includes(1)) return 0
  const bits = cellBits(palette.length)
  let count = 0
  for (let i = 0, end = cells.length; i < end; i++) {
    const byte = cells[i]!
    if (bits === 4) count += wanted[byte & 15]! + wanted[byte >> 4]!
    else count += wanted[bits === 8 ? byte : byte | (cells[++i]! << 8)]!
  }
  return count
}

export const levelIn = (light: SectionLight, cell: number): number =>
  typeof light === 'number' ? light : nibbleAt(light, cell)

const nibbleAt = (bytes: Uint8Array, i: number): number => (bytes[i >> 1]! >> ((i & 1) << 2)) & 15
