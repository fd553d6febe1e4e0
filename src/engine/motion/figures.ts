import { type Point, distance, lerp, offset } from '../../core/geometry'

/** Evenly spaced, at most `spacing` apart. The last is `to`, and `from` is left out. */
export function pointsAlong(from: Point, to: Point, spacing: number): Point[] {
  const length = Math.max(1, Math.ceil(distance(from, to) / spacing))
  return Array.from({ length }, (_, index) => {
    const share = (index + 1) / length
    return { x: lerp(from.x, to.x, share), y: lerp(from.y, to.y, share), z: lerp(from.z, to.z, share) }
  })
}

/** On a level circle. The angle is in radians. */
export function pointRound(centre: Point, radius: number, angle: number, rise = 0): Point {
  return offset(centre, Math.cos(angle) * radius, rise, Math.sin(angle) * radius)
}
