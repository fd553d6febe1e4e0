export interface Point {
  readonly x: number
  readonly y: number
  readonly z: number
}

/** A rectangle of the map. The minimum is inside it and the maximum is not. */
export interface Bounds {
  readonly minX: number
  readonly minZ: number
  readonly maxX: number
  readonly maxZ: number
}

export const clamp = (value: number, min: number, max: number): number => Math.min(max, Math.max(min, value))

export const lerp = (from: number, to: number, share: number): number => from + (to - from) * share

/** How far `value` has come from `from` towards `to`, from 0 to 1. */
export const progress = (value: number, from: number, to: number): number => clamp((value - from) / (to - from), 0, 1)

export const offset = (at: Point, dx: number, dy: number, dz: number): Point => ({
  x: at.x + dx,
  y: at.y + dy,
  z: at.z + dz,
})

export const isSamePoint = (a: Point, b: Point): boolean => a.x === b.x && a.y === b.y && a.z === b.z

export const scaled = ({ x, y, z }: Point, factor: number): Point => ({ x: x * factor, y: y * factor, z: z * factor })

export const blockOf = (at: Point): Point => ({ x: Math.floor(at.x), y: Math.floor(at.y), z: Math.floor(at.z) })

/** Where something stands when it is in the middle of this block. */
export const standingIn = (block: Point): Point => offset(block, 0.5, 0, 0.5)

export const distance = (a: Point, b: Point): number =>
  Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2 + (a.z - b.z) ** 2)

export const flatDistance = (a: Point, b: Point): number => Math.sqrt((a.x - b.x) ** 2 + (a.z - b.z) ** 2)

/** Of a step so far east and south: in degrees clockwise from north, from 0 up to 360. */
export const bearingOf = (east: number, south: number): number =>
  ((Math.atan2(east, -south) * 180) / Math.PI + 360) % 360

export const formatBlock = (at: Point): string => `${Math.floor(at.x)} ${Math.floor(at.y)} ${Math.floor(at.z)}`
