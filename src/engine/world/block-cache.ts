import type { BlockState } from '../../minecraft/block-states'
import type { Column } from '../../world/chunks/column'
import { MAX_Y, MIN_Y } from '../../world/terrain'

const BRICK_CELLS = 4 * 4 * 4
const LAYERS = (MAX_Y - MIN_Y + 1) >> 2
const EMPTY = 0

/**
 * The blocks that were lately asked about, unpacked in bricks of 4 a side. A packed chunk gives up a block only through ten
 * pointers, and with thousands of mobs about, each of those is a wait for memory. Here it takes two reads, side by side.
 */
export class BlockCache {
  /** Which stack of bricks each slot holds one of. The slot itself then tells the height. */
  private readonly tags: Float64Array
  private readonly cells: Uint16Array

  /** Takes a power of two, and no less than a stack has bricks. */
  constructor(readonly slots: number) {
    this.tags = new Float64Array(slots)
    this.cells = new Uint16Array(slots * BRICK_CELLS)
  }

  /** -1 if it is not here. Like the others, it takes whole numbers within the world's height. */
  get(x: number, y: number, z: number): BlockState {
    const slot = this.slotOf(x, y, z)
    return this.tags[slot] === tagOf(x, z) ? this.cells[slot * BRICK_CELLS + cellOf(x, y, z)]! : -1
  }

  /** Takes in the brick that holds this block. */
  load(column: Column, x: number, y: number, z: number): void {
    const slot = this.slotOf(x, y, z)
    this.tags[slot] = tagOf(x, z)
    for (let cell = 0; cell < BRICK_CELLS; cell++) {
      const state = column.blockAt((x & ~3) | (cell & 3), (y & ~3) | (cell >> 4), (z & ~3) | ((cell >> 2) & 3))
      this.cells[slot * BRICK_CELLS + cell] = state
    }
  }

  update(x: number, y: number, z: number, state: BlockState): void {
    const slot = this.slotOf(x, y, z)
    if (this.tags[slot] === tagOf(x, z)) this.cells[slot * BRICK_CELLS + cellOf(x, y, z)] = state
  }

  dropChunk(chunkX: number, chunkZ: number): void {
    for (let x = chunkX * 16; x < chunkX * 16 + 16; x += 4) {
      for (let z = chunkZ * 16; z < chunkZ * 16 + 16; z += 4) {
        const [tag, bottom] = [tagOf(x, z), this.slotOf(x, MIN_Y, z)]
        for (let layer = 0; layer < LAYERS; layer++) {
          const slot = (bottom + layer) & (this.slots - 1)
          if (this.tags[slot] === tag) this.tags[slot] = EMPTY
        }
      }
    }
  }

  /** A stack's bricks take slots in a row, from a scattered start. */
  private slotOf(x: number, y: number, z: number): number {
    const start = (Math.imul(x >> 2, 0x9e3779b1) + Math.imul(z >> 2, 0x85ebca6b)) >>> 12
    return (start + (y >> 2)) & (this.slots - 1)
  }
}

/** The half keeps it from ever being `EMPTY`. */
const tagOf = (x: number, z: number): number => (x >> 2) * 2 ** 24 + (z >> 2) + 0.5
const cellOf = (x: number, y: number, z: number): number => ((y & 3) << 4) | ((z & 3) << 2) | (x & 3)
