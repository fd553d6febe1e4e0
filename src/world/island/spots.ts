export interface Spot {
  readonly x: number
  readonly z: number
}

/** The place at a bearing from the start, in degrees clockwise from north. */
export function spotAt(bearing: number, distance: number): Spot {
  const angle = (bearing * Math.PI) / 180
  return { x: Math.sin(angle) * distance, z: -Math.cos(angle) * distance }
}

/** `Math.hypot` is many times slower. */
export const length = (dx: number, dz: number): number => Math.sqrt(dx * dx + dz * dz)
