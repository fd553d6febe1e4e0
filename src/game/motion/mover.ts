import { type Point, distance, flatDistance, offset } from '../../core/geometry'
import { findPath } from '../../core/path-search'
import { SECOND } from '../../core/time'
import type { Body } from './body'
import { fits, obstruction } from './collision'
import { type Gait, isSubmerged } from './gait'

const GRAVITY = 0.08
/** Under a block a tick, so that nothing falls through a floor. */
const TOP_FALL_SPEED = 0.95
const RISE_SPEED = 0.06
const PUSH_KEPT = 0.55
const ARRIVED = 0.3

const PLACES_PER_SEARCH = 300
const PLACES_PER_TICK = 900
const SIDEWAYS = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((z) => ({ x, y: 0, z }))).filter(({ x, z }) => x || z)
const ALL_WAYS = [...SIDEWAYS, { x: 0, y: 1, z: 0 }, { x: 0, y: -1, z: 0 }]

/** Shared by all movers, so that many searches at once cannot stall a tick. */
export class SearchBudget {
  placesLeft = PLACES_PER_TICK

  refill(): void {
    this.placesLeft = PLACES_PER_TICK
  }
}

/** Moves one body: straight at its goal while it can, round obstacles when it must, and down when nothing holds it. */
export class Mover {
  private goal: Point | undefined
  private speed = 0
  private isGliding = false
  private path: Point[] = []
  private ticksUntilSearch = 0
  private fallSpeed = 0
  private push = { x: 0, z: 0 }

  constructor(
    private readonly body: Body,
    public gait: Gait,
  ) {}

  get isMoving(): boolean {
    return this.goal !== undefined
  }

  /** The goal may be another body, which is then followed. */
  goTo(goal: Point, blocksPerSecond: number): void {
    if (goal !== this.goal) this.path = []
    this.goal = goal
    this.isGliding = false
    this.speed = Math.min(TOP_FALL_SPEED, blocksPerSecond / SECOND)
  }

  /** Like `goTo`, with no path search: it skims over or along what is in the way, or else stops. */
  glideTo(goal: Point, blocksPerSecond: number): void {
    this.goTo(goal, blocksPerSecond)
    this.isGliding = true
  }

  jumpTo(place: Point): void {
    this.stop()
    this.body.moveTo(place)
    this.body.onGround = false
    this.fallSpeed = 0
  }

  stop(): void {
    this.goal = undefined
  }

  knockBack(from: Point, strength: number): void {
    const apart = flatDistance(this.body, from) || 1
    this.push = { x: ((this.body.x - from.x) / apart) * strength, z: ((this.body.z - from.z) / apart) * strength }
  }

  tick(budget: SearchBudget): void {
    this.ticksUntilSearch--
    if (this.push.x !== 0 || this.push.z !== 0) this.slide()
    else if (this.goal) this.advance(this.goal, budget)
    if (this.gait.flies) this.body.onGround = false
    else if (!this.body.onGround) this.fall()
  }

  private get steersUpAndDown(): boolean {
    return this.gait.swims || this.gait.flies
  }

  private advance(goal: Point, budget: SearchBudget): void {
    const { body, steersUpAndDown } = this
    const waypoint = this.path[0] ?? goal
    const left = steersUpAndDown ? distance(body, waypoint) : flatDistance(body, waypoint)
    if (left < ARRIVED) {
      if (!this.path.shift()) this.stop()
      return
    }
    const share = Math.min(1, this.speed / left)
    const [dx, dz] = [(waypoint.x - body.x) * share, (waypoint.z - body.z) * share]
    body.face(waypoint)
    if (this.stepBy(dx, steersUpAndDown ? (waypoint.y - body.y) * share : 0, dz)) return
    if (this.isGliding) return this.stepBy(dx, 0, dz) || this.stepBy(0, this.speed, 0) ? undefined : this.stop()
    // A path runs between the middles of blocks, so from elsewhere its first leg may graze a corner.
    const grazes = this.path.length > 0 && [dx, dz].every((part) => Math.abs(part) > this.speed / 10)
    if (grazes && (this.stepBy(dx, 0, 0) || this.stepBy(0, 0, dz))) return
    if (this.ticksUntilSearch <= 0 && budget.placesLeft > 0) this.search(goal, budget)
  }

  /** Returns whether it could. */
  stepBy(dx: number, dy: number, dz: number): boolean {
    const { body } = this
    const landing = this.gait.step(body.world, body.size, offset(body, dx, dy, dz))
    if (!landing) return false
    // Gravity takes a walker down, so that it is seen to fall.
    body.onGround = landing.y >= body.y && !isSubmerged(body.world, body.size, landing) && body.onGround
    body.moveTo(this.steersUpAndDown ? landing : { ...landing, y: Math.max(landing.y, body.y) })
    return true
  }

  private search(goal: Point, budget: SearchBudget): void {
    const { world, size } = this.body
    // A body that needs two blocks is centred on their edge, or it would never fit a gap of two.
    const onGrid = (along: number) => (Math.ceil(size.width) % 2 === 0 ? Math.round(along) : Math.floor(along) + 0.5)
    const { path, visited } = findPath({
      from: { x: onGrid(this.body.x), y: this.body.y, z: onGrid(this.body.z) },
      to: goal,
      closeEnough: 1 + size.width / 2,
      limit: PLACES_PER_SEARCH,
      stepsFrom: (place) =>
        (this.steersUpAndDown ? ALL_WAYS : SIDEWAYS).flatMap(({ x, y, z }) => {
          const halfway = this.gait.step(world, size, offset(place, x / 2, y / 2, z / 2))
          return (halfway && this.gait.step(world, size, offset(halfway, x / 2, y / 2, z / 2))) ?? []
        }),
    })
    budget.placesLeft -= visited
    this.ticksUntilSearch = SECOND
    this.path = path
    if (path.length === 0) this.stop()
  }

  private slide(): void {
    const { x, z } = this.push
    const isSpent = !this.stepBy(x, 0, z) || Math.abs(x) + Math.abs(z) < 0.1
    this.push = isSpent ? { x: 0, z: 0 } : { x: x * PUSH_KEPT, z: z * PUSH_KEPT }
  }

  private fall(): void {
    const { body } = this
    const { world, size } = body
    if (isSubmerged(world, size, body)) {
      this.fallSpeed = 0
      const higher = offset(body, 0, RISE_SPEED, 0)
      if (!this.gait.swims && isSubmerged(world, size, higher) && fits(world, size, higher)) body.moveTo(higher)
      return
    }
    this.fallSpeed = Math.min(TOP_FALL_SPEED, this.fallSpeed + GRAVITY)
    const floor = obstruction(world, size, body.x, body.y - this.fallSpeed, body.z)
    body.y = Math.min(body.y, floor ?? body.y - this.fallSpeed)
    body.onGround = floor !== undefined
    if (body.onGround) this.fallSpeed = 0
  }
}
