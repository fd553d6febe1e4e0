import { blockOf, clamp, offset, type Point, standingIn } from '../../core/geometry'
import type { MobProfile } from '../../engine/entities/mob-profile'
import { STANDING } from '../../engine/entities/player'
import { hasWay, topOfObstacles } from '../../engine/motion/clearance'
import type { Blocks, Size } from '../../engine/motion/hitbox'
import { blocksTouching } from '../../engine/world/surroundings'
import type { World } from '../../engine/world/world'
import { AIR, type BlockState } from '../../minecraft/block-states'
import { isHarmful, isLeaves, isWater } from '../../minecraft/block-traits'
import { riderHeightOn } from '../../minecraft/seats'
import { MIN_Y } from '../../world/terrain'

/** As wide as a horse at most, or the largest forms would get between no two trees. */
const MAX_WIDTH = 1.4
const CORNERS = [-1, 1].flatMap((x) => [-1, 1].map((z) => ({ x, z })))
/** How far under its feet a body feels a hot floor. */
const SOLES = 0.1

/** The room that a mount and its rider take up. It is never less than a player needs on foot. */
export class Hull {
  readonly size: Size
  /** Of the rider's feet above the mount's. */
  readonly seat: number
  private readonly withoutLeaves: Blocks

  constructor(
    readonly world: World,
    { model, scale, size }: MobProfile,
  ) {
    this.seat = riderHeightOn(model, scale)
    this.size = { width: clamp(size.width, STANDING.width, MAX_WIDTH), height: this.seat + STANDING.height }
    const bare = (state: BlockState) => (isLeaves(state) ? AIR : state)
    this.withoutLeaves = {
      blockAt: (x, y, z) => bare(world.blockAt(x, y, z)),
      blockHolding: (at) => bare(world.blockHolding(at)),
    }
  }

  /** The top of what is in its way here, if anything is. A rider brushes through leaves that one could walk under. */
  obstacleAt(at: Point): number | undefined {
    const { world, size } = this
    return (
      topOfObstacles(this.withoutLeaves, size, at) ?? topOfObstacles(world, { ...size, height: STANDING.height }, at)
    )
  }

  fitsAt(at: Point): boolean {
    return this.obstacleAt(at) === undefined
  }

  isHarmedAt(at: Point): boolean {
    return touchesHarm(this.world, this.size, at)
  }

  /** Whether it would come down on safe ground or in water, within so many blocks. */
  landsSafely(from: Point, depth: number): boolean {
    return landingBelow(this.world, { ...this.size, height: STANDING.height }, from, depth) !== undefined
  }

  /** Where its rider could stand, however far below. It may be on an edge, so the highest footing under it wins. */
  footingBelow(at: Point): Point | undefined {
    const { world } = this
    const reach = this.size.width / 2 - 0.01
    const corners = CORNERS.map(({ x, z }) => standingIn(blockOf(offset(at, x * reach, 0, z * reach))))
    return [offset(at, 0, 0, 0), ...corners.map((corner) => ({ ...corner, y: at.y }))]
      .filter((place) => topOfObstacles(world, STANDING, place) === undefined && hasWay(world, at, place))
      .flatMap((place) => landingBelow(world, STANDING, place, at.y - MIN_Y) ?? [])
      .sort((a, b) => b.y - a.y)[0]
  }
}

/** Where a body that fits here would come to rest. Undefined if that is deeper than `depth`, or would hurt. */
export function landingBelow(world: World, size: Size, from: Point, depth: number): Point | undefined {
  for (let { y } = from; y >= from.y - depth; y--) {
    const at = { ...from, y }
    if (touchesHarm(world, size, at)) return undefined
    if (isWater(world.blockHolding(at))) return at
    const floor = topOfObstacles(world, { ...size, height: 1 }, offset(at, 0, -1, 0))
    if (floor === undefined) continue
    const landing = { ...at, y: floor }
    return floor >= from.y - depth && !touchesHarm(world, size, landing) ? landing : undefined
  }
  return undefined
}

function touchesHarm(world: World, size: Size, { x, y, z }: Point): boolean {
  return blocksTouching({ world, x, y: y - SOLES, z, size }).some(isHarmful)
}
