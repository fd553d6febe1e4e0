import { flatDistance, type Point } from '../../core/geometry'
import { SECOND } from '../../core/time'
import type { Game } from '../game'
import { pointRound, pointsAlong } from '../motion/figures'
import type { World } from '../world/world'
import type { Circle, Circles } from './ability'

const REDRAW_EVERY = SECOND / 4
const MARKS_PER_BLOCK = 5
/** The circles that a scatter adds to the one on its target, and how far off they fall, in radii. */
const SCATTER = { circles: 3, spread: [2, 3.5] } as const

export function aimCircles({ random }: Game, { aim, radius }: Circles, from: Point, target: Point): Circle[] {
  const nearTarget = () =>
    pointRound(target, radius * random.between(...SCATTER.spread), random.between(0, 2 * Math.PI))
  const centres = {
    self: () => [from],
    target: () => [target],
    line: () => pointsAlong(from, target, 2 * radius),
    scatter: () => [target, ...Array.from({ length: SCATTER.circles }, nearTarget)],
  }
  return centres[aim]().map((centre) => ({ centre, radius }))
}

/** Warns of a blast with a ring of flames. Call it on every tick of the warning. */
export function markCircle(game: Game, world: World, { centre, radius }: Circle): void {
  if (!game.every(REDRAW_EVERY)) return
  const length = Math.round(radius * MARKS_PER_BLOCK)
  const at = Array.from({ length }, (_, mark) => pointRound(centre, radius, (2 * Math.PI * mark) / length, 0.3))
  game.events.emit('particles', { world, at, name: 'flame' })
}

export function covers({ centre, radius }: Circle, at: Point): boolean {
  return flatDistance(centre, at) <= radius && Math.abs(centre.y - at.y) <= radius
}
