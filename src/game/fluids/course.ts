import type { Point } from '../../core/geometry'
import type { World } from '../../engine/world/world'
import { SIDES, towards } from '../../minecraft/directions'
import { fluidIn } from '../../minecraft/fluids'

/** The blocks through which the fluid here has come, from this one up to its source or to where it is cut off. */
export function courseTo(world: World, end: Point): Point[] {
  const course = []
  for (let at: Point | undefined = end; at; at = feederOf(world, at)) course.push(at)
  return course
}

/** Each step leads up or to deeper fluid, so no course runs in a circle. */
function feederOf(world: World, at: Point): Point | undefined {
  const fluid = fluidIn(world.blockHolding(at))
  if (!fluid || fluid.isSource) return undefined
  const amountAt = (place: Point) => {
    const other = fluidIn(world.blockHolding(place))
    return other?.kind === fluid.kind ? other.amount : 0
  }
  if (amountAt(towards(at, 'up')) > 0) return towards(at, 'up')
  const deeper = SIDES.map((side) => towards(at, side)).filter((place) => amountAt(place) > fluid.amount)
  return deeper.sort((a, b) => amountAt(b) - amountAt(a))[0]
}
