import { type Point, offset } from '../../core/geometry'
import type { CreatureProfile } from '../creatures/profile'
import { fits } from '../../engine/motion/collision'
import { WALK } from '../../engine/motion/gait'
import type { World } from '../../engine/world/world'

/** How far over its spot a flying guardian waits. */
const HOVER_HEIGHT = 2
const FURTHEST_SHIFT = 8

/** Where a guardian waits: at its spot, or at the nearest place with room if a slope or a player's wall is in the way. */
export function stationAt(world: World, spot: Point, { size, habitat }: CreatureProfile): Point {
  const aloft = offset(spot, 0, HOVER_HEIGHT, 0)
  if (habitat === 'air' && fits(world, size, aloft)) return aloft
  if (fits(world, size, spot)) return spot
  for (const shift of shiftsNearestFirst()) {
    const place = WALK.step(world, size, offset(spot, ...shift))
    if (place) return place
  }
  return spot
}

function shiftsNearestFirst(): [x: number, y: number, z: number][] {
  const span = Array.from({ length: 2 * FURTHEST_SHIFT + 1 }, (_, i) => i - FURTHEST_SHIFT)
  return span
    .flatMap((x) => span.flatMap((y) => span.map((z): [number, number, number] => [x, y, z])))
    .sort((a, b) => Math.hypot(...a) - Math.hypot(...b))
}
