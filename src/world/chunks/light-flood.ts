import { Face, MAX_LIGHT, isSealed, lightEmission, lightOpacity } from '../../minecraft/block-light'
import type { BlockState } from '../../minecraft/block-states'
import { HEIGHT, SECTIONS } from '../terrain'
import { LIGHT_BYTES, type SectionLight } from './section'
import type { SurveyedChunk } from './surveyed-chunk'

/** A chunk and its eight neighbours, in rows from north to south, each from west to east. */
export type Neighbourhood = readonly SurveyedChunk[]

// A cell of the neighbourhood is `layer * LAYER + z * ROW + x`, and a spot is the same without the layer.
const ROW = 64
const LAYER = ROW * ROW
/** One layer more than the world has, for the sun to stand in and for light to pass over the highest blocks. */
const LAYERS = HEIGHT + 1
const MIDDLE_CORNER = 16 * ROW + 16

/** How many steps each spot is from the middle chunk. Light that would die on the way there is never spread. */
const STEPS_TO_MIDDLE = Uint8Array.from({ length: LAYER }, (_, spot) => {
  const stepsAlong = (coordinate: number) => Math.max(0, 16 - coordinate, coordinate - 31)
  return stepsAlong(spot % ROW) + stepsAlong(Math.floor(spot / ROW))
})
const SPOTS_IN_REACH = Uint16Array.from(STEPS_TO_MIDDLE.keys()).filter((spot) => STEPS_TO_MIDDLE[spot]! < MAX_LIGHT)

/** Lights the middle chunk of a neighbourhood by vanilla's rules. Light travels 14 blocks, so the result is exact. */
export class LightFlood {
  private readonly levels = new Uint8Array(LAYERS * LAYER)
  /** For each level, the cells that have yet to shine on their neighbours. */
  private readonly waiting = Array.from({ length: MAX_LIGHT + 1 }, (): number[] => [])
  private chunks: Neighbourhood = []
  /** Light is worked out below this layer. From there up is plain daylight. */
  private ceiling = 0

  skyLight(chunks: Neighbourhood): SectionLight[] {
    this.reset(chunks)
    for (const spot of SPOTS_IN_REACH) {
      const floor = this.sunFloorAt(spot)
      const highestShade = Math.max(
        this.sunFloorAt(spot - 1),
        this.sunFloorAt(spot + 1),
        this.sunFloorAt(spot - ROW),
        this.sunFloorAt(spot + ROW),
      )
      // Only the foot of a sunbeam, and the part of it that has shade beside it, can light anything else.
      this.raise(floor * LAYER + spot, MAX_LIGHT)
      for (let layer = floor + 1; layer < highestShade; layer++) this.raise(layer * LAYER + spot, MAX_LIGHT)
    }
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
    this.ceiling = Math.min(LAYERS, Math.max(...chunks.map((chunk) => chunk.layers)) + 16)
    this.levels.fill(0, 0, this.ceiling * LAYER)
  }

  /** Copies the light of every cell to all the cells above it, four at a time. */
  private extendSunbeams(): void {
    const words = new Int32Array(this.levels.buffer)
    const wordsPerLayer = LAYER / 4
    const lowestFloor = Math.min(...this.chunks.map((chunk) => Math.min(...chunk.sunFloors)))
    const end = this.ceiling * wordsPerLayer
    for (let i = (lowestFloor + 1) * wordsPerLayer; i < end; i++) words[i]! |= words[i - wordsPerLayer]!
  }

  /** The brightest cells go first, so each cell shines only once. */
  private spread(): void {
    const topLayerStart = (this.ceiling - 1) * LAYER
    for (let level = MAX_LIGHT; level > 1; level--) {
      const cells = this.waiting[level]!
      for (const cell of cells) {
        if (this.levels[cell] !== level) continue
        const state = this.stateAt(cell)
        this.shine(state, level, Face.west, cell - 1)
        this.shine(state, level, Face.east, cell + 1)
        this.shine(state, level, Face.north, cell - ROW)
        this.shine(state, level, Face.south, cell + ROW)
        if (cell >= LAYER) this.shine(state, level, Face.down, cell - LAYER)
        if (cell < topLayerStart) this.shine(state, level, Face.up, cell + LAYER)
      }
      cells.length = 0
    }
  }

  private shine(from: BlockState, level: number, face: Face, cell: number): void {
    if (this.levels[cell]! >= level - 1) return
    const to = this.stateAt(cell)
    if (!isSealed(from, face, to)) this.raise(cell, level - Math.max(1, lightOpacity(to)))
  }

  private raise(cell: number, level: number): void {
    if (level <= this.levels[cell]! || level <= STEPS_TO_MIDDLE[cell & (LAYER - 1)]!) return
    this.levels[cell] = level
    if (level > 1) this.waiting[level]!.push(cell)
  }

  private middleSections(levelAboveCeiling: number): SectionLight[] {
    return Array.from({ length: SECTIONS }, (_, i) => (i * 16 < this.ceiling ? this.packSection(i) : levelAboveCeiling))
  }

  private packSection(section: number): SectionLight {
    const { levels } = this
    const corner = section * 16 * LAYER + MIDDLE_CORNER
    const first = levels[corner]!
    const nibbles = new Uint8Array(LIGHT_BYTES)
    let differences = 0
    for (let row = 0; row < 256; row++) {
      let cell = corner + (row >> 4) * LAYER + (row & 15) * ROW
      for (let i = row * 8; i < row * 8 + 8; i++, cell += 2) {
        const pair = levels[cell]! | (levels[cell + 1]! << 4)
        nibbles[i] = pair
        differences |= pair ^ (first * 0x11)
      }
    }
    return differences === 0 ? first : nibbles
  }

  private sunFloorAt(spot: number): number {
    return this.chunkAt(spot).sunFloors[indexInChunk(spot)]!
  }

  private stateAt(cell: number): BlockState {
    return this.chunkAt(cell).stateAt(indexInChunk(cell))
  }

  private chunkAt(cell: number): SurveyedChunk {
    return this.chunks[((cell >> 10) & 3) * 3 + ((cell >> 4) & 3)]!
  }
}

const indexInChunk = (cell: number): number => ((cell >> 12) << 8) | ((cell >> 2) & 0xf0) | (cell & 15)
