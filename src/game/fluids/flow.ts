import { flatDistance, type Point } from '../../core/geometry'
import type { Game } from '../../engine/game'
import type { BlockCause } from '../../engine/world/block-cause'
import { middleOfBlock } from '../../engine/world/reach'
import type { World } from '../../engine/world/world'
import type { BlockState } from '../../minecraft/block-states'
import { isSolid } from '../../minecraft/block-traits'
import { type Direction, opposite, SIDES, towards } from '../../minecraft/directions'
import { FLOW_OF, isWashable, isWatertight } from '../../minecraft/fluid-passage'
import { flowingState, fluidIn, type FluidKind, isWaterSource, MAX_AMOUNT, SOURCE_OF } from '../../minecraft/fluids'

/** One disturbance, as it passes from block to block. */
export interface Flow {
  readonly game: Game
  readonly world: World
  readonly cause: BlockCause
  /** An ebb only brings the levels up to date, as fast as it can. It washes, hardens and multiplies nothing. */
  readonly queue: 'flow' | 'ebb'
}

/**
 * Fluid at rest joins in no further than this from a disturbance. Otherwise a step in a river could raise the whole sea
 * below it, and a shore that stands open would spill from end to end.
 */
const STIRRING_REACH = 16

export const isNearOrigin = ({ cause }: Flow, at: Point): boolean =>
  flatDistance(at, cause.origin ?? at) <= STIRRING_REACH

/** Whether the fluid in one block can act on the next: nothing is in the way, and no guard objects. */
export function reaches({ game, world }: Flow, from: Point, direction: Direction): boolean {
  const to = towards(from, direction)
  if (isWatertight(world.blockHolding(from), direction, world.blockHolding(to))) return false
  return (
    world.isInside(to) && game.border.contains(middleOfBlock(to)) && !game.events.ask('fluidFlow', { world, from, to })
  )
}

/** What the fluid round a block would make of it: a source, flowing fluid, or air. */
export function fedState(flow: Flow, at: Point, kind: FluidKind): BlockState {
  const feedFrom = (direction: Direction) => {
    const from = towards(at, direction)
    const fluid = fluidIn(flow.world.blockHolding(from))
    return fluid?.kind === kind && reaches(flow, from, opposite(direction)) ? fluid : undefined
  }
  const feeds = SIDES.flatMap((side) => feedFrom(side) ?? [])
  if (kind === 'water' && feeds.filter(({ isSource }) => isSource).length >= 2 && canSpring(flow, at))
    return SOURCE_OF.water
  if (feedFrom('up')) return flowingState(kind, MAX_AMOUNT)
  return flowingState(kind, Math.max(0, ...feeds.map(({ amount }) => amount)) - FLOW_OF[kind].lossPerBlock)
}

function canSpring(flow: Flow, at: Point): boolean {
  const below = flow.world.blockHolding(towards(at, 'down'))
  if (flow.queue === 'ebb' || !isNearOrigin(flow, at)) return false
  return isWaterSource(below) || (isSolid(below) && !isWashable(below))
}
