import { type Face, MAX_LIGHT, isSealed, lightEmission, lightOpacity } from '../../minecraft/block-light'
import type { BlockState } from '../../minecraft/block-states'
import { SECTIONS } from '../terrain'
import { LIGHT_BYTES, type SectionLight } from './section'
import type { SurveyedChunk } from './surveyed-chunk'

/** A chunk and its eight neighbours, in rows from north to south, each from west to east. */
export type Neighbourhood = readonly SurveyedChunk[]

// A cell of the neighbourhood is `layer * LAYER + z * ROW + x`, and a spot is the same without the layer.
const ROW = 64
const LAYER = ROW * ROW
const SECTION = 16 * LAYER
/** One section more than the world has, for the sun to stand in and for light to pass over the highest blocks. */
const CELLS = (SECTIONS + 1) * SECTION
const MIDDLE_CORNER = 16 * ROW + 16
/** By `Face`. */
const STEP_THROUGH_FACE = Int32Array.of(-1, 1, -LAYER, LAYER, -ROW, ROW)

/** How many steps each spot is from the middle chunk. Light that would die on the way there is never spread. */
const STEPS_TO_MIDDLE = Uint8Array.from({ length: LAYER }, (_, spot) => {
  const stepsAlong = (coordinate: number) => Math.max(0, 16 - coordinate, coordinate - 31)
  return stepsAlong(spot % ROW) + stepsAlong(Math.floor(spot / ROW))
})
const SPOTS_IN_REACH = Uint16Array.from(STEPS_TO_MIDDLE.keys()).filter((spot) => STEPS_TO_MIDDLE[spot]! < MAX_LIGHT)

/** Lights the middle chunk of a neighbourhood by vanilla's rules. Light travels 14 blocks, so the result is exact. */
export class LightFlood {
  private readonly levels = new Uint8Array(CELLS)
  private readonly sunFloors = new Uint16Array(LAYER)
  private readonly nibbles = new Uint8Array(LIGHT_BYTES)
  /** For each level, the cells that have yet to shine on their neighbours. */
  private readonly waiting = Array.from({ length: MAX_LIGHT + 1 }, (): number[] => [])
  private chunks: Neighbourhood = []
  /** Every lit cell lies between these two, so no other need be read or cleared. */
  private firstLit = CELLS
  private lastLit = -1

  skyLight(chunks: Neighbourhood): SectionLight[] {
    this.reset(chunks)
    this.raiseSunbeams()
    this.extendSunbeams()
    this.spread()
    return this.middleSections(MAX_LIGHT)
  }

  blockLight(chunks: Neighbourhood): SectionLight[] {
    this.reset(chunks)
    for (const [i, { lamps, blocks }] of chunks.entries()) {
      const corner = Math.floor(i / 3) * 16 * ROW + (i % 3) * 16
      for (const lamp of lamps) {
        this.raise(corner + (lamp >> 8) * LAYER + ((lamp >> 4) & 15) * ROW + (lamp & 15), lightEmission(blocks[lamp]!))
      }
    }
    this.spread()
    return this.middleSections(0)
  }

  private reset(chunks: Neighbourhood): void {
    this.chunks = chunks
    this.levels.fill(0, this.firstLit, this.lastLit + 1)
    this.firstLit = CELLS
    this.lastLit = -1
  }

  /** Only the foot of a sunbeam, and the part of it that has shade beside it, can light anything else. */
  private raiseSunbeams(): void {
    const floors = this.sunFloors
    for (let spot = 0; spot < 48 * ROW; spot++) {
      if (spot % ROW < 48) floors[spot] = this.chunkAt(spot).sunFloors[indexInChunk(spot)]!
    }
    for (const spot of SPOTS_IN_REACH) {
      const shadeTop = Math.max(floors[spot - 1]!, floors[spot + 1]!, floors[spot - ROW]!, floors[spot + ROW]!)
      let layer = floors[spot]!
      do this.raise(layer * LAYER + spot, MAX_LIGHT)
      while (++layer < shadeTop)
    }
  }

  /** Copies the light of every cell upwards, four at a time, until a whole layer is daylight and its section is full. */
  private extendSunbeams(): void {
    const words = new Int32Array(this.levels.buffer)
    const end = Math.ceil((this.lastLit + LAYER + 1) / SECTION) * SECTION
    for (let i = (this.firstLit + LAYER) >> 2; i < end >> 2; i++) words[i]! |= words[i - (LAYER >> 2)]!
    this.lastLit = end - 1
  }

  /** The brightest cells go first, so each cell shines only once. */
  private spread(): void {
    for (let level = MAX_LIGHT; level > 1; level--) {
      const cells = this.waiting[level]!
      for (const cell of cells) if (this.levels[cell] === level) this.shine(cell, level)
      cells.length = 0
    }
  }

  /** The hottest loop of lighting: the cheapest tests come first, and blocks are looked up last. */
  private shine(cell: number, level: number): void {
    const { levels } = this
    for (let face = 0; face < 6; face++) {
      const next = cell + STEP_THROUGH_FACE[face]!
      if (next < 0 || levels[next]! >= level - 1 || STEPS_TO_MIDDLE[next & (LAYER - 1)]! >= level - 1) continue
      const state = this.stateAt(next)
      const dimmed = level - Math.max(1, lightOpacity(state))
      if (dimmed > 0 && !isSealed(this.stateAt(cell), face as Face, state)) this.raise(next, dimmed)
    }
  }

  private raise(cell: number, level: number): void {
    if (level <= this.levels[cell]! || level <= STEPS_TO_MIDDLE[cell & (LAYER - 1)]!) return
    this.levels[cell] = level
    if (cell < this.firstLit) this.firstLit = cell
    if (cell > this.lastLit) this.lastLit = cell
    if (level > 1) this.waiting[level]!.push(cell)
  }

  private middleSections(levelAbove: number): SectionLight[] {
    return Array.from({ length: SECTIONS }, (_, i) => {
      if (i * SECTION > this.lastLit) return levelAbove
      return (i + 1) * SECTION <= this.firstLit ? 0 : this.packSection(i * SECTION + MIDDLE_CORNER)
    })
  }

  private packSection(corner: number): SectionLight {
    const { levels, nibbles } = this
    const first = levels[corner]!
    let differences = 0
    for (let row = 0; row < 256; row++) {
      let cell = corner + (row >> 4) * LAYER + (row & 15) * ROW
      for (let i = row * 8; i < row * 8 + 8; i++, cell += 2) {
        const pair = levels[cell]! | (levels[cell + 1]! << 4)
        nibbles[i] = pair
        differences |= pair ^ (first * 0x11)
      }
    }
    return differences === 0 ? first : nibbles.slice()
  }

  private stateAt(cell: number): BlockState {
    return this.chunkAt(cell).stateAt(indexInChunk(cell))
  }

  private chunkAt(cell: number): SurveyedChunk {
    return this.chunks[((cell >> 10) & 3) * 3 + ((cell >> 4) & 3)]!
  }
}

const indexInChunk = (cell: number): number => ((cell >> 12) << 8) | ((cell >> 2) & 0xf0) | (cell & 15)
