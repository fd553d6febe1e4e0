import { blockOf, clamp, distance, offset, type Point, scaled } from '../../core/geometry'
import { SECOND } from '../../core/time'
import { DEGREES } from '../../engine/entities/entity'
import type { Player } from '../../engine/entities/player'
import { Prop, type PropMetadata } from '../../engine/entities/prop'
import type { Game } from '../../engine/game'
import { OFF_HAND } from '../../engine/items/inventory'
import { STILL } from '../../engine/items/item-motion'
import { topOfObstacles } from '../../engine/motion/clearance'
import { CURRENT_PUSH, currentAt, fluidHeightAt } from '../../engine/world/currents'
import { isWater } from '../../minecraft/block-traits'
import { Lure } from './lure'

// Vanilla's numbers, in blocks and ticks. A client flies the bobber by these from its spawn, and heeds no later move.
const CAST = { speed: 0.6, extra: 0.5, steepest: 5, ahead: 0.3 }
const GRAVITY = 0.03
const DRAG = { air: 0.92, water: 0.9, splash: 0.3 }
const LINE_LENGTH = 32
const LIES_FOR = 60 * SECOND

const RISE_SPEED = 0.2
/** It floats this far under the surface, and so in the water's own block. */
const DRAUGHT = 0.05
/** A move is made in steps no longer than the bobber, so that it passes through nothing. */
const STEP = 0.25

/** The float at the end of one player's line. */
export class Bobber extends Prop {
  readonly type = 'fishing_bobber'
  readonly size = { width: 0.25, height: 0.25 }
  /** While it is in the water. */
  lure: Lure | undefined
  private ticksAground = 0

  constructor(
    game: Game,
    readonly angler: Player,
  ) {
    const [yaw, pitch] = [angler.yaw / DEGREES, angler.pitch / DEGREES]
    const aim = { x: -Math.sin(yaw), y: clamp(-Math.tan(pitch), -CAST.steepest, CAST.steepest), z: Math.cos(yaw) }
    super(game, angler.world, offset(angler.eyes, aim.x * CAST.ahead, 0, aim.z * CAST.ahead))
    // A client discards a bobber whose owner it is not told.
    this.objectData = angler.id
    this.velocity = scaled(aim, CAST.speed / Math.hypot(1, aim.y) + CAST.extra)
    // Or one who stands against a pane could cast from inside it.
    if (!this.fitsAt(this)) this.moveTo(angler.eyes)
  }

  override get metadata(): PropMetadata {
    return { biting: this.lure?.isBiting ?? false }
  }

  /** The line breaks when its angler puts the rod away, or goes too far. */
  get isOnLine(): boolean {
    const { angler } = this
    const { held, slots } = angler.inventory
    const holdsRod = [held, slots[OFF_HAND]].some((stack) => stack?.item === ROD)
    const isNear = angler.world === this.world && distance(angler, this) <= LINE_LENGTH
    return this.isPresent && holdsRod && isNear && angler.canAct && this.ticksAground < LIES_FOR
  }

  override tick(): boolean {
    const wasBiting = this.lure?.isBiting
    if (!this.isOnLine) this.remove()
    else if (isWater(this.world.blockHolding(this))) this.float()
    else this.fly()
    if (this.lure?.isBiting !== wasBiting) this.noteChange()
    return true
  }

  private fly(): void {
    this.lure = undefined
    const wanted = offset(this.velocity, 0, -GRAVITY, 0)
    this.velocity = this.slide(wanted) ? scaled(wanted, DRAG.air) : STILL
    this.onGround = !this.fitsAt(offset(this, 0, -GRAVITY, 0))
    this.ticksAground = this.onGround ? this.ticksAground + 1 : 0
  }

  private float(): void {
    const { world } = this
    const [block, push] = [blockOf(this), scaled(currentAt(world, this), CURRENT_PUSH.water)]
    const { x, z } = scaled(offset(this.velocity, push.x, 0, push.z), this.lure ? DRAG.water : DRAG.splash)
    const isDeep = isWater(world.blockHolding(offset(block, 0, 1, 0)))
    const surface = isDeep ? Infinity : block.y + fluidHeightAt(world, block) - DRAUGHT
    this.slide({ x: 0, y: Math.min(RISE_SPEED, surface - this.y), z: 0 })
    this.velocity = this.slide({ x, y: 0, z }) ? scaled({ x, y: 0, z }, DRAG.air) : STILL
    this.onGround = false
    this.lure ??= new Lure(this.game, this)
    this.lure.tick()
  }

  /** Returns whether it went the whole way. */
  private slide(move: Point): boolean {
    const steps = Math.ceil(distance(move, STILL) / STEP)
    for (let step = 0; step < steps; step++) {
      const next = offset(this, move.x / steps, move.y / steps, move.z / steps)
      if (!this.fitsAt(next)) return false
      this.moveTo(next)
    }
    return true
  }

  private fitsAt(at: Point): boolean {
    return topOfObstacles(this.world, this.size, at) === undefined
  }
}

export const ROD = 'fishing_rod'
