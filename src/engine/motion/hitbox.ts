import type { Point } from '../../core/geometry'
import type { BlockState } from '../../minecraft/block-states'

export interface Size {
  readonly width: number
  readonly height: number
}

/** The part of a world that things bump into. */
export interface Blocks {
  /** Takes whole numbers. */
  blockAt(x: number, y: number, z: number): BlockState
  blockHolding(at: Point): BlockState
}

/** Its position is the middle of its feet. */
export interface Hitbox extends Point {
  readonly size: Size
}
