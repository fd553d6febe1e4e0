import { blockOf, flatDistance, offset, type Point, standingIn } from '../../core/geometry'
import { isShifty } from '../../minecraft/block-grip'
import { collisionBoxes } from '../../minecraft/block-shapes'
import type { BlockState } from '../../minecraft/block-states'
import { collisionHeight } from '../../minecraft/block-traits'
import type { Blocks, Size } from './hitbox'

// Where a player's client could have been, by the true shapes of blocks. Every doubt goes in the client's favour.

/** A client walks up this much without a jump. */
export const STEP_HEIGHT = 0.6
/** A client looks this far under its feet for what it stands on. */
export const UNDERFOOT = 0.2
/** Bodies that only touch do not overlap. */
const HAIR = 1e-4

/** A part of a player's body, measured from the middle of the feet. */
interface Part {
  readonly halfWidth: number
  readonly bottom: number
  readonly top: number
}

type Space = readonly [low: Point, high: Point]

/** A little less than a crawling player, so it fits wherever any pose does. */
const CORE: Part = { halfWidth: 0.25, bottom: 0.07, top: 0.55 }
const SHINS: Part = { ...CORE, halfWidth: 0.29999 }

/** A client moves along one axis at a time, and may step up on the way. What it is already stuck in does not stop it. */
export function hasWay(world: Blocks, from: Point, to: Point): boolean {
  const start = swept(CORE, from)
  const isClear = (route: Point[]) =>
    route.every((next, leg) => !isObstructed(world, swept(CORE, route[leg - 1] ?? from, next), start))
  return [to.y, from.y, Math.max(from.y, to.y) + STEP_HEIGHT].some((y) => {
    const [above, over] = [offset(from, 0, y - from.y, 0), offset(to, 0, y - to.y, 0)]
    return isClear([above, { ...above, x: to.x }, over, to]) || isClear([above, { ...above, z: to.z }, over, to])
  })
}

/** A client that says it is on the ground may be a step above it. A wall that one has pressed into is no floor. */
export function hasFloor(world: Blocks, feet: Point, claimsOne: boolean): boolean {
  const touches = (part: Part) => isObstructed(world, swept(part, feet))
  const below = { bottom: claimsOne ? -STEP_HEIGHT : -CORE.bottom, top: CORE.bottom }
  return touches({ ...CORE, ...below }) || (touches({ ...SHINS, ...below }) && !touches(SHINS))
}

/** Of the blocks that hold the feet up, a client goes by the nearest. At an edge, that is not the one under its middle. */
export function supportingBlock(world: Blocks, feet: Point): BlockState {
  const [low, high] = swept({ ...SHINS, bottom: -CORE.bottom, top: 0 }, feet)
  const columns = [low.x, high.x].flatMap((x) => [low.z, high.z].map((z) => blockOf({ x, y: feet.y - UNDERFOOT, z })))
  const supports = columns.filter(({ x, z }) =>
    isObstructed(world, [
      { x: Math.max(low.x, x), y: low.y, z: Math.max(low.z, z) },
      { x: Math.min(high.x, x + 1), y: high.y, z: Math.min(high.z, z + 1) },
    ]),
  )
  const [nearest] = supports.sort((a, b) => flatDistance(standingIn(a), feet) - flatDistance(standingIn(b), feet))
  return world.blockHolding(nearest ?? offset(feet, 0, -UNDERFOOT, 0))
}

/** The top of the highest block that a body here would overlap, or undefined when it fits. */
export function topOfObstacles(world: Blocks, { width, height }: Size, feet: Point): number | undefined {
  let top: number | undefined
  someSolid(world, swept({ halfWidth: width / 2 - HAIR, bottom: HAIR, top: height - HAIR }, feet), ([, { y }]) => {
    top = Math.max(top ?? y, y)
    return false
  })
  return top
}

function swept({ halfWidth, bottom, top }: Part, from: Point, to = from): Space {
  const { min, max } = Math
  return [
    { x: min(from.x, to.x) - halfWidth, y: min(from.y, to.y) + bottom, z: min(from.z, to.z) - halfWidth },
    { x: max(from.x, to.x) + halfWidth, y: max(from.y, to.y) + top, z: max(from.z, to.z) + halfWidth },
  ]
}

/** Boxes that reach into `except` do not count. */
function isObstructed(world: Blocks, space: Space, except?: Space): boolean {
  return someSolid(world, space, (solid) => !(except && overlap(solid, except)))
}

/** Whether any of the boxes that reach into the space passes the test. */
function someSolid(world: Blocks, space: Space, test: (solid: Space) => boolean): boolean {
  const [low, high] = space
  // A fence reaches half a block into the one above it.
  for (let y = Math.floor(low.y - 0.5); y < high.y; y++) {
    for (let x = Math.floor(low.x); x < high.x; x++) {
      for (let z = Math.floor(low.z); z < high.z; z++) {
        const state = world.blockAt(x, y, z)
        const height = collisionHeight(state)
        if (height === 0 || y + height <= low.y || isShifty(state)) continue
        for (const box of collisionBoxes(state)) {
          const solid: Space = [
            { x: x + box[0]!, y: y + box[1]!, z: z + box[2]! },
            { x: x + box[3]!, y: y + box[4]!, z: z + box[5]! },
          ]
          if (overlap(solid, space) && test(solid)) return true
        }
      }
    }
  }
  return false
}

function overlap([low, high]: Space, [otherLow, otherHigh]: Space): boolean {
  const isBelow = (a: Point, b: Point) => a.x < b.x && a.y < b.y && a.z < b.z
  return isBelow(low, otherHigh) && isBelow(otherLow, high)
}
