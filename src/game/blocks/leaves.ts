import { type Point, formatBlock } from '../../core/geometry'
import { type BlockState, blockName, propertiesOf } from '../../minecraft/block-states'
import { isLeaves } from '../../minecraft/block-traits'
import { DIRECTIONS, towards } from '../../minecraft/directions'
import type { Game } from '../game'
import type { World } from '../world'

/** Leaves live within this many steps of a log, as in vanilla. */
const LIFELINE = 6

/** The island's own leaves are all `persistent`, so it is by their `distance` that a player's are told apart. */
export const PLACED_LEAVES = { persistent: true, distance: 1 }

export const isLog = (state: BlockState): boolean => /_(log|wood)$/.test(blockName(state))

/** Marks the leaves that no other log keeps alive, so that a felled tree leaves no crown in the air. */
export function noteFelledLog(game: Game, world: World, stump: Point): void {
  const crown = leavesNear(world, [stump], LIFELINE)
  const isOnLog = (leaf: Point) => DIRECTIONS.some((direction) => isLog(world.blockHolding(towards(leaf, direction))))
  const fed = [...leavesNear(world, [...crown.values()], LIFELINE - 1).values()].filter(isOnLog)
  const alive = leavesNear(world, fed, LIFELINE - 1)
  const doomed = [...crown].filter(([key, at]) => !alive.has(key) && isWild(world.blockHolding(at)))
  world.witheringLeaves.push(...game.random.shuffled(doomed.map(([, at]) => at)))
}

/** The leaves among `starts`, and those within `steps` of them through leaves, by `formatBlock`. */
function leavesNear(world: World, starts: Point[], steps: number): Map<string, Point> {
  const found = new Map<string, Point>()
  const isNewLeaf = (at: Point) =>
    isLeaves(world.blockHolding(at)) && !found.has(formatBlock(at)) && found.set(formatBlock(at), at).size > 0
  starts.forEach(isNewLeaf)
  for (let edge = starts, step = 0; step < steps; step++) {
    edge = edge.flatMap((at) => DIRECTIONS.map((direction) => towards(at, direction))).filter(isNewLeaf)
  }
  return found
}

function isWild(leaves: BlockState): boolean {
  const { persistent, distance } = propertiesOf(leaves)
  return persistent === 'false' || Number(distance) !== PLACED_LEAVES.distance
}
