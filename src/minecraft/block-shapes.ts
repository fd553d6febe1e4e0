import type { BlockState } from './block-states'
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
