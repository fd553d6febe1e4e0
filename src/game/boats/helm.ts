import { flatDistance, isSamePoint, type Point } from '../../core/geometry'
import { SECOND } from '../../core/time'
import type { Entity } from '../../engine/entities/entity'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { STILL } from '../../engine/items/item-motion'
import { hasWay } from '../../engine/motion/clearance'
import { CURRENT_PUSH } from '../../engine/world/currents'
import { BOAT_MOTION } from '../../minecraft/boats'
import { Berth } from './berth'

/** For rounding, and for a splash into the water that it has just left. */
const SPEED_SLACK = 1.15
/** Water lifts a boat by less than this in a tick. */
const BOB = 0.2
/** More than a boat falls in a tick, even from the top of the world. */
const LONGEST_DROP = 6
/** A boat in the air must speed downwards by this share of gravity. */
const MIN_PULL = 0.9
/** The moves that were on their way when a client was set back are refused too, and need no setbacks of their own. */
const REFUSALS_PER_SETBACK = 10
const SILENT_AFTER = 2 * SECOND

/** One driver's hold on a boat. Their client works out each move, and this takes only those that a boat can make. */
export class Helm {
  setbacks = 0
  private refusals = 0
  private heardAt: number
  /** The fastest that it could be going by now, in blocks a tick. */
  private topSpeed = 0
  /** The most that it could have risen in the last move, and how far it fell. */
  private lift = 0
  private drop = 0
  /** The surface or the ground that it was last on, and whether it has been in the air since. */
  private footing = { y: -Infinity, isLeft: false }

  constructor(
    private readonly game: Game,
    private readonly boat: Entity,
    readonly driver: Player,
  ) {
    this.heardAt = game.now
  }

  /** No move has been taken for a while, so the boat must not be left hanging in the air. */
  get isSilent(): boolean {
    return this.game.now - this.heardAt > SILENT_AFTER
  }

  /** Returns whether the move was taken. */
  steerTo(to: Point, yaw: number): boolean {
    const { game, boat } = this
    const here = new Berth(boat.world, boat)
    const push = isSamePoint(here.current, STILL) ? 0 : CURRENT_PUSH.water
    this.topSpeed = (this.topSpeed + push) * (this.noteFooting(here) ? 1 : here.speedKept) + BOAT_MOTION.thrust
    const isNear = flatDistance(boat, to) <= this.topSpeed * SPEED_SLACK && Math.abs(to.y - boat.y) <= LONGEST_DROP
    if (!isNear || !game.border.admits(this.driver, to) || this.isBarred(here, to) || !this.followFall(here, to)) {
      if (this.refusals++ % REFUSALS_PER_SETBACK === 0) this.setbacks++
      return false
    }
    this.refusals = 0
    this.heardAt = game.now
    const hasChanged = yaw !== boat.yaw || !isSamePoint(boat, to)
    boat.yaw = yaw
    if (hasChanged) boat.moveTo(to)
    return true
  }

  /** Returns whether it has just splashed into lower water. A client applies no drag in that tick. */
  private noteFooting({ isAfloat, isAground, waterLine }: Berth): boolean {
    const { y, isLeft } = this.footing
    const isInAir = !isAfloat && !isAground
    this.footing = { y: isInAir ? y : isAfloat ? waterLine : this.boat.y, isLeft: isInAir }
    return isLeft && isAfloat && waterLine < y
  }

  /** A boat that was built into may work its way out. */
  private isBarred(here: Berth, to: Point): boolean {
    const { boat } = this
    return !hasWay(boat.world, boat, to) || (!new Berth(boat.world, to).hasRoom && here.hasRoom)
  }

  /** Returns whether it can be that high. Only water lifts a boat. */
  private followFall(here: Berth, to: Point): boolean {
    const { world, x, y, z } = this.boat
    // A client comes down before it moves on, so it can land on a ledge and leave it in one tick.
    const isHeld = here.isHeld || new Berth(world, { x, y: to.y, z }).isHeld
    const lift = here.isAfloat ? BOB : isHeld ? 0 : this.lift - MIN_PULL * BOAT_MOTION.gravity
    // One that has plunged is put straight back at the surface.
    const rebound = here.isAfloat && new Berth(world, to).isAfloat ? this.drop : 0
    if (to.y - y > lift + rebound) return false
    this.lift = lift
    this.drop = Math.max(0, y - to.y)
    return true
  }
}
