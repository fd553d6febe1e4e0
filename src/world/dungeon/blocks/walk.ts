import { isClimbable } from '../../../content/raids/looks-schema'
import type { Bounds, Point } from '../../../core/geometry'
import { type BlockState, STATE_COUNT } from '../../../minecraft/block-states'
import { collisionHeight } from '../../../minecraft/block-traits'
import { FEET_Y } from '../floor'
import { SIDES } from '../tiles'

export interface Blocks {
  readonly bounds: Bounds
  blockAt(x: number, y: number, z: number): BlockState
}

const BODY_HEIGHT = 1.8
const JUMP_HEIGHT = 1.25
/** How far a running jump carries. */
export const LEAP = 4
/** The walk keeps to the 32 layers from here, one for each bit of a number. */
const LOWEST = FEET_Y - 4

const CLIMBABLE = Uint8Array.from({ length: STATE_COUNT }, (_, state) => Number(isClimbable(state)))

/** Everywhere that a player can get to by walking, jumping, climbing and dropping. A block fills its column's width. */
export class Walk {
  /** A column in which a player would drop out of the world, if there is one. */
  pit: Point | undefined
  /** For each column, a bit for each layer in which feet have stood. */
  private readonly layers: Int32Array
  private readonly pending: Point[] = []

  constructor(
    private readonly blocks: Blocks,
    start: Point,
  ) {
    const { minX, minZ, maxX, maxZ } = blocks.bounds
    this.layers = new Int32Array((maxX - minX) * (maxZ - minZ))
    this.enter(start.x, start.z, start.y, start.y)
    for (let at = this.pending.pop(); at; at = this.pending.pop()) this.leave(at)
  }

  /** At any height. */
  reaches(x: number, z: number): boolean {
    return this.layers[this.columnOf(x, z)] !== 0
  }

  reachesOnTheLevel(x: number, z: number): boolean {
    return this.hasStood(x, FEET_Y, z)
  }

  private leave({ x, y: feet, z }: Point): void {
    let hold = feet
    while (this.canClimb(x, Math.floor(hold), z) || this.canClimb(x, Math.floor(hold) + 1, z))
      hold = Math.floor(hold) + 1
    const apex = hold + JUMP_HEIGHT
    for (const side of SIDES) this.enter(x + side[0], z + side[1], feet, apex)
    if (hold <= FEET_Y) return
    // From anything raised, other raised things are in reach. What lies between is ignored, to err towards escape.
    for (let dz = -LEAP; dz <= LEAP; dz++) {
      for (let dx = -LEAP; dx <= LEAP; dx++) this.enter(x + dx, z + dz, feet, apex, FEET_Y)
    }
  }

  /** Stands on whatever in a column is higher than `above` and no higher than `apex`, and has room for a body. */
  private enter(x: number, z: number, feet: number, apex: number, above = -Infinity): void {
    for (let y = Math.floor(apex); y >= LOWEST; y--) {
      const height = this.heightAt(x, y, z)
      const top = y + height
      if (height === 0 || top > apex) continue
      if (top > above && !this.hasStood(x, top, z) && this.isClear(x, z, top, Math.max(top, feet) + BODY_HEIGHT)) {
        this.layers[this.columnOf(x, z)]! |= bitOf(top)
        this.pending.push({ x, y: top, z })
      }
      if (top <= feet) return
    }
    if (above === -Infinity && this.isClear(x, z, LOWEST, feet + BODY_HEIGHT)) this.pit = { x, y: feet, z }
  }

  private isClear(x: number, z: number, bottom: number, top: number): boolean {
    // A fence in the layer below reaches into this one.
    for (let y = Math.floor(bottom) - 1; y < top; y++) {
      const height = this.heightAt(x, y, z)
      if (height > 0 && y + height > bottom) return false
    }
    return true
  }

  private hasStood(x: number, feet: number, z: number): boolean {
    return (this.layers[this.columnOf(x, z)]! & bitOf(feet)) !== 0
  }

  private canClimb(x: number, y: number, z: number): boolean {
    return CLIMBABLE[this.blocks.blockAt(x, y, z)] === 1
  }

  private heightAt(x: number, y: number, z: number): number {
    const state = this.blocks.blockAt(x, y, z)
    return CLIMBABLE[state] === 1 ? 0 : collisionHeight(state)
  }

  private columnOf(x: number, z: number): number {
    const { minX, minZ, maxX } = this.blocks.bounds
    return (z - minZ) * (maxX - minX) + x - minX
  }
}

const bitOf = (feet: number): number => 1 << (Math.floor(feet) - LOWEST)
