import type { Point } from '../../core/geometry'
import type { BlockState } from '../../minecraft/block-states'
import { isHarmful, isLava, isWater } from '../../minecraft/block-traits'
import { fits, obstruction } from './collision'
import type { Blocks, Size } from './hitbox'

const STEP_HEIGHT = 1.15
const SAFE_DROP = 3

/** How a kind of body gets about. Steering and path searches both ask it, so they agree on what can be walked. */
export interface Gait {
  /** Either of these lets it steer up and down. */
  readonly swims: boolean
  readonly flies: boolean
  /** Where a body would end up after a short move towards `to`, or undefined if it cannot or dare not go there. */
  step(world: Blocks, size: Size, to: Point): Point | undefined
}

export const SWIM: Gait = {
  swims: true,
  flies: false,
  step: (world, size, to) => (isSubmerged(world, size, to) && fits(world, size, to) ? to : undefined),
}

/** Through the air, and never into water. */
export const FLY: Gait = {
  swims: false,
  flies: true,
  step: (world, size, to) => (isWater(world.blockHolding(to)) ? undefined : HOVER.step(world, size, to)),
}

/** Through air and water alike. */
export const HOVER: Gait = {
  swims: true,
  flies: true,
  step: (world, size, to) => (!isLava(world.blockHolding(to)) && fits(world, size, to) ? to : undefined),
}

/** Steps up a block, drops a few, and paddles across water. */
export const WALK: Gait = {
  swims: false,
  flies: false,
  step(world, size, to) {
    const y = climb(world, size, to)
    if (y === undefined) return undefined
    const landing = landingBelow(world, size, to.x, y, to.z)
    if (!landing) return undefined
    return isHarmful(blockOver(world, landing, 0)) || isHarmful(blockOver(world, landing, -0.5)) ? undefined : landing
  },
}

export function isSubmerged(world: Blocks, size: Size, at: Point): boolean {
  return isWater(blockOver(world, at, size.height / 2))
}

const blockOver = (world: Blocks, { x, y, z }: Point, height: number): BlockState =>
  world.blockAt(Math.floor(x), Math.floor(y + height), Math.floor(z))

function climb(world: Blocks, size: Size, { x, y, z }: Point): number | undefined {
  const top = obstruction(world, size, x, y, z)
  if (top === undefined) return y
  // A floating body is up to a block under the surface, and must still get on to the bank.
  const afloat = isWater(world.blockHolding({ x, y, z })) || isWater(world.blockHolding({ x, y: y - 0.5, z }))
  return top - y <= STEP_HEIGHT + (afloat ? 1 : 0) && obstruction(world, size, x, top, z) === undefined
    ? top
    : undefined
}

function landingBelow(world: Blocks, size: Size, x: number, y: number, z: number): Point | undefined {
  for (let below = y; below >= y - SAFE_DROP; below -= 0.5) {
    if (isWater(world.blockAt(Math.floor(x), Math.floor(below), Math.floor(z)))) return { x, y: below, z }
    const top = obstruction(world, size, x, below - 0.5, z)
    if (top !== undefined) return { x, y: top, z }
  }
  return undefined
}
