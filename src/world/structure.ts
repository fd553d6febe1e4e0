import { remembered } from '../core/collections'
import type { Point } from '../core/geometry'
import { AIR, type BlockState, propertiesOf, withProperties } from '../minecraft/block-states'
import { rightOf, SIDES } from '../minecraft/directions'

/** A place in a structure that means something to whoever asked for it, such as a chest. */
export interface Mark {
  readonly name: string
  readonly at: Point
}

/** Something to build. Its lowest layer takes the place of the ground's top block, except where it is air. */
export interface Structure {
  readonly size: Point
  /** East along a row, then south, and then up. */
  readonly blocks: Uint16Array
  readonly marks: readonly Mark[]
}

export const cellIn = (size: Point, { x, y, z }: Point): number => (y * size.z + z) * size.x + x

export function pointOfCell(size: Point, cell: number): Point {
  return { x: cell % size.x, y: Math.floor(cell / (size.x * size.z)), z: Math.floor(cell / size.x) % size.z }
}

/** Clockwise, as seen from above. */
export function turned(structure: Structure, quarters: number): Structure {
  if (quarters === 0) return structure
  const { size: before } = structure
  const size = { x: before.z, y: before.y, z: before.x }
  const turn = ({ x, y, z }: Point) => ({ x: before.z - 1 - z, y, z: x })
  const blocks = new Uint16Array(structure.blocks.length)
  structure.blocks.forEach((state, cell) => {
    if (state !== AIR) blocks[cellIn(size, turn(pointOfCell(before, cell)))] = turnedState(state)
  })
  const marks = structure.marks.map(({ name, at }) => ({ name, at: turn(at) }))
  return turned({ size, blocks, marks }, quarters - 1)
}

const TURNED_RAILS = new Map([
  ['north_south', 'east_west'],
  ['east_west', 'north_south'],
  ['north_east', 'south_east'],
  ['south_east', 'south_west'],
  ['south_west', 'north_west'],
  ['north_west', 'north_east'],
  ...SIDES.map((side) => [`ascending_${side}`, `ascending_${rightOf(side)}`] as const),
])

/** The block, a quarter turn clockwise. */
export const turnedState = remembered((state: BlockState): BlockState => {
  const properties = propertiesOf(state)
  const { facing, axis, rotation, shape = '' } = properties
  const side = SIDES.find((each) => each === facing)
  return withProperties(state, {
    ...Object.fromEntries(SIDES.flatMap((arm) => (properties[arm] ? [[rightOf(arm), properties[arm]]] : []))),
    ...(side && { facing: rightOf(side) }),
    ...(axis && axis !== 'y' && { axis: axis === 'x' ? 'z' : 'x' }),
    ...(rotation && { rotation: (Number(rotation) + 4) % 16 }),
    ...(TURNED_RAILS.has(shape) && { shape: TURNED_RAILS.get(shape)! }),
  })
})
