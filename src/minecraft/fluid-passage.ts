import { remembered, sumOf } from '../core/collections'
import { type Box, collisionBoxes } from './block-shapes'
import { blockName, type BlockState, propertiesOf, withProperties } from './block-states'
import { isWater } from './block-traits'
import { type Direction, Face } from './directions'
import type { FluidKind } from './fluids'
import { isTangible } from './mining'

/** Vanilla's numbers, in ticks and blocks. */
export const FLOW_OF: Readonly<Record<FluidKind, { delay: number; lossPerBlock: number; seeksDropWithin: number }>> = {
  water: { delay: 5, lossPerBlock: 1, seeksDropWithin: 5 },
  lava: { delay: 30, lossPerBlock: 2, seeksDropWithin: 3 },
}

/** A block whose box is at least this large, as the mean of its three sides, stands up to a flow. */
const STURDY_SIZE = 35 / 48
const SMALL_BUT_STURDY =
  /(_door|_banner|_pressure_plate|_fence_gate|cake|portal|gateway)$|^(sugar_cane|cobweb|bamboo(_sapling)?|bell|turtle_egg|structure_void)$/
const LARGE_BUT_FRAIL = /^(snow|end_rod|chorus_(plant|flower)|(flowering_)?azalea)$/
const WHOLE_FACE = 0b1111

/** Whether a bucket can fill it with water, or empty it. */
export const isWaterloggable = remembered((state: BlockState) => {
  const { waterlogged, type } = propertiesOf(state)
  return waterlogged !== undefined && type !== 'double'
})

/** Water puts out a campfire or a candle. */
export const waterlogged = (state: BlockState): BlockState => withProperties(state, { waterlogged: true, lit: false })

/** Whether a flow sweeps it away, as it does a plant, a torch or a carpet. */
export const isWashable = remembered((state: BlockState) => {
  const name = blockName(state)
  if (!isTangible(state) || isWater(state) || isWaterloggable(state) || SMALL_BUT_STURDY.test(name)) return false
  const boxes = collisionBoxes(state)
  if (boxes.length === 0 || LARGE_BUT_FRAIL.test(name)) return true
  const [width, height, depth] = [0, 1, 2].map(
    (axis) => Math.max(...boxes.map((box) => box[axis + 3]!)) - Math.min(...boxes.map((box) => box[axis]!)),
  ) as [number, number, number]
  return height < 1 && (width + height + depth) / 3 < STURDY_SIZE
})

/** Whether the faces of two blocks together close the way from the first to the second, as a slab's underside does. */
export function isWatertight(from: BlockState, direction: Direction, to: BlockState): boolean {
  const face = Face[direction]
  return (coveredQuarters(from)[face]! | coveredQuarters(to)[face ^ 1]!) === WHOLE_FACE
}

/** For each face, one bit for each quarter of it that is closed. */
const coveredQuarters = remembered((state: BlockState) =>
  Object.values(Face).map((face) => {
    const [axis, end] = [face >> 1, face & 1]
    const spans = (box: Box, along: number, half: number) =>
      box[along]! <= half / 2 && box[along + 3]! >= (half + 1) / 2
    const flush = collisionBoxes(state).filter((box) => box[axis + 3 * end] === end)
    const isCovered = (quarter: number) =>
      flush.some((box) => spans(box, (axis + 1) % 3, quarter & 1) && spans(box, (axis + 2) % 3, quarter >> 1))
    return sumOf([0, 1, 2, 3], (quarter) => Number(isCovered(quarter)) << quarter)
  }),
)
