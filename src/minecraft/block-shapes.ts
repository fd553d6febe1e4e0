import type { BlockState } from './block-states'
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
