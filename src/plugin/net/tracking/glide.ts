import type { Point } from '../../../core/geometry'

/** A client takes this many ticks to bring a living entity to where it was last told that it is. */
export const GLIDE_TICKS = 3

/** Where clients draw a creature, worked out as they do it. */
export class Glide implements Point {
  x = 0
  y = 0
  z = 0
  /** Until it is at its target. */
  ticksLeft = 0
  private targetX = 0
  private targetY = 0
  private targetZ = 0

  jumpTo({ x, y, z }: Point): void {
    this.x = this.targetX = x
    this.y = this.targetY = y
    this.z = this.targetZ = z
    this.ticksLeft = 0
  }

  /** Every move or turn starts the glide afresh. */
  aimAt({ x, y, z }: Point): void {
    this.targetX = x
    this.targetY = y
    this.targetZ = z
    this.ticksLeft = GLIDE_TICKS
  }

  tick(): void {
    if (this.ticksLeft === 0) return
    const share = 1 / this.ticksLeft--
    this.x += (this.targetX - this.x) * share
    this.y += (this.targetY - this.y) * share
    this.z += (this.targetZ - this.z) * share
  }

  /** How far from `place` it is drawn after one more tick, if clients are told nothing. */
  errorIfSilent(place: Point): number {
    const share = this.ticksLeft === 0 ? 0 : 1 / this.ticksLeft
    const dx = this.x + (this.targetX - this.x) * share - place.x
    const dy = this.y + (this.targetY - this.y) * share - place.y
    const dz = this.z + (this.targetZ - this.z) * share - place.z
    return Math.sqrt(dx * dx + dy * dy + dz * dz)
  }

  /** The same, if they are told of `place` itself. */
  errorIfTold(place: Point): number {
    const dx = place.x - this.x
    const dy = place.y - this.y
    const dz = place.z - this.z
    return Math.sqrt(dx * dx + dy * dy + dz * dz) * (1 - 1 / GLIDE_TICKS)
  }

  /** The target past `place` that has it drawn just `error` short of `place` after one tick. */
  leadFor(place: Point, error: number): Point {
    const reach = GLIDE_TICKS - ((GLIDE_TICKS - 1) * error) / this.errorIfTold(place)
    return {
      x: this.x + (place.x - this.x) * reach,
      y: this.y + (place.y - this.y) * reach,
      z: this.z + (place.z - this.z) * reach,
    }
  }
}
