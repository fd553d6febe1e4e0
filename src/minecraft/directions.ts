import { offset, type Point } from '../core/geometry'

/** In the order in which the protocol numbers them. */
export const DIRECTIONS = ['down', 'up', 'north', 'south', 'west', 'east'] as const
/** Clockwise from a yaw of 0. */
export const SIDES = ['south', 'west', 'north', 'east'] as const

/** Each with the way to its lower end, and to its higher. */
export const AXES = [
  ['x', 'west', 'east'],
  ['y', 'down', 'up'],
  ['z', 'north', 'south'],
] as const

export type Direction = (typeof DIRECTIONS)[number]
export type Side = (typeof SIDES)[number]

/** Directions as numbers, for hot loops. A face's axis is `face >> 1`, and its opposite is `face ^ 1`. */
export const Face = { west: 0, east: 1, down: 2, up: 3, north: 4, south: 5 } as const
export type Face = (typeof Face)[Direction]

const STEPS: Record<Direction, [number, number, number]> = {
  down: [0, -1, 0],
  up: [0, 1, 0],
  north: [0, 0, -1],
  south: [0, 0, 1],
  west: [-1, 0, 0],
  east: [1, 0, 0],
}

export const towards = (from: Point, direction: Direction): Point => offset(from, ...STEPS[direction])

export const opposite = <D extends Direction>(direction: D): D => DIRECTIONS[DIRECTIONS.indexOf(direction) ^ 1] as D

export const isSide = (direction: Direction): direction is Side => direction !== 'up' && direction !== 'down'

export const rightOf = (side: Side): Side => SIDES[(SIDES.indexOf(side) + 1) & 3]!

export const leftOf = (side: Side): Side => opposite(rightOf(side))

export const sideAt = (yaw: number): Side => SIDES[Math.round(yaw / 90) & 3]!

/** All six, from the one that a vector points most nearly along. */
export function nearestDirections({ x, y, z }: Point): Direction[] {
  const along = (direction: Direction) => STEPS[direction][0] * x + STEPS[direction][1] * y + STEPS[direction][2] * z
  return DIRECTIONS.toSorted((a, b) => along(b) - along(a))
}
