import { distance, offset, type Point, scaled } from '../../core/geometry'
import { fits, obstruction } from '../motion/collision'
import { CURRENT_PUSH, currentAt, fluidAt } from '../world/currents'
import type { GroundItem } from './ground-item'

export const STILL: Point = { x: 0, y: 0, z: 0 }

// Close to vanilla's, since a client runs the same physics between our updates. Speeds are in blocks a tick.
const GRAVITY = 0.04
const TOP_FALL_SPEED = 0.95
const SPEED_KEPT = { air: 0.98, ground: 0.59, liquid: 0.85 }
const BUOYANCY = 0.01
/** How deep a floating item lies. */
const DRAUGHT = 0.2
const ESCAPE_SPEED = 0.2
const STOPPED = 0.01

/** Moves an item on by a tick. Returns whether it is at rest, on the ground or afloat. */
export function moveItem(item: GroundItem): boolean {
  const { world, size } = item
  if (!fits(world, size, item)) {
    escapeBlock(item)
    return false
  }
  const fluid = fluidAt(world, item)
  const isWet = fluid !== undefined
  const push = fluid ? scaled(currentAt(world, item), CURRENT_PUSH[fluid.kind]) : STILL
  let { x, y, z } = offset(item.velocity, push.x, 0, push.z)
  if (!isWet) y = Math.max(-TOP_FALL_SPEED, y - GRAVITY)
  else y = fluidAt(world, offset(item, 0, DRAUGHT, 0)) ? y * SPEED_KEPT.liquid + BUOYANCY : 0

  if (x !== 0 && !fits(world, size, offset(item, x, 0, 0))) x = 0
  if (z !== 0 && !fits(world, size, offset(item, x, 0, z))) z = 0
  item.x += x
  item.z += z
  const blockedAt = obstruction(world, size, item.x, item.y + y, item.z)
  if (blockedAt === undefined) item.y += y
  else if (y < 0) item.y = Math.min(item.y, blockedAt)

  const isHeld = isWet ? y === 0 || (blockedAt !== undefined && y > 0) : blockedAt !== undefined && y < 0
  const kept = isWet ? SPEED_KEPT.liquid : isHeld ? SPEED_KEPT.ground : SPEED_KEPT.air
  const isAtRest = isHeld && Math.abs(x) + Math.abs(z) < (push.x || push.z ? CURRENT_PUSH.lava / 2 : STOPPED)
  item.velocity = isAtRest ? STILL : { x: x * kept, y: blockedAt === undefined ? y * SPEED_KEPT.air : 0, z: z * kept }
  return isAtRest
}

/** Slides towards the nearest open side of the block that it is in, or else upwards. */
function escapeBlock(item: GroundItem): void {
  const { world, size } = item
  const [x, z] = [Math.floor(item.x), Math.floor(item.z)]
  const above = { ...item.position, y: obstruction(world, size, item.x, item.y, item.z)! }
  const exits = [-size.width, 0.5, 1 + size.width].flatMap((along) => [
    { ...item.position, x: x + along },
    { ...item.position, z: z + along },
  ])
  const open = [...exits, above].filter((exit) => fits(world, size, exit))
  const exit = open.toSorted((a, b) => distance(a, item) - distance(b, item))[0] ?? above
  const step = scaled(offset(exit, -item.x, -item.y, -item.z), Math.min(1, ESCAPE_SPEED / distance(exit, item)))
  item.moveTo(offset(item, step.x, step.y, step.z))
  item.velocity = STILL
}
