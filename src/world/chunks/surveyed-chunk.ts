import { Face, isSealed, lightEmission, lightOpacity } from '../../minecraft/block-light'
import { AIR, type BlockState } from '../../minecraft/block-states'
import type { RawChunk } from '../terrain'
import { SECTION_CELLS } from './section'

const AIR_SECTION = Buffer.from(new Uint16Array(SECTION_CELLS).fill(AIR).buffer)

/** A raw chunk and the sources of its light, found once for the nine columns that it shines on. */
export class SurveyedChunk {
  /** By `blockIndex`, without the sections of air at the top. */
  readonly blocks: Uint16Array
  readonly biomes: Uint8Array
  /** For each `z * 16 + x`, the lowest layer that the sun reaches undimmed. Layer 0 is the bottom of the world. */
  readonly sunFloors = new Uint16Array(256)
  /** The `blockIndex` of each block that gives light. */
  readonly lamps: Uint32Array

  constructor({ blocks, biomes }: RawChunk) {
    this.blocks = withoutSky(blocks)
    this.biomes = biomes
    this.lamps = findLamps(this.blocks)
    for (let i = 0; i < 256; i++) this.sunFloors[i] = this.findSunFloor(i)
  }

  get byteLength(): number {
    return this.blocks.byteLength + this.biomes.byteLength + this.sunFloors.byteLength + this.lamps.byteLength
  }

  stateAt(index: number): BlockState {
    return index < this.blocks.length ? this.blocks[index]! : AIR
  }

  private findSunFloor(spot: number): number {
    let above = AIR
    for (let layer = (this.blocks.length >> 8) - 1; layer >= 0; layer--) {
      const state = this.blocks[(layer << 8) | spot]!
      if (lightOpacity(state) > 0 || isSealed(above, Face.down, state)) return layer + 1
      above = state
    }
    return 0
  }
}

function withoutSky(blocks: Uint16Array): Uint16Array {
  const isAirBelow = (end: number) =>
    AIR_SECTION.equals(Buffer.from(blocks.buffer, blocks.byteOffset + (end - SECTION_CELLS) * 2, AIR_SECTION.length))
  let end = blocks.length
  while (end > 0 && isAirBelow(end)) end -= SECTION_CELLS
  return blocks.slice(0, end)
}

function findLamps(blocks: Uint16Array): Uint32Array {
  const lamps: number[] = []
  // Most blocks repeat the one before, and need no lookup.
  let dark = AIR
  for (let i = 0, end = blocks.length; i < end; i++) {
    const state = blocks[i]!
    if (state === dark) continue
    if (lightEmission(state) > 0) lamps.push(i)
    else dark = state
  }
  return new Uint32Array(lamps)
}
