import { flatDistance, offset, type Point } from '../../core/geometry'
import type { Mob } from '../../engine/entities/mob'
import type { MobProfile } from '../../engine/entities/mob-profile'
import type { Game } from '../../engine/game'
import { fits } from '../../engine/motion/collision'
import { pointRound } from '../../engine/motion/figures'
import { isSubmerged, SWIM, WALK } from '../../engine/motion/gait'
import type { Size } from '../../engine/motion/hitbox'
import type { World } from '../../engine/world/world'

/** How far over its spot a flying guardian waits. */
const HOVER_HEIGHT = 2
const FURTHEST_SHIFT = 8
const STRIDE = 0.5
/** The headings that are tried for each place round a spot. */
const TRIES = 4

/** Where a guardian waits: at its spot, or at the nearest place with room if a slope or a player's wall is in the way. */
export function stationAt(world: World, spot: Point, { size, habitat }: Pick<MobProfile, 'size' | 'habitat'>): Point {
  const aloft = offset(spot, 0, HOVER_HEIGHT, 0)
  if (habitat === 'air' && fits(world, size, aloft)) return aloft
  if (fits(world, size, spot)) return spot
  for (const shift of shiftsNearestFirst()) {
    const place = WALK.step(world, size, offset(spot, ...shift))
    if (place) return place
  }
  return spot
}

/** A swimmer on dry land would be stuck there. */
export function walkIfStranded(mob: Mob): void {
  if (mob.profile.habitat === 'water' && !isSubmerged(mob.world, mob.size, mob)) mob.mover.gait = WALK
}

/** Places all round a guardian's spot, each as near to `radius` from it as a body can go in a straight line, and come back from. */
export function placesRound(
  { random }: Game,
  { world, post }: Pick<Mob, 'world'> & { post: { spot: Point } },
  size: Size,
  count: number,
  radius: number,
): Point[] {
  const start = stationAt(world, post.spot, { size, habitat: 'land' })
  const turn = random.next()
  return Array.from({ length: count }, (_, place) => {
    const angleOf = (tries: number) => (2 * Math.PI * (turn + place + tries / (2 * TRIES))) / count
    const ends = Array.from({ length: TRIES }, (_, tries) => endOfWalk(world, start, size, angleOf(tries), radius))
    return ends.reduce((best, end) => (flatDistance(end, start) > flatDistance(best, start) + STRIDE ? end : best))
  })
}

function endOfWalk(world: World, start: Point, size: Size, angle: number, length: number): Point {
  let at = start
  for (let gone = 0; gone < length; gone += STRIDE) {
    const ahead = pointRound(at, STRIDE, angle)
    const next = SWIM.step(world, size, ahead) ?? WALK.step(world, size, ahead)
    if (!next || next.y < at.y - 1) break
    at = next
  }
  return at
}

function shiftsNearestFirst(): [x: number, y: number, z: number][] {
  const span = Array.from({ length: 2 * FURTHEST_SHIFT + 1 }, (_, i) => i - FURTHEST_SHIFT)
  return span
    .flatMap((x) => span.flatMap((y) => span.map((z): [number, number, number] => [x, y, z])))
    .sort((a, b) => Math.hypot(...a) - Math.hypot(...b))
}
