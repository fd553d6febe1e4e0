import { AIR, type BlockState } from '../../minecraft/block-states'
import { blockIndex } from '../terrain'

/** One chunk's blocks, in world coordinates. What is drawn past its sides is dropped, for its neighbour to draw. */
export class Canvas {
  constructor(
    readonly blocks: Uint16Array,
    readonly minX: number,
    readonly minZ: number,
  ) {}

  /** Whether any block within `reach` of the column is in the chunk. */
  touches(x: number, z: number, reach: number): boolean {
    return x + reach >= this.minX && x - reach < this.minX + 16 && z + reach >= this.minZ && z - reach < this.minZ + 16
  }

  /** Only for columns in the chunk. */
  get(x: number, y: number, z: number): BlockState {
    return this.blocks[blockIndex(x, y, z)]!
  }

  set(x: number, y: number, z: number, state: BlockState): void {
    if (this.touches(x, z, 0)) this.blocks[blockIndex(x, y, z)] = state
  }

  /** Sets the block only if it is `medium` now. */
  add(x: number, y: number, z: number, state: BlockState, medium = AIR): void {
    if (this.touches(x, z, 0) && this.get(x, y, z) === medium) this.blocks[blockIndex(x, y, z)] = state
  }

  /** Both ends are included. */
  column(x: number, bottom: number, top: number, z: number, state: BlockState): void {
    if (!this.touches(x, z, 0)) return
    const { blocks } = this
    for (let y = bottom, cell = blockIndex(x, y, z); y <= top; y++, cell += 256) blocks[cell] = state
  }

  eachColumn(visit: (x: number, z: number) => void): void {
    for (let z = this.minZ; z < this.minZ + 16; z++) {
      for (let x = this.minX; x < this.minX + 16; x++) visit(x, z)
    }
  }
}
