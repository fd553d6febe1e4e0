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

export const stateIn = (section: Section, cell: number): BlockState => section.palette[placeIn(section, cell)]!

/** Where a cell's block is in the palette. */
export function placeIn({ cells }: Section, cell: number): number {
  switch (cells.length) {
    case 0:
      return 0
    case SECTION_CELLS / 2:
      return nibbleAt(cells, cell)
    case SECTION_CELLS:
      return cells[cell]!
    default:
      return cells[cell * 2]! | (cells[cell * 2 + 1]! << 8)
  }
}

/** A copy of the cells with one changed. Undefined if the palette would gain or lose a block by that. */
export function cellsWith(section: Section, cell: number, state: BlockState): Uint8Array | undefined {
  const place = section.palette.indexOf(state)
  const bits = cellBits(section.palette.length)
  if (place < 0 || bits === 0 || isOnlyOfItsKind(section, cell)) return undefined
  const cells = new Uint8Array(section.cells)
  if (bits === 4)
    cells[cell >> 1] = cell & 1 ? (cells[cell >> 1]! & 15) | (place << 4) : (cells[cell >> 1]! & 240) | place
  else if (bits === 8) cells[cell] = place
  else cells.set([place & 255, place >> 8], cell * 2)
  return cells
}

function isOnlyOfItsKind(section: Section, cell: number): boolean {
  const place = placeIn(section, cell)
  for (let step = 1; step < SECTION_CELLS; step++)
    if (placeIn(section, (cell + step) % SECTION_CELLS) === place) return false
  return true
}

/** The block of every cell, in a new array. */
export function statesOf(section: Section): Uint16Array {
  const states = new Uint16Array(SECTION_CELLS)
  if (section.palette.length === 1) return states.fill(section.palette[0]!)
  for (let cell = 0; cell < SECTION_CELLS; cell++) states[cell] = stateIn(section, cell)
  return states
}

export function countStates({ palette, cells }: Section, isWanted: (state: BlockState) => boolean): number {
  const wanted = palette.map((state) => Number(isWanted(state)))
  if (!wanted.includes(0)) return SECTION_CELLS
  if (!wanted.includes(1)) return 0
  const bits = cellBits(palette.length)
  const end = cells.length
  let count = 0
  if (bits === 4) for (let i = 0; i < end; i++) count += wanted[cells[i]! & 15]! + wanted[cells[i]! >> 4]!
  else if (bits === 8) for (let i = 0; i < end; i++) count += wanted[cells[i]!]!
  else for (let i = 0; i < end; i += 2) count += wanted[cells[i]! | (cells[i + 1]! << 8)]!
  return count
}

export const levelIn = (light: SectionLight, cell: number): number =>
  typeof light === 'number' ? light : nibbleAt(light, cell)

/** Four bits for each cell, even of a section that has one level throughout. */
export const nibblesOf = (light: SectionLight): Uint8Array =>
  typeof light === 'number' ? new Uint8Array(LIGHT_BYTES).fill(light * 0x11) : light

const nibbleAt = (bytes: Uint8Array, i: number): number => (bytes[i >> 1]! >> ((i & 1) << 2)) & 15
