import { MAX_LIGHT, isSealed, lightEmission, lightOpacity } from '../../minecraft/block-light'
import { AIR, type BlockState } from '../../minecraft/block-states'
import { Face } from '../../minecraft/directions'
import type { RawChunk } from '../terrain'
import { lengthBelowSky } from './packing'
import { LIGHT_BYTES, SECTION_CELLS, type Section } from './section'

/** Where each kind of light lies in a cell's byte. */
export const SKY = 4
export const GLOW = 0
export type Shift = typeof SKY | typeof GLOW

const OPEN_AIR = MAX_LIGHT << SKY
const LOW_NIBBLES = 0x0f0f0f0f

/** A raw chunk, with the light that has reached it so far. Cells are numbered by `blockIndex`. */
export class SurveyedChunk {
  /** Without the sections of air at the top. */
  readonly blocks: Uint16Array
  readonly biomes: Uint8Array
  /** For each `z * 16 + x`, the lowest layer that the sun reaches undimmed. Layer 0 is the bottom of the world. */
  readonly sunFloors = new Uint16Array(256)
  /** By `Face`, those that are at hand. */
  readonly neighbours: (SurveyedChunk | undefined)[] = []
  /** Cells that have grown brighter, and have yet to shine on the next. */
  readonly pending: number[] = []
  /** Above its end is open air. */
  light: Uint8Array

  constructor({ blocks, biomes }: RawChunk) {
    this.blocks = blocks.slice(0, lengthBelowSky(blocks))
    this.biomes = biomes
    const light = (this.light = new Uint8Array(this.blocks.length + SECTION_CELLS).fill(OPEN_AIR, this.blocks.length))
    for (let spot = 0; spot < 256; spot++) {
      const floor = (this.sunFloors[spot] = this.findSunFloor(spot))
      for (let cell = (floor << 8) | spot; cell < this.blocks.length; cell += 256) light[cell] = OPEN_AIR
    }
  }

  get byteLength(): number {
    return this.blocks.byteLength + this.biomes.byteLength + this.light.byteLength
  }

  stateAt(cell: number): BlockState {
    return cell < this.blocks.length ? this.blocks[cell]! : AIR
  }

  levelAt(cell: number, shift: Shift): number {
    return ((cell < this.light.length ? this.light[cell]! : OPEN_AIR) >> shift) & MAX_LIGHT
  }

  brighten(cell: number, shift: Shift, level: number): void {
    while (cell >= this.light.length) {
      const lower = this.light
      this.light = new Uint8Array(lower.length + SECTION_CELLS).fill(OPEN_AIR)
      this.light.set(lower)
    }
    this.light[cell] = (this.light[cell]! & ~(MAX_LIGHT << shift)) | (level << shift)
    this.pending.push(cell)
  }

  /** The cells that give light, by how much. */
  findLamps(): number[][] {
    const { blocks } = this
    const lamps = Array.from({ length: MAX_LIGHT + 1 }, (): number[] => [])
    // Most pairs of blocks repeat the pair before, and need no lookup.
    const pairs = new Int32Array(blocks.buffer)
    let dark = AIR
    for (let i = 0, end = pairs.length; i < end; i++) {
      if (pairs[i] === dark) continue
      const first = lightEmission(blocks[i * 2]!)
      const second = lightEmission(blocks[i * 2 + 1]!)
      if (first > 0) lamps[first]!.push(i * 2)
      if (second > 0) lamps[second]!.push(i * 2 + 1)
      if (first + second === 0) dark = pairs[i]!
    }
    return lamps
  }

  lightOfSection(index: number): Pick<Section, 'skyLight' | 'blockLight'> {
    if (index * SECTION_CELLS >= this.light.length) return { skyLight: MAX_LIGHT, blockLight: 0 }
    const fours = new Int32Array(this.light.buffer, index * SECTION_CELLS, SECTION_CELLS / 4)
    const first = this.light[index * SECTION_CELLS]!
    const uniform = (first * 0x01010101) | 0
    let differences = 0
    for (let i = 0; i < fours.length; i++) differences |= fours[i]! ^ uniform
    const lightOf = (shift: Shift) =>
      (differences >> shift) & LOW_NIBBLES ? packNibbles(fours, shift) : (first >> shift) & MAX_LIGHT
    return { skyLight: lightOf(SKY), blockLight: lightOf(GLOW) }
  }

  private findSunFloor(spot: number): number {
    let above = AIR
    for (let layer = (this.blocks.length >> 8) - 1; layer >= 0; layer--) {
      const state = this.blocks[(layer << 8) | spot]!
      if (state === AIR && above === AIR) continue
      if (lightOpacity(state) > 0 || isSealed(above, Face.down, state)) return layer + 1
      above = state
    }
    return 0
  }
}

/** Takes one kind of light out of four cells at a time. */
function packNibbles(fours: Int32Array, shift: Shift): Uint8Array {
  const packed = new Uint8Array(LIGHT_BYTES)
  for (let i = 0; i < fours.length; i++) {
    const levels = (fours[i]! >> shift) & LOW_NIBBLES
    const paired = levels | (levels >> 4)
    packed[i * 2] = paired
    packed[i * 2 + 1] = paired >> 16
  }
  return packed
}
