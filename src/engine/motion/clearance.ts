import { remembered } from '../../core/collections'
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

/** From the least x, y and z to the greatest, as a block's boxes are. */
type Space = readonly [number, number, number, number, number, number]

/** A little less than a crawling player, so it fits wherever any pose does. */
const CORE: Part = { halfWidth: 0.25, bottom: 0.07, top: 0.55 }
const SHINS: Part = { ...CORE, halfWidth: 0.29999 }
const solesDownTo = (bottom: number) => ({
  core: { halfWidth: CORE.halfWidth, bottom, top: CORE.bottom },
  shins: { halfWidth: SHINS.halfWidth, bottom, top: CORE.bottom },
})
const SOLES = { claimed: solesDownTo(-STEP_HEIGHT), unclaimed: solesDownTo(-CORE.bottom) }

/** A client moves along one axis at a time, and may step up on the way. What it is already stuck in does not stop it. */
export function hasWay(world: Blocks, from: Point, to: Point): boolean {
  // Nearly always, nothing is anywhere near.
  if (!isObstructed(world, swept(CORE, from, to))) return true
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
  const soles = claimsOne ? SOLES.claimed : SOLES.unclaimed
  const touches = (part: Part) => isObstructed(world, swept(part, feet))
  return touches(soles.core) || (touches(soles.shins) && !touches(SHINS))
}

/** Of the blocks that hold the feet up, a client goes by the nearest. At an edge, that is not the one under its middle. */
export function supportingBlock(world: Blocks, feet: Point): BlockState {
  const [minX, minY, minZ, maxX, maxY, maxZ] = swept({ ...SHINS, bottom: -CORE.bottom, top: 0 }, feet)
  const columns = [minX, maxX].flatMap((x) => [minZ, maxZ].map((z) => blockOf({ x, y: feet.y - UNDERFOOT, z })))
  const supports = columns.filter(({ x, z }) =>
    isObstructed(world, [
      Math.max(minX, x),
      minY,
      Math.max(minZ, z),
      Math.min(maxX, x + 1),
      maxY,
      Math.min(maxZ, z + 1),
    ]),
  )
  const [nearest] = supports.sort((a, b) => flatDistance(standingIn(a), feet) - flatDistance(standingIn(b), feet))
  return world.blockHolding(nearest ?? offset(feet, 0, -UNDERFOOT, 0))
}

/** The top of the highest block that a body here would overlap, or undefined when it fits. */
export function topOfObstacles(world: Blocks, { width, height }: Size, feet: Point): number | undefined {
  let top: number | undefined
  someSolid(world, swept({ halfWidth: width / 2 - HAIR, bottom: HAIR, top: height - HAIR }, feet), (solid) => {
    top = Math.max(top ?? -Infinity, solid[4])
    return false
  })
  return top
}

function swept({ halfWidth, bottom, top }: Part, from: Point, to = from): Space {
  const { min, max } = Math
  const { x, y, z } = from
  const { x: toX, y: toY, z: toZ } = to
  return [
    min(x, toX) - halfWidth,
    min(y, toY) + bottom,
    min(z, toZ) - halfWidth,
    max(x, toX) + halfWidth,
    max(y, toY) + top,
    max(z, toZ) + halfWidth,
  ]
}

/** Boxes that reach into `except` do not count. */
function isObstructed(world: Blocks, space: Space, except?: Space): boolean {
  return someSolid(world, space, except && ((solid) => !overlap(solid, except)))
}

/** Whether any of the boxes that reach into the space passes the test. */
function someSolid(world: Blocks, space: Space, test?: (solid: Space) => boolean): boolean {
  // A fence reaches half a block into the one above it.
  for (let y = Math.floor(space[1] - 0.5); y < space[4]; y++) {
    for (let x = Math.floor(space[0]); x < space[3]; x++) {
      for (let z = Math.floor(space[2]); z < space[5]; z++) {
        const state = world.blockAt(x, y, z)
        const height = collisionHeight(state)
        if (height === 0 || y + height <= space[1] || isShifty(state)) continue
        for (const box of boxesOf(state)) {
          const solid: Space = [x + box[0]!, y + box[1]!, z + box[2]!, x + box[3]!, y + box[4]!, z + box[5]!]
          if (overlap(solid, space) && (!test || test(solid))) return true
        }
      }
    }
  }
  return false
}

const boxesOf = remembered(collisionBoxes)

const overlap = (a: Space, b: Space): boolean =>
  a[0] < b[3] && a[1] < b[4] && a[2] < b[5] && b[0] < a[3] && b[1] < a[4] && b[2] < a[5]
