import { blockOf, distance, formatBlock, isSamePoint, offset, type Point } from '../../core/geometry'
import { isFaceFull } from '../../minecraft/block-shapes'
import { isLeaves } from '../../minecraft/block-traits'
import { AXES, type Direction, opposite, towards } from '../../minecraft/directions'
import type { Player } from '../entities/player'
import type { World } from './world'

/** To the block's middle. Vanilla's reach is 4.5 to its edge, and a lagging player gets some slack. */
const REACH = 6.5

export const middleOfBlock = (block: Point): Point => offset(block, 0.5, 0.5, 0.5)

export function canReachBlock(player: Player, block: Point): boolean {
  return distance(player.eyes, middleOfBlock(block)) <= REACH
}

/**
 * Whether a hand could get to the block that holds `place`, by steps that each come nearer and cross no whole face.
 * Every line of sight is such a way, so the least sliver that a client can aim at counts, and nothing walled in does.
 * Take care that the place is near.
 */
export function hasOpenWay(player: Player, place: Point): boolean {
  const { world } = player
  const goal = blockOf(place)
  const tried = new Set<string>()
  const leadsOn = (from: Point): boolean => {
    if (isSamePoint(from, goal)) return true
    if (tried.has(formatBlock(from))) return false
    tried.add(formatBlock(from))
    return AXES.some(([axis, lower, higher]) => {
      if (from[axis] === goal[axis]) return false
      const direction = from[axis] < goal[axis] ? higher : lower
      const to = towards(from, direction)
      if (isShut(world, from, direction)) return false
      return isSamePoint(to, goal) || (!isShut(world, to, opposite(direction)) && leadsOn(to))
    })
  }
  // A client does not say when it crawls, and then its eyes are at its feet.
  return [player.eyes, player].map(blockOf).some(leadsOn)
}

function isShut(world: World, block: Point, face: Direction): boolean {
  const state = world.blockHolding(block)
  return isFaceFull(state, face) && !isLeaves(state)
}
