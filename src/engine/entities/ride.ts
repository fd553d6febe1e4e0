import type { Point } from '../../core/geometry'
import type { Entity } from './entity'

/** One player's time on one vehicle. Whoever makes it moves the vehicle, and keeps the rider in the seat. */
export interface Ride {
  readonly vehicle: Entity
  /** How far below their position a client draws the rider, and has their eyes. */
  readonly depth?: number
  /** Only where the rider's own client moves the vehicle: counts the times that it must be told where that truly is. */
  readonly setbacks?: number
  /** Where the rider would be set down now. They are also saved there, so that no login begins in the air. */
  exit(): Point
  steer(steering: Steering): void
}

/** The keys that a rider holds. Their client tells of them on each of its ticks. */
export interface Steering {
  /** From -1 to 1, as is `left`. */
  readonly forward: number
  readonly left: number
  readonly jump: boolean
  readonly sneak: boolean
}
