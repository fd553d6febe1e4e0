import { attachment } from '../../core/attachment'
import { offset, type Point } from '../../core/geometry'
import { isSolid } from '../../minecraft/block-traits'
import type { World } from '../world/world'
import { DEGREES, Entity } from './entity'
import type { LivingEntity } from './living-entity'

const CHECKS_PER_TICK = 4
const NEAR_MISS = 0.35

/** Speeds are in blocks a tick. */
export interface Launch {
  readonly thrower: Entity
  /** What it looks like. */
  readonly item: string
  readonly velocity: Point
  readonly gravity: number
  readonly ticks: number
  /** How close it must pass to count as a hit. */
  readonly nearMiss?: number
  /** A lob passes over whatever is in its way. */
  readonly isLob?: boolean
  /** Those whom it could hit during this tick. */
  targetsNear(at: Point): LivingEntity[]
  /** When it hits someone or a block, or its time is up. */
  onEnd(at: Point, hit: LivingEntity | undefined): void
}

export const projectilesIn = attachment((_: World) => new Set<Projectile>())

/** Something in flight. */
export class Projectile extends Entity {
  readonly kind = 'projectile'
  readonly size = { width: 0.25, height: 0.25 }
  velocity: Point
  private age = 0

  constructor(
    id: number,
    readonly launch: Launch,
  ) {
    super(id, launch.thrower.world, launch.thrower.eyes)
    const { x, y, z } = (this.velocity = launch.velocity)
    // A client turns an arrow the other way round from a creature.
    this.yaw = Math.atan2(x, z) * DEGREES
    this.pitch = Math.atan2(y, Math.hypot(x, z)) * DEGREES
    projectilesIn(this.world).add(this)
  }

  tick(): void {
    const { launch } = this
    const near = launch.targetsNear(this)
    const { x, y, z } = this.velocity
    for (let check = 0; check < CHECKS_PER_TICK; check++) {
      const ahead = offset(this, x / CHECKS_PER_TICK, y / CHECKS_PER_TICK, z / CHECKS_PER_TICK)
      if (!launch.isLob && isSolid(this.world.blockHolding(ahead))) return this.end()
      this.moveTo(ahead)
      const hit = near.find((target) => target.distanceTo(this) <= (launch.nearMiss ?? NEAR_MISS))
      if (hit) return this.end(hit)
    }
    this.velocity = offset(this.velocity, 0, -launch.gravity, 0)
    if (++this.age >= launch.ticks) this.end()
  }

  private end(hit?: LivingEntity): void {
    projectilesIn(this.world).delete(this)
    this.launch.onEnd(this.position, hit)
  }
}
