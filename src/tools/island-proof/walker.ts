import { Heap } from 'heap-js'
import { flatDistance, type Point } from '../../core/geometry'
import { type BlockState, STATE_COUNT } from '../../minecraft/block-states'
import { collisionHeight, isClimbable, isEdgeways, isHarmful, isSolid, isWater } from '../../minecraft/block-traits'
import { HEIGHT, MIN_Y } from '../../world/terrain'
const JUMP_HEIGHT = 1.25

/** A swimmer keeps this near to the air. */
const DIVE = 4

/** A search that has tried so many places gives up. */
const MAX_PLACES = 1_500_000

/** A search heads for the nearest of the places along earlier routes, which are noted this many steps apart. */
const SIGNPOST_SPACING = 32

/** A block of height is worth this many on the level, since the ways between the caves are few. */
const COST_OF_HEIGHT = 6

const STEPS = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
] as const

type BlockAt = (x: number, y: number, z: number) => BlockState

const canClimb = (state: BlockState) => isClimbable(state) && (!isSolid(state) || isEdgeways(state))
const statesWhere = (test: (state: BlockState) => boolean) =>
  new Uint8Array(STATE_COUNT).map((_, state) => +test(state))
const CLIMBED = statesWhere(canClimb)
const OPEN = statesWhere((state) => !isHarmful(state) && (!isSolid(state) || canClimb(state)))
const FLOORS = statesWhere(
  (state) => isSolid(state) && !canClimb(state) && !isHarmful(state) && collisionHeight(state) <= 1,
)

/**
 * Finds routes by walking, jumping one block, swimming and climbing, and touches nothing that hurts. It never drops
 * further than it can climb, so each route also leads back.
 */
export class Walker {
  /** All of them are joined to the start. */
  private readonly reached: Set<number>
  private readonly signposts: Point[]

  constructor(
    private readonly blockAt: BlockAt,
    start: Point,
  ) {
    this.reached = new Set([keyOf(start)])
    this.signposts = [start]
  }

  /** It searches back from the goal, so a sealed place is soon found out. */
  reaches(goal: Point): boolean {
    if (!this.canBeAt(goal.x, goal.y, goal.z)) return false
    const estimate = (from: Point, to: Point) => flatDistance(from, to) + COST_OF_HEIGHT * Math.abs(from.y - to.y)
    const signpost = this.signposts.reduce((a, b) => (estimate(goal, a) <= estimate(goal, b) ? a : b))
    const seen = new Set([keyOf(goal)])
    const open = new Heap<Step>((a, b) => a.cost - b.cost)
    let step: Step | undefined = { at: goal, cost: 0, steps: 0 }
    for (; step && seen.size < MAX_PLACES; step = open.pop()) {
      if (this.reached.has(keyOf(step.at))) return this.noteRoute(step, seen)
      for (const at of this.placesNextTo(step.at)) {
        if (seen.has(keyOf(at))) continue
        seen.add(keyOf(at))
        open.push({ at, cost: estimate(at, signpost), steps: step.steps + 1, before: step })
      }
    }
    return false
  }

  private noteRoute(end: Step, seen: ReadonlySet<number>): true {
    for (const key of seen) this.reached.add(key)
    for (let step: Step | undefined = end; step; step = step.before)
      if (step.steps % SIGNPOST_SPACING === 0) this.signposts.push(step.at)
    return true
  }

  private placesNextTo({ x, y, z }: Point): Point[] {
    const { blockAt } = this
    const places = []
    const feet = this.feetAt(x, y, z)
    for (const [dx, dz] of STEPS) {
      for (let dy = -1; dy <= 1; dy++) {
        if (!this.canBeAt(x + dx, y + dy, z + dz)) continue
        // The lower of the two needs room for a jump.
        const overhead = dy > 0 ? blockAt(x, y + 2, z) : blockAt(x + dx, y + 1, z + dz)
        const rise = Math.abs(this.feetAt(x + dx, y + dy, z + dz) - feet)
        if (OPEN[overhead] && rise <= JUMP_HEIGHT) places.push({ x: x + dx, y: y + dy, z: z + dz })
      }
    }
    for (const dy of [-1, 1])
      if (CLIMBED[blockAt(x, Math.min(y, y + dy), z)] && this.canBeAt(x, y + dy, z)) places.push({ x, y: y + dy, z })
    return places
  }

  private canBeAt(x: number, y: number, z: number): boolean {
    const { blockAt } = this
    const [feet, head] = [blockAt(x, y, z), blockAt(x, y + 1, z)]
    if (!OPEN[feet] || !OPEN[head]) return false
    if (isWater(head)) return this.hasAirAbove(x, y, z)
    const floor = blockAt(x, y - 1, z)
    return CLIMBED[feet] === 1 || FLOORS[floor] === 1 || (CLIMBED[floor] === 1 && !isWater(floor))
  }

  private hasAirAbove(x: number, y: number, z: number): boolean {
    for (let up = 2; up <= DIVE; up++) {
      const block = this.blockAt(x, y + up, z)
      if (!isWater(block) || !OPEN[block]) return OPEN[block] === 1
    }
    return false
  }

  private feetAt(x: number, y: number, z: number): number {
    const floor = this.blockAt(x, y - 1, z)
    return FLOORS[floor] ? y - 1 + collisionHeight(floor) : y
  }
}

interface Step {
  readonly at: Point
  readonly cost: number
  readonly steps: number
  readonly before?: Step
}

/** Tells apart all places within 16,384 blocks of the origin. */
const keyOf = ({ x, y, z }: Point): number => ((x & 0x7fff) * 0x8000 + (z & 0x7fff)) * HEIGHT + y - MIN_Y
