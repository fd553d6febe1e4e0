import type { Point } from '../../core/geometry'
import { isSolid } from '../../minecraft/block-traits'
import { type Side, towards } from '../../minecraft/directions'
import { type Fluid, fluidIn, type FluidKind, MAX_AMOUNT } from '../../minecraft/fluids'
import type { World } from './world'

/** What a current adds to a body's speed in each tick, in blocks a tick. */
export const CURRENT_PUSH: Readonly<Record<FluidKind, number>> = { water: 0.014, lava: 0.0023 }

const NO_CURRENT: Point = { x: 0, y: 0, z: 0 }

/** How much of the block that holds `at` is filled, from 0 to 1. */
export function fluidHeightAt(world: World, at: Point): number {
  const fluid = fluidIn(world.blockHolding(at))
  if (!fluid) return 0
  return fluidIn(world.blockHolding(towards(at, 'up')))?.kind === fluid.kind ? 1 : depthOf(fluid)
}

/** The fluid under whose surface this very point lies. */
export function fluidAt(world: World, at: Point): Fluid | undefined {
  const fluid = fluidIn(world.blockHolding(at))
  if (!fluid) return undefined
  const height = at.y - Math.floor(at.y)
  return height < depthOf(fluid) || height < fluidHeightAt(world, at) ? fluid : undefined
}

/** The level way in which the fluid in this block runs, as a client works it out. Its length is 1, or 0 if it is still. */
export function currentAt(world: World, at: Point): Point {
  const fluid = fluidIn(world.blockHolding(at))
  if (!fluid) return NO_CURRENT
  const fall = (side: Side) => fallTo(world, towards(at, side), fluid)
  const [x, z] = [fall('east') - fall('west'), fall('south') - fall('north')]
  const length = Math.hypot(x, z)
  return length === 0 ? NO_CURRENT : { x: x / length, y: 0, z: z / length }
}

/** How much lower the same fluid lies in the next block, or over an edge in the one under that. */
function fallTo(world: World, next: Point, fluid: Fluid): number {
  const state = world.blockHolding(next)
  const beside = fluidIn(state)
  if (beside) return beside.kind === fluid.kind ? depthOf(fluid) - depthOf(beside) : 0
  const under = isSolid(state) ? undefined : fluidIn(world.blockHolding(towards(next, 'down')))
  return under?.kind === fluid.kind ? depthOf(fluid) - depthOf(under) + MAX_AMOUNT / (MAX_AMOUNT + 1) : 0
}

const depthOf = ({ amount }: Fluid): number => amount / (MAX_AMOUNT + 1)
