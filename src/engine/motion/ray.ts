import { blockOf, offset, type Point } from '../../core/geometry'
import type { Box } from '../../minecraft/block-shapes'
import { AXES, type Direction, towards } from '../../minecraft/directions'

export interface Ray {
  readonly from: Point
  /** Of length 1. */
  readonly along: Point
}

export const pointOn = ({ from, along }: Ray, distance: number): Point =>
  offset(from, along.x * distance, along.y * distance, along.z * distance)

/** Those that it passes through, in order. */
export function* blocksAlong({ from, along }: Ray, range: number): Generator<Point> {
  for (let at = blockOf(from), travelled = 0; travelled <= range;) {
    yield at
    const exits = AXES.filter(([axis]) => along[axis] !== 0).map(([axis, lower, higher]) => ({
      distance: (at[axis] + Number(along[axis] > 0) - from[axis]) / along[axis],
      face: along[axis] > 0 ? higher : lower,
    }))
    const exit = exits.reduce((a, b) => (b.distance < a.distance ? b : a))
    at = towards(at, exit.face)
    travelled = exit.distance
  }
}

/** A ray that starts inside the box meets it at once. */
export function entryInto(box: Box, { from, along }: Ray): { distance: number; face: Direction } | undefined {
  let [enters, leaves] = [-Infinity, Infinity]
  let face: Direction = 'up'
  for (const [index, [axis, lower, higher]] of AXES.entries()) {
    const [low, high] = [box[index]! - from[axis], box[index + 3]! - from[axis]]
    if (along[axis] === 0) {
      if (low > 0 || high < 0) return undefined
      continue
    }
    const [near, far] = along[axis] > 0 ? [low, high] : [high, low]
    if (near / along[axis] > enters) [enters, face] = [near / along[axis], along[axis] > 0 ? lower : higher]
    leaves = Math.min(leaves, far / along[axis])
  }
  return enters <= leaves && leaves > 0 ? { distance: Math.max(0, enters), face } : undefined
}
