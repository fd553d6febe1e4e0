import { type Point, offset } from '../../core/geometry'
import { SECOND } from '../../core/time'
import { isSolid } from '../../minecraft/block-traits'
import type { Actor } from '../creatures/actor'
import { Body } from './body'

const GRAVITY = 0.03
const LIFETIME = 3 * SECOND
const CHECKS_PER_TICK = 4
const NEAR_MISS = 0.35
/** Wider than any body, measured from its feet. */
const SEARCH_RADIUS = 10

export interface Throw {
  readonly thrower: Body
  /** What it looks like. */
  readonly item: string
  readonly blocksPerSecond: number
  canHit(actor: Actor): boolean
  onHit(actor: Actor): void
}

/** A thrown item in flight. */
export class Projectile extends Body {
  readonly kind = 'projectile'
  readonly size = { width: 0.25, height: 0.25 }
  velocity: Point
  private ticksLeft = LIFETIME

  constructor(
    id: number,
    readonly thrown: Throw,
  ) {
    super(id, thrown.thrower.world, thrown.thrower.eyes)
    const { x, y, z } = thrown.thrower.facing
    const speed = thrown.blocksPerSecond / SECOND
    this.velocity = { x: x * speed, y: y * speed, z: z * speed }
  }

  tick(): void {
    const near = this.world.actors.within(SEARCH_RADIUS, this).filter((actor) => this.thrown.canHit(actor))
    const { x, y, z } = this.velocity
    for (let check = 0; check < CHECKS_PER_TICK; check++) {
      this.moveTo(offset(this, x / CHECKS_PER_TICK, y / CHECKS_PER_TICK, z / CHECKS_PER_TICK))
      const hit = near.find((actor) => actor.distanceTo(this) <= NEAR_MISS)
      if (hit || isSolid(this.world.blockHolding(this))) {
        this.world.projectiles.delete(this)
        if (hit) this.thrown.onHit(hit)
        return
      }
    }
    this.velocity = offset(this.velocity, 0, -GRAVITY, 0)
    if (--this.ticksLeft === 0) this.world.projectiles.delete(this)
  }
}
