import { blockOf, distance, offset, type Point } from '../../core/geometry'
import { SECOND } from '../../core/time'
import { DEGREES } from '../../engine/entities/entity'
import type { LightClient } from '../light-client'
import { placeAlong } from '../routes'
import type { Sight } from './crowd-scenes'

export type Role = 'walker' | 'fighter' | 'builder' | 'rider' | 'raider'

/** In blocks a tick. */
const WALKING_SPEED = 4.3 / SECOND
const BLOW_EVERY = 12
/** In the ticks of one round: a block of dirt is put overhead and dug out by hand, and then the builder walks on a little. */
const BUILDING = { digsAt: 5, doneAt: 21, round: 40, overhead: 3 }
/** In degrees a tick, which makes a circle of about 30 blocks across. */
const RIDER_TURN = 2

/** One of the crowd. It sends what a real client would send, on each tick of its own. */
export class Actor {
  private sight: Sight | undefined
  private way = 1
  private yaw = 0
  private ticks: number

  constructor(
    readonly client: LightClient,
    readonly role: Role,
    private readonly route: readonly Point[],
    /** Blocks along the route. */
    private along: number,
  ) {
    // So that they do not all act in the same tick.
    this.ticks = Math.floor(along)
  }

  get place(): Point {
    return placeAlong(this.route, this.along)
  }

  see(sight: Sight): void {
    const { client, role } = this
    this.sight = sight
    if (role === 'rider' && !sight.isRiding) client.command('cs ride')
    if (sight.teleportId === undefined) return
    client.confirmTeleport(sight.teleportId)
    this.turnBackAt(sight.at)
  }

  /** Routes are found on bare terrain, so a camp or a landmark can be in the way. */
  turnBackAt(setback: Point): void {
    const gaps = this.route.map((place) => distance(place, setback))
    this.along = gaps.indexOf(Math.min(...gaps))
    this.way = -this.way
  }

  tick(): void {
    const { client, role, sight } = this
    this.ticks++
    if (sight?.foe !== undefined) this.fight(sight.at, sight.foe)
    else if (role === 'builder') this.build()
    else if (role === 'rider' && sight?.isRiding) client.rideTowards((this.yaw = (this.yaw + RIDER_TURN) % 360))
    else if (role === 'raider' || role === 'rider') this.lookAbout(sight?.at)
    else this.walk()
  }

  private walk(): void {
    const from = this.place
    if (this.along + this.way * WALKING_SPEED < 0) this.way = 1
    this.along += this.way * WALKING_SPEED
    const to = this.place
    // A hand on a mouse is never quite still.
    this.yaw = Math.atan2(from.x - to.x, to.z - from.z) * DEGREES + 10 * Math.sin(this.ticks / 4)
    this.client.stepTo(to, this.yaw)
  }

  private lookAbout(at: Point | undefined): void {
    if (at) this.client.stepTo(at, (3 * this.ticks) % 360)
  }

  private fight(at: Point, foe: number): void {
    this.lookAbout(this.role === 'raider' ? at : this.place)
    if (this.ticks % BLOW_EVERY === 0) this.client.attack(foe)
  }

  private build(): void {
    const { client } = this
    const moment = this.ticks % BUILDING.round
    const spot = blockOf(offset(this.place, 0, BUILDING.overhead, 0))
    if (moment > BUILDING.doneAt) return this.walk()
    if (moment === 0) client.build(spot)
    if (moment === BUILDING.digsAt) client.dig(spot)
    if (moment >= BUILDING.digsAt) client.swing()
    if (moment === BUILDING.doneAt) client.finishDigging(spot)
  }
}
