import { flatDistance, offset, type Point } from '../../core/geometry'
import { findPath } from '../../core/path-search'
import { SECOND } from '../../core/time'
import { DEGREES, type Entity } from '../entities/entity'
import { fits, isAmongSameBlocks, obstruction } from './collision'
import { type Gait, isSubmerged } from './gait'

const GRAVITY = 0.08
/** Under a block a tick, so that nothing falls through a floor. */
const TOP_FALL_SPEED = 0.95
const RISE_SPEED = 0.06
const PUSH_KEPT = 0.55
const NO_PUSH = { x: 0, z: 0 }
const ARRIVED = 0.3

/** The most places that one search looks at, and that all look at in a tick. A stroll gets only a short look round. */
const SEARCH = { urgent: { places: 300, perTick: 300 }, idle: { places: 24, perTick: 24 } }
const SIDEWAYS = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((z) => ({ x, y: 0, z }))).filter(({ x, z }) => x || z)
const ALL_WAYS = [...SIDEWAYS, { x: 0, y: 1, z: 0 }, { x: 0, y: -1, z: 0 }]

/** Shared by all movers, so that many searches at once cannot stall a tick. */
export class SearchBudget {
  urgent = SEARCH.urgent.perTick
  idle = SEARCH.idle.perTick

  /** A long search is paid off over the ticks that follow. */
  refill(): void {
    this.urgent = Math.min(SEARCH.urgent.perTick, this.urgent + SEARCH.urgent.perTick)
    this.idle = Math.min(SEARCH.idle.perTick, this.idle + SEARCH.idle.perTick)
  }
}

/** Moves one body: straight at its goal while it can, round obstacles when it must, and down when nothing holds it. */
export class Mover {
  /** Keeps it within bounds that are not made of blocks. */
  mayGoTo: ((place: Point) => boolean) | undefined
  /** What effects and statuses multiply its speed by. */
  pace = 1
  private goal: Point | undefined
  private speed = 0
  private manner: 'urgent' | 'idle' | 'gliding' = 'urgent'
  private path: Point[] = []
  private ticksUntilSearch = 0
  private fallSpeed = 0
  private isAfloat = false
  private push = NO_PUSH

  constructor(
    private readonly body: Entity & { endIdle(): void },
    public gait: Gait,
  ) {}

  get isMoving(): boolean {
    return this.goal !== undefined
  }

  get isAtRest(): boolean {
    return this.body.onGround && !this.goal && this.push === NO_PUSH && !this.gait.flies
  }

  get isPushed(): boolean {
    return this.push !== NO_PUSH
  }

  /** It is neither running nor falling, so several ticks of its movement can be made at once. */
  get isLeisurely(): boolean {
    return !(this.goal && this.manner === 'urgent') && (this.isAfloat || this.gait.flies || this.body.onGround)
  }

  /** The goal may be another body, which is then followed. */
  goTo(goal: Point, blocksPerSecond: number): void {
    if (goal !== this.goal) this.path = []
    this.goal = goal
    this.manner = 'urgent'
    this.speed = blocksPerSecond / SECOND
    this.body.endIdle()
  }

  /** Like `goTo`, but it gives up where the way round is long. */
  strollTo(goal: Point, blocksPerSecond: number): void {
    this.goTo(goal, blocksPerSecond)
    this.manner = 'idle'
  }

  /** Like `goTo`, with no path search: it skims over or along what is in the way, or else stops. */
  glideTo(goal: Point, blocksPerSecond: number): void {
    this.goTo(goal, blocksPerSecond)
    this.manner = 'gliding'
  }

  jumpTo(place: Point): void {
    this.stop()
    this.body.moveTo(place)
    this.lookToFooting()
    this.fallSpeed = 0
  }

  /** What held it up may be gone. */
  lookToFooting(): void {
    this.body.onGround = this.isAfloat = false
    this.body.endIdle()
  }

  stop(): void {
    this.goal = undefined
  }

  knockBack(from: Point, strength: number): void {
    const apart = flatDistance(this.body, from) || 1
    this.push = { x: ((this.body.x - from.x) / apart) * strength, z: ((this.body.z - from.z) / apart) * strength }
    this.body.endIdle()
  }

  /** As near to the goal as one search could lead it from here. */
  nearestPlaceTo(goal: Point): Point {
    return this.findWay(goal, SEARCH.urgent.places).path.at(-1) ?? this.body.position
  }

  /** Only one that `isLeisurely` may make more than one tick's move. */
  tick(budget: SearchBudget, ticks = 1): void {
    this.ticksUntilSearch -= ticks
    if (this.push !== NO_PUSH) this.slide()
    else if (this.goal) this.travel(budget, ticks)
    if (this.gait.flies) this.body.onGround = false
    else if (!this.body.onGround) this.fall(ticks)
  }

  private get steersUpAndDown(): boolean {
    return this.gait.swims || this.gait.flies
  }

  private travel(budget: SearchBudget, ticks: number): void {
    const speed = Math.min(TOP_FALL_SPEED, this.speed * this.pace)
    // A step that is longer than the body is wide could slip between two corners.
    const atOnce = ticks > 1 && speed * ticks <= Math.min(TOP_FALL_SPEED, this.body.size.width)
    for (let left = ticks; left > 0 && this.goal; left--) {
      if (this.advance(this.goal, budget, atOnce ? speed * left : speed) && atOnce) return
    }
  }

