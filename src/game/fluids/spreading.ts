import type { Point } from '../../core/geometry'
import { notifyNeighbours } from '../../engine/world/block-updates'
import { setBlock } from '../../engine/world/set-block'
import type { BlockState } from '../../minecraft/block-states'
import { isAir, isWater } from '../../minecraft/block-traits'
import { type Direction, DIRECTIONS, type Side, SIDES, towards } from '../../minecraft/directions'
import { FLOW_OF, isWashable, isWaterloggable, waterlogged } from '../../minecraft/fluid-passage'
import { type Fluid, fluidIn, type FluidKind, isBareFluid, SOURCE_OF } from '../../minecraft/fluids'
import { harden, sweepAway } from './effects'
import { fedState, type Flow, isNearOrigin, reaches } from './flow'
import { wouldScald } from './scalding'
import { isOverDrop, letsThrough, sidesNearestDrop } from './slopes'
import { wake } from './waking'

/** Lava that is getting deeper mostly waits this many times as long. */
const RISING_LAVA = { chance: 0.75, slowness: 4 }
/** With this many sources beside it, fluid that falls also spreads. */
const BRIMMING = 3

/** One block's turn: it takes the level that its neighbours give it, and then runs down, or else to the sides. */
export function spreadFrom(flow: Flow, at: Point): void {
  const fluid = keepLevel(flow, at)
  if (!fluid) return
  const { world } = flow
  const { kind } = fluid
  const spreads = enter(flow, at, 'down', kind)
    ? SIDES.filter((side) => world.blockHolding(towards(at, side)) === SOURCE_OF[kind]).length >= BRIMMING
    : fluid.isSource || !isOverDrop(world, at, kind)
  if (spreads && fluid.amount > FLOW_OF[kind].lossPerBlock) spreadSideways(flow, at, kind)
}

/** Returns what is there afterwards, unless that is nothing, or a guard has kept it as it was. */
function keepLevel(flow: Flow, at: Point): Fluid | undefined {
  const { game, world } = flow
  const state = world.blockHolding(at)
  const old = fluidIn(state)
  if (!old || old.isSource) return old
  const fed = fedState(flow, at, old.kind)
  if (fed === state) return old
  const fluid = fluidIn(fed)
  const isRisingLava = old.kind === 'lava' && !!fluid && !fluid.isFalling && fluid.amount > old.amount
  const slowness = isRisingLava && game.random.chance(RISING_LAVA.chance) ? RISING_LAVA.slowness : 1
  return fill(flow, at, fed, slowness) ? fluid : undefined
}

function spreadSideways(flow: Flow, at: Point, kind: FluidKind): void {
  const { world } = flow
  const beside = (side: Side) => world.blockHolding(towards(at, side))
  const isDry = (side: Side) => !fluidIn(beside(side))
  const wouldSoak = (side: Side) =>
    isDry(side) && isWaterloggable(beside(side)) && fedState(flow, towards(at, side), kind) === SOURCE_OF.water
  const open = SIDES.filter((side) => (letsThrough(beside(side), kind) || wouldSoak(side)) && reaches(flow, at, side))
  // The search is dear, and most turns have nowhere new to go.
  if (open.some(isDry)) for (const side of sidesNearestDrop(world, at, kind, open)) enter(flow, at, side, kind)
}

/** Runs into the next block, if that holds no fluid yet. Returns whether it did. */
function enter(flow: Flow, from: Point, direction: Direction, kind: FluidKind): boolean {
  const at = towards(from, direction)
  const state = flow.world.blockHolding(at)
  const meetsWater = kind === 'lava' && direction === 'down' && isWater(state) && isBareFluid(state)
  const givesWay = meetsWater || isWashable(state) || (isWaterloggable(state) && !isWater(state))
  if (!(isAir(state) || (givesWay && flow.queue === 'flow')) || !reaches(flow, from, direction)) return false
  if (meetsWater) return harden(flow, at, 'stone')
  const { by } = flow.cause
  if (kind === 'lava' && by !== undefined && wouldScald(flow.game, flow.world, at, by, 'flow')) {
    // It tries again until they have gone.
    wake(flow, from)
    return false
  }

  const fed = fedState(flow, at, kind)
  const gainsDepth = direction !== 'down' && amountIn(fed) >= amountIn(flow.world.blockHolding(from))
  if (gainsDepth && !isNearOrigin(flow, at)) return false
  if (isWaterloggable(state)) return fed === SOURCE_OF.water && fill(flow, at, waterlogged(state))
  if (isWashable(state)) sweepAway(flow.game, flow.world, at, kind, flow.cause)
  return isAir(flow.world.blockHolding(at)) && fill(flow, at, fed)
}

const amountIn = (state: BlockState): number => fluidIn(state)?.amount ?? 0

/** Returns whether the guards let it. */
function fill(flow: Flow, at: Point, state: BlockState, slowness = 1): boolean {
  const { game, world, cause } = flow
  const before = fluidIn(world.blockHolding(at))
  const after = fluidIn(state)
  // The queue of neighbour updates is far too slow for a flood, so they are made here, on the flow's own budget.
  setBlock(game, world, at, state, cause, { updatesNeighbours: false })
  if (world.blockHolding(at) !== state) return false
  if (flow.queue === 'flow' && before?.kind !== after?.kind) notifyNeighbours(game, world, at, cause)

  wake(flow, at, slowness)
  for (const direction of DIRECTIONS) {
    const next = towards(at, direction)
    const fluid = fluidIn(world.blockHolding(next))
    // Along a generated shore that stands open, each source would otherwise set off the next.
    const staysAtRest = direction !== 'up' && fluid?.isSource && fluid.kind === after?.kind
    if (fluid && !staysAtRest) wake(flow, next)
  }
  return true
}
