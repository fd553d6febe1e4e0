import { type Bounds, type Point, formatBlock } from '../../../core/geometry'
import { AIR, type BlockState, STATE_COUNT } from '../../../minecraft/block-states'
import { collisionHeight, isClimbable } from '../../../minecraft/block-traits'
import { FEET_Y } from '../floor'
import { SIDES } from '../tiles'

export interface Blocks {
  readonly bounds: Bounds
  blockAt(x: number, y: number, z: number): BlockState
}

const BODY_HEIGHT = 1.8
const JUMP_HEIGHT = 1.25
/** How far a running jump carries. */
const LEAP = 4
/** The walk keeps to the 32 layers from here, one for each bit of a number. */
const LOWEST = FEET_Y - 4

const CLIMBABLE = Uint8Array.from({ length: STATE_COUNT }, (_, state) => Number(isClimbable(state)))

/** Everywhere that a player can get to by walking, jumping, climbing and dropping. A block fills its column's width. */
export class Walk {
  /** A column in which a player would drop below the walk, if there is one. */
  pit: Point | undefined
  /** For each column, a bit for each layer in which feet have stood. */
  private readonly layers: Int32Array
  private readonly width: number
  private readonly firstColumn: number
  /** The x, z and height of each place yet to be left. Plain numbers keep this loop from allocating. */
  private readonly pending: number[] = []

  constructor(
    private blocks: Blocks,
    start: Point,
  ) {
    const { minX, minZ, maxX, maxZ } = blocks.bounds
    this.width = maxX - minX
    this.firstColumn = minZ * this.width + minX
    this.layers = new Int32Array(this.width * (maxZ - minZ))
    this.enter(start.x | 0, start.z | 0, start.y, start.y)
    this.explore()
  }

  /** Walks on, now that these blocks are air. They must rest on the level ground. */
  open(removed: readonly Point[]): void {
    const openings = removed.map((at) => ({ at, state: AIR }))
    this.blocks = changed(this.blocks, openings)
    for (const { x, z } of removed) {
      for (const [dx, dz] of SIDES) {
        if (this.reachesOnTheLevel(x + dx, z + dz)) this.pending.push(x + dx, z + dz, FEET_Y)
      }
    }
    this.explore()
  }

  /** At any height. */
  reaches(x: number, z: number): boolean {
    return this.layers[this.columnOf(x, z)] !== 0
  }

  reachesOnTheLevel(x: number, z: number): boolean {
    return this.hasStood(x, FEET_Y, z)
  }

  private explore(): void {
    const { pending } = this
    while (pending.length > 0) {
      const feet = pending.pop()!
      const z = pending.pop()! | 0
      this.leave(pending.pop()! | 0, z, feet)
    }
  }

  private leave(x: number, z: number, feet: number): void {
    let hold = feet
    while (this.canClimb(x, hold | 0, z) || this.canClimb(x, (hold | 0) + 1, z)) hold = (hold | 0) + 1
    const apex = hold + JUMP_HEIGHT
    for (let i = 0; i < SIDES.length; i++) {
      const side = SIDES[i]!
      // A plain jump is lower than a body, so it finds nothing new above a place where one has stood.
      const isKnown = feet === FEET_Y && hold === feet && this.hasStood(x + side[0], FEET_Y, z + side[1])
      if (!isKnown) this.enter(x + side[0], z + side[1], feet, apex)
    }
    if (hold <= FEET_Y) return
    // From anything raised, other raised things are in reach. What lies between is ignored, to err towards escape.
    for (let dz = -LEAP; dz <= LEAP; dz++) {
      for (let dx = -LEAP; dx <= LEAP; dx++) this.enter(x + dx, z + dz, feet, apex, FEET_Y)
    }
  }

  /** Stands on whatever in a column is higher than `above` and no higher than `apex`, and has room for a body. */
  private enter(x: number, z: number, feet: number, apex: number, above = -Infinity): void {
    for (let y = apex | 0; y >= LOWEST; y--) {
      const height = this.heightAt(x, y, z)
      const top = y + height
      if (height === 0 || top > apex) continue
      if (top > above && !this.hasStood(x, top, z) && this.isClear(x, z, top, Math.max(top, feet) + BODY_HEIGHT)) {
        this.layers[this.columnOf(x, z)]! |= bitOf(top)
        this.pending.push(x, z, top)
      }
      if (top <= feet) return
    }
    if (above === -Infinity && this.isClear(x, z, LOWEST, feet + BODY_HEIGHT)) this.pit = { x, y: feet, z }
  }

  private isClear(x: number, z: number, bottom: number, top: number): boolean {
    // A fence in the layer below reaches into this one.
    for (let y = (bottom | 0) - 1; y < top; y++) {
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
    return z * this.width + x - this.firstColumn
  }
}

/** The same blocks, but for a few. */
export function changed(blocks: Blocks, changes: readonly { at: Point; state: BlockState }[]): Blocks {
  const states = new Map(changes.map(({ at, state }) => [formatBlock(at), state]))
  return {
    bounds: blocks.bounds,
    blockAt: (x, y, z) => states.get(formatBlock({ x, y, z })) ?? blocks.blockAt(x, y, z),
  }
}

const bitOf = (feet: number): number => 1 << ((feet | 0) - LOWEST)
