import { clamp, offset, type Point } from '../../core/geometry'
import type { Hitbox, Size } from '../motion/hitbox'
import type { World } from '../world/world'

/** In a radian. */
export const DEGREES = 180 / Math.PI

const NOBODY: readonly Entity[] = []

/** Something that takes up room. Its position is the middle of its feet. */
export abstract class Entity implements Point {
  // A field that has always held a number is updated in place, and makes no garbage.
  x = 0
  y = 0
  z = 0
  /** Degrees clockwise from south, as Minecraft has it. */
  yaw = 0
  /** Degrees below the horizon. */
  pitch = 0
  onGround = false
  passengers = NOBODY
  abstract readonly size: Size

  constructor(
    readonly id: number,
    public world: World,
    at: Point,
  ) {
    this.x = at.x
    this.y = at.y
    this.z = at.z
  }

  /** A copy, which stays behind when the entity moves on. */
  get position(): Point {
    return offset(this, 0, 0, 0)
  }

  get middle(): Point {
    return offset(this, 0, this.size.height / 2, 0)
  }

  get eyes(): Point {
    return offset(this, 0, this.size.height * 0.9, 0)
  }

  /** A vector of length 1. */
  get facing(): Point {
    const [yaw, pitch] = [this.yaw / DEGREES, this.pitch / DEGREES]
    return { x: -Math.sin(yaw) * Math.cos(pitch), y: -Math.sin(pitch), z: Math.cos(yaw) * Math.cos(pitch) }
  }

  moveTo({ x, y, z }: Point): void {
    this.x = x
    this.y = y
    this.z = z
  }

  face({ x, z }: Point): void {
    this.yaw = Math.atan2(this.x - x, z - this.z) * DEGREES
  }

  /** From the nearest part of this body. */
  distanceTo({ x, y, z }: Point): number {
    // Entities are of many classes, which makes each look at one slow.
    const { x: ownX, y: ownY, z: ownZ, size } = this
    const half = size.width / 2
    const dx = x - clamp(x, ownX - half, ownX + half)
    const dy = y - clamp(y, ownY, ownY + size.height)
    const dz = z - clamp(z, ownZ - half, ownZ + half)
    return Math.sqrt(dx * dx + dy * dy + dz * dz)
  }

  /** The space between two bodies. */
  gapTo(other: Hitbox): number {
    const reach = (this.size.width + other.size.width) / 2
    const dx = Math.max(0, Math.abs(this.x - other.x) - reach)
    const dy = Math.max(0, other.y - this.y - this.size.height, this.y - other.y - other.size.height)
    const dz = Math.max(0, Math.abs(this.z - other.z) - reach)
    return Math.sqrt(dx * dx + dy * dy + dz * dz)
  }
}
