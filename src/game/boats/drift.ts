import { clamp, offset, type Point, scaled } from '../../core/geometry'
import type { Entity } from '../../engine/entities/entity'
import { STILL } from '../../engine/items/item-motion'
import { topOfObstacles } from '../../engine/motion/clearance'
import { CURRENT_PUSH } from '../../engine/world/currents'
import type { WorldBorder } from '../../engine/world/world-border'
import { BOAT_MOTION, BOAT_SIZE } from '../../minecraft/boats'
import { fluidIn } from '../../minecraft/fluids'
import { Berth } from './berth'

/** No more than the hull's height, so that it falls through no floor. */
const TOP_FALL_SPEED = 0.55
const RISE_SPEED = 0.1
const STOPPED = 0.001

/** How a boat moves when no client steers it: it falls, floats up, and goes with the current. */
export class Drift {
  private velocity = STILL

  constructor(
    private readonly boat: Entity,
    private readonly border: WorldBorder,
  ) {}

  /** Returns whether the boat has moved. */
  tick(): boolean {
    const { boat } = this
    const berth = new Berth(boat.world, boat)
    const [kept, push] = [berth.speedKept, scaled(berth.current, CURRENT_PUSH.water)]
    const rise = this.riseIn(berth)
    const floor = topOfObstacles(boat.world, BOAT_SIZE, offset(boat, 0, rise, 0))
    const y = floor === undefined ? rise : rise < 0 ? Math.min(0, floor - boat.y) : 0
    const x = this.slide((this.velocity.x + push.x) * kept, (by) => offset(boat, by, y, 0))
    const z = this.slide((this.velocity.z + push.z) * kept, (by) => offset(boat, x, y, by))
    const isMoving = Math.hypot(x, y, z) > STOPPED
    this.velocity = isMoving ? { x, y, z } : STILL
    if (isMoving) boat.moveTo(offset(boat, x, y, z))
    return isMoving
  }

  /** A waterfall carries it down. Other water lifts it, even from the bottom, so that no boat is lost by sinking. */
  private riseIn({ isAfloat, waterLine }: Berth): number {
    const { boat } = this
    if (!isAfloat || fluidIn(boat.world.blockHolding(boat))?.isFalling)
      return Math.max(-TOP_FALL_SPEED, this.velocity.y - BOAT_MOTION.gravity)
    return clamp(waterLine - BOAT_MOTION.draught - boat.y, -RISE_SPEED, RISE_SPEED)
  }

  /** Returns how far it gets along one axis. */
  private slide(speed: number, placeAfter: (by: number) => Point): number {
    const to = placeAfter(speed)
    return speed !== 0 && this.border.contains(to) && new Berth(this.boat.world, to).hasRoom ? speed : 0
  }
}
