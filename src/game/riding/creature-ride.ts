import { isSamePoint, offset, type Point } from '../../core/geometry'
import { SECOND } from '../../core/time'
import type { Player } from '../../engine/entities/player'
import type { Ride, Steering } from '../../engine/entities/ride'
import type { Game } from '../../engine/game'
import { companionOf, type SentOut } from '../creatures/companions'
import { canCarry, talentsOf } from './carriers'
import { Hull } from './hull'
import { MountMotion } from './mount-motion'
import { Reins } from './reins'

/** How often to note the ground that a rider could be set down on, and to see whether the mount is stuck. */
const LOOK_ROUND_EVERY = SECOND

/** A trainer on the back of their own creature. */
export class CreatureRide implements Ride {
  private readonly reins: Reins
  private hull: Hull
  private motion: MountMotion
  /** The last safe ground that it passed over. */
  private footing: Point
  /** Where it was a moment ago, if it was being urged on then. */
  private urgedAt: Point | undefined

  constructor(
    private readonly game: Game,
    private readonly rider: Player,
    public vehicle: SentOut,
  ) {
    this.reins = new Reins(game, rider)
    this.hull = new Hull(vehicle.world, vehicle.profile)
    this.motion = new MountMotion(game, vehicle, this.hull)
    this.footing = rider.position
  }

  /** Over lava, that is the last safe ground. If that too is gone, it is the camp. */
  exit(): Point {
    const { hull, vehicle, footing } = this
    return hull.footingBelow(vehicle) ?? hull.footingBelow(footing) ?? hull.world.spawn
  }

  steer(steering: Steering): void {
    this.reins.pull(steering)
    if (this.isDue) this.rider.dismount()
  }

  tick(): void {
    const { game, rider } = this
    if (!this.vehicle.isAlive && !this.changeBody()) return rider.dismount()
    const { vehicle, hull } = this
    if (this.isDue || !hull.fitsAt(vehicle) || hull.isHarmedAt(vehicle)) return rider.dismount()
    if (!rider.isInFight) vehicle.target = undefined

    this.motion.tick(this.reins.course, talentsOf(game, rider, vehicle.profile))
    vehicle.yaw = rider.yaw
    this.seatRider()
    if (game.every(LOOK_ROUND_EVERY, rider)) this.lookRound()
  }

  seatRider(): void {
    const { rider, vehicle, hull } = this
    vehicle.world.mobs.place(vehicle)
    rider.moveTo(offset(vehicle, 0, hull.seat, 0))
  }

  /** One who asks to get off in the air is first brought down. */
  private get isDue(): boolean {
    return this.reins.wantsOff && !this.motion.isAirborne
  }

  /** An evolution takes a new body, and so does a fish that comes ashore. Returns whether the ride goes on. */
  private changeBody(): boolean {
    const { game, rider, vehicle: before } = this
    const next = companionOf(rider)
    if (!next?.isAlive || next.creature !== before.creature || !canCarry(game, next.profile)) return false
    const hull = new Hull(next.world, next.profile)
    if (!hull.fitsAt(before)) return false
    next.mover.jumpTo(before)
    ;[next.passengers, before.passengers] = [before.passengers, []]
    this.vehicle = next
    this.hull = hull
    this.motion = new MountMotion(game, next, hull)
    return true
  }

  private lookRound(): void {
    const { game, rider, vehicle, urgedAt } = this
    const { x, z } = this.reins.course
    const isUrged = x !== 0 || z !== 0
    this.footing = this.hull.footingBelow(vehicle) ?? this.footing
    if (isUrged && urgedAt && isSamePoint(urgedAt, vehicle))
      game.actionBar(rider, `${vehicle.name} cannot go that way. Sneak to get off`)
    this.urgedAt = isUrged ? vehicle.position : undefined
  }
}
