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
    // Most blocks repeat the one before, and need no lookup.
    let dark = AIR
    for (let cell = 0, end = blocks.length; cell < end; cell++) {
      const state = blocks[cell]!
      if (state === dark) continue
      if (lightEmission(state) > 0) lamps[lightEmission(state)]!.push(cell)
      else dark = state
    }
    return lamps
  }

  lightOfSection(index: number): Pick<Section, 'skyLight' | 'blockLight'> {
    if (index * SECTION_CELLS >= this.light.length) return { skyLight: MAX_LIGHT, blockLight: 0 }
    const pairs = new Uint16Array(this.light.buffer, index * SECTION_CELLS, LIGHT_BYTES)
    const first = this.light[index * SECTION_CELLS]!
    const [sky, glow] = [new Uint8Array(LIGHT_BYTES), new Uint8Array(LIGHT_BYTES)]
    let differences = 0
    for (let i = 0; i < LIGHT_BYTES; i++) {
      const pair = pairs[i]!
      differences |= pair ^ (first * 0x101)
      sky[i] = ((pair >> 4) & 0x0f) | ((pair >> 8) & 0xf0)
      glow[i] = (pair & 0x0f) | ((pair >> 4) & 0xf0)
    }
    return { skyLight: differences & 0xf0f0 ? sky : first >> SKY, blockLight: differences & 0x0f0f ? glow : first & 15 }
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
