import { sumOf } from '../core/collections'
import { blockName, type BlockState, propertiesOf } from './block-states'
import { type Direction, Face } from './directions'
import { registry } from './registry'

/** The lowest x, y and z, and then the highest, in blocks. */
export type Box = readonly number[]

const collisions = registry.blockCollisionShapes as unknown as {
  blocks: Record<string, number | number[]>
  shapes: Record<number, Box[]>
}

export function collisionBoxes(state: BlockState): Box[] {
  const { name, minStateId } = registry.blocksByStateId[state]!
  const shapeIds = collisions.blocks[name]!
  return collisions.shapes[typeof shapeIds === 'number' ? shapeIds : shapeIds[state - minStateId]!]!
}

/** Whether one box covers the whole of that face, so that things can be fixed to it. */
export function isFaceFull(state: BlockState, face: Direction): boolean {
  const [axis, end] = [Face[face] >> 1, Face[face] & 1]
  const spans = (box: Box, along: number) => box[along] === 0 && box[along + 3] === 1
  return collisionBoxes(state).some(
    (box) => box[axis + 3 * end] === end && spans(box, (axis + 1) % 3) && spans(box, (axis + 2) % 3),
  )
}

/** A part of a face, in sixteenths: the lowest of its two coordinates, and then the highest. On top, they are x and z. */
export type Patch = readonly [number, number, number, number]

export const PATCHES = { whole: [0, 0, 16, 16], centre: [7, 7, 9, 9] } as const

/** These hold things up as if they were whole, though a body sinks into them. */
const FIRM = /^(soul_sand|mud)$/

/** Whether its collision boxes, between them, cover that part of a face. */
export function covers(state: BlockState, face: Direction, [left, low, right, high]: Patch): boolean {
  const [axis, end] = [Face[face] >> 1, Face[face] & 1]
  const [across, along] = [axis === 0 ? 1 : 0, axis === 2 ? 1 : 2]
  const overlap = (box: Box, side: number, from: number, to: number) =>
    Math.max(0, Math.min(to, 16 * box[side + 3]!) - Math.max(from, 16 * box[side]!))
  const reaching = collisionBoxes(state).filter((box) => (end ? box[axis + 3]! >= 1 : box[axis]! <= 0))
  const area = sumOf(reaching, (box) => overlap(box, across, left, right) * overlap(box, along, low, high))
  return area >= (right - left) * (high - low)
}

/** Whether something can be fixed to a face. A torch or a lantern asks only for its centre. */
export function isSturdy(state: BlockState, face: Direction, patch: Patch = PATCHES.whole): boolean {
  const name = blockName(state)
  if (name.endsWith('_leaves')) return false
  return FIRM.test(name) || (name === 'snow' && propertiesOf(state).layers === '8') || covers(state, face, patch)
}
