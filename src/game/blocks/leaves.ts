import { remembered } from '../../core/collections'
import type { Point } from '../../core/geometry'
import type { World } from '../../engine/world/world'
import { blockName, type BlockState, propertiesOf } from '../../minecraft/block-states'
import { isLeaves } from '../../minecraft/block-traits'
import { DIRECTIONS, towards } from '../../minecraft/directions'

/** Leaves live within this many steps of a log, as in vanilla. */
const LIFELINE = 6

/** The island's own leaves are all `persistent`, so it is by their `distance` that a player's are told apart. */
export const PLACED_LEAVES = { persistent: true, distance: 1 }

export const isLog = remembered((state: BlockState) => /_(log|wood)$/.test(blockName(state)))

export const isAmongLeaves = (world: World, at: Point): boolean => touches(world, at, isLeaves)

/** The leaves that no other log keeps alive, so that a felled tree leaves no crown in the air. */
export function leavesLeftBy(world: World, stump: Point): Point[] {
  const crown = leavesNear(world, [stump], LIFELINE)
  const around = leavesNear(world, [...crown.values()], LIFELINE - 1)
  const fed = [...around.values()].filter((leaf) => touches(world, leaf, isLog))
  const alive = leavesNear(world, fed, LIFELINE - 1)
  return [...crown].filter(([key, at]) => !alive.has(key) && isWildLeaves(world.blockHolding(at))).map(([, at]) => at)
}

function touches(world: World, at: Point, isWanted: (state: BlockState) => boolean): boolean {
  return DIRECTIONS.some((direction) => isWanted(world.blockHolding(towards(at, direction))))
}

/** The leaves among `starts`, and those within `steps` of them through leaves, by `nearbyKey`. */
function leavesNear(world: World, starts: Point[], steps: number): Map<number, Point> {
  const found = new Map<number, Point>()
  const isNewLeaf = (at: Point) =>
    !found.has(nearbyKey(at)) && isLeaves(world.blockHolding(at)) && found.set(nearbyKey(at), at).size > 0
  starts.forEach(isNewLeaf)
  for (let edge = starts, step = 0; step < steps; step++) {
    const next: Point[] = []
    for (const at of edge) for (const direction of DIRECTIONS) next.push(towards(at, direction))
    edge = next.filter(isNewLeaf)
  }
  return found
}

/** Tells apart any blocks that are within 256 of each other. */
const nearbyKey = ({ x, y, z }: Point): number => ((x & 255) << 16) | ((y & 255) << 8) | (z & 255)

export function isWildLeaves(leaves: BlockState): boolean {
  const { persistent, distance } = propertiesOf(leaves)
  return persistent === 'false' || Number(distance) !== PLACED_LEAVES.distance
}
