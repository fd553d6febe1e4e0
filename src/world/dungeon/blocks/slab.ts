import type { Bounds } from '../../../core/geometry'
import { AIR, type BlockState } from '../../../minecraft/block-states'
import { blockIndex } from '../../terrain'
import { FEET_Y } from '../floor'

/** The lowest layer, counted from the feet's. The ground is layer -1. */
const BOTTOM = -3
/** The first layer that is always air. A thin slab is cheap to light. */
const TOP = 24

/** All the blocks of a floor. Heights are given as `up`, from the layer in which feet stand. */
export class Slab {
  private readonly width: number
  private readonly area: number
  private readonly blocks: Uint16Array

  constructor(readonly bounds: Bounds) {
    this.width = bounds.maxX - bounds.minX
    this.area = this.width * (bounds.maxZ - bounds.minZ)
    this.blocks = new Uint16Array(this.area * (TOP - BOTTOM))
  }

  get(x: number, up: number, z: number): BlockState {
    return this.holds(x, up, z) ? this.blocks[this.indexOf(x, up, z)]! : AIR
  }

  /** What falls outside is dropped. */
  set(x: number, up: number, z: number, state: BlockState): void {
    if (this.holds(x, up, z)) this.blocks[this.indexOf(x, up, z)] = state
  }

  /** Sets the block only if it is air now. */
  add(x: number, up: number, z: number, state: BlockState): void {
    if (this.get(x, up, z) === AIR) this.set(x, up, z, state)
  }

  /** Sets one block on another, from `up`. */
  stack(x: number, up: number, z: number, states: readonly BlockState[]): void {
    for (let i = 0; i < states.length; i++) this.set(x, up + i, z, states[i]!)
  }

  /** Empties a column from `up` to the sky. */
  clearFrom(x: number, up: number, z: number): void {
    for (let layer = up; layer < TOP; layer++) this.set(x, layer, z, AIR)
  }

  /** Writes one chunk's share into its blocks. */
  copyChunk(chunkX: number, chunkZ: number, target: Uint16Array): void {
    const [minX, minZ] = [chunkX * 16, chunkZ * 16]
    if (!this.holds(minX, 0, minZ)) return
    for (let up = BOTTOM; up < TOP; up++) {
      for (let z = minZ; z < minZ + 16; z++) {
        const from = this.indexOf(minX, up, z)
        const to = blockIndex(minX, FEET_Y + up, z)
        for (let i = 0; i < 16; i++) target[to + i] = this.blocks[from + i]!
      }
    }
  }

  private holds(x: number, up: number, z: number): boolean {
    const { minX, minZ, maxX, maxZ } = this.bounds
    return x >= minX && x < maxX && z >= minZ && z < maxZ && up >= BOTTOM && up < TOP
  }

  private indexOf(x: number, up: number, z: number): number {
    return (up - BOTTOM) * this.area + (z - this.bounds.minZ) * this.width + x - this.bounds.minX
  }
}