  /** Returns false if it had only to turn to the next leg of its path, or to stop. */
  private advance(goal: Point, budget: SearchBudget, length: number): boolean {
    const { body } = this
    const waypoint = this.path[0] ?? goal
    const dx = waypoint.x - body.x
    const dy = this.steersUpAndDown ? waypoint.y - body.y : 0
    const dz = waypoint.z - body.z
    const left = Math.sqrt(dx * dx + dy * dy + dz * dz)
    if (left < ARRIVED) {
      if (!this.path.shift()) this.stop()
      return false
    }
    const share = Math.min(1, length / left)
    body.yaw = Math.atan2(0 - dx, dz) * DEGREES
    if (!this.stepBy(dx * share, dy * share, dz * share)) this.getRound(goal, budget, dx * share, dz * share, length)
    return true
  }

  private getRound(goal: Point, budget: SearchBudget, dx: number, dz: number, length: number): void {
    if (this.manner === 'gliding') return this.stepBy(dx, 0, dz) || this.stepBy(0, length, 0) ? undefined : this.stop()
    // A path runs between the middles of blocks, so from elsewhere its first leg may graze a corner.
    const grazes = this.path.length > 0 && [dx, dz].every((part) => Math.abs(part) > length / 10)
    if (grazes && (this.stepBy(dx, 0, 0) || this.stepBy(0, 0, dz))) return
    if (this.ticksUntilSearch <= 0 && budget[this.manner] > 0)
      budget[this.manner] -= this.search(goal, SEARCH[this.manner].places)
    else if (this.manner === 'idle') this.stop()
  }

  /** Returns whether it could. */
  stepBy(dx: number, dy: number, dz: number): boolean {
    const { body } = this
    // Bodies are of many classes, which makes each look at one slow.
    const { world, size, x, y, z, onGround } = body
    const to = { x: x + dx, y: y + dy, z: z + dz }
    if (this.mayGoTo?.(to) === false) return false
    // Most steps end among the very blocks in which they began, and need no look at them.
    const needsNoLook = (onGround || this.steersUpAndDown) && dy >= 0 && isAmongSameBlocks(size, x, y, z, to)
    const landing = needsNoLook ? to : this.gait.step(world, size, to)
    if (!landing) return false
    // Gravity takes a walker down, so that it is seen to fall.
    if (onGround && !needsNoLook) body.onGround = landing.y >= y && !isSubmerged(world, size, landing)
    body.x = landing.x
    body.y = this.steersUpAndDown ? landing.y : Math.max(landing.y, y)
    body.z = landing.z
    return true
  }

  /** Returns how many places it looked at. */
  private search(goal: Point, limit: number): number {
    const { path, visited } = this.findWay(goal, limit)
    this.ticksUntilSearch = SECOND
    this.path = path
    if (path.length === 0) this.stop()
    return visited
  }

  private findWay(goal: Point, limit: number): ReturnType<typeof findPath> {
    const { world, size } = this.body
    // A body that needs two blocks is centred on their edge, or it would never fit a gap of two.
    const onGrid = (along: number) => (Math.ceil(size.width) % 2 === 0 ? Math.round(along) : Math.floor(along) + 0.5)
    return findPath({
      from: { x: onGrid(this.body.x), y: this.body.y, z: onGrid(this.body.z) },
      to: goal,
      closeEnough: 1 + size.width / 2,
      limit,
      stepsFrom: (place, isKnown) =>
        (this.steersUpAndDown ? ALL_WAYS : SIDEWAYS).flatMap(({ x, y, z }) => {
          if (isKnown(offset(place, x, y, z))) return []
          const halfway = this.gait.step(world, size, offset(place, x / 2, y / 2, z / 2))
          return (halfway && this.gait.step(world, size, offset(halfway, x / 2, y / 2, z / 2))) ?? []
        }),
    })
  }

  private slide(): void {
    const { x, z } = this.push
    const isSpent = !this.stepBy(x, 0, z) || Math.abs(x) + Math.abs(z) < 0.1
    this.push = isSpent ? NO_PUSH : { x: x * PUSH_KEPT, z: z * PUSH_KEPT }
  }

  private fall(ticks: number): void {
    const { body } = this
    const { world, size } = body
    const at = { x: body.x, y: body.y, z: body.z }
    this.isAfloat = isSubmerged(world, size, at)
    if (this.isAfloat) {
      this.fallSpeed = 0
      for (let tick = 0; tick < ticks && !this.gait.swims; tick++) {
        at.y += RISE_SPEED
        if (!isSubmerged(world, size, at) || !fits(world, size, at)) return
        body.y = at.y
      }
      return
    }
    this.fallSpeed = Math.min(TOP_FALL_SPEED, this.fallSpeed + GRAVITY)
    const floor = obstruction(world, size, at.x, at.y - this.fallSpeed, at.z)
    body.y = Math.min(at.y, floor ?? at.y - this.fallSpeed)
    body.onGround = floor !== undefined
    if (body.onGround) this.fallSpeed = 0
  }
}
