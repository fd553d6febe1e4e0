import { attachment } from '../../core/attachment'
import { distance, offset, type Point, scaled } from '../../core/geometry'
import { TokenBucket } from '../../core/token-bucket'
import type { DamageType } from '../../engine/combat/damage-types'
import { DEGREES } from '../../engine/entities/entity'
import type { LivingEntity } from '../../engine/entities/living-entity'
import type { Player } from '../../engine/entities/player'
import { Prop } from '../../engine/entities/prop'
import type { Game } from '../../engine/game'
import { type Stack, withCount } from '../../engine/items/inventory'
import { stopUsing } from '../../engine/items/item-in-use'
import { STILL } from '../../engine/items/item-motion'
import { pointOn } from '../../engine/motion/ray'
import { isWater } from '../../minecraft/block-traits'
import { VOID_Y } from '../../world/terrain'
import { mayHit, strikeFromAfar } from './fair-shots'
import { firstHit } from './first-hit'

/** In blocks and ticks. A client flies a missile by itself, so these must be vanilla's. */
export interface Physics {
  readonly gravity: number
  /** The share of its speed that it keeps in water. */
  readonly waterDrag: number
}

const AIR_DRAG = 0.99
const DOWN = { x: 0, y: -1, z: 0 }
const BELOW_EYES = 0.1
/** The most that a shot strays along each axis, for each block that it flies. */
const SCATTER = 0.0172275
/** A client bounces an arrow off bodies that we let it pass, so it is put right this often. */
const CORRECT_EVERY = 4
/** Past either, the oldest goes. */
export const MAX_MISSILES = { ofOnePlayer: 32, inAll: 512 }
/** In a burst, and in each tick. It is faster than a held button, and about as fast as anyone clicks. */
const LAUNCH_RATE = { most: 4, rate: 0.4 }

/** Oldest first. */
export const missilesIn = attachment((_: Game) => new Set<Missile>())
const launchLimits = new WeakMap<Player, TokenBucket>()

/** Something that a player has shot or thrown. It changes no block, and touches only what is alive. */
export abstract class Missile extends Prop {
  readonly expiresAt: number
  protected abstract readonly physics: Physics
  /** It has hit someone, and will hit nobody else. */
  private isSpent = false

  constructor(
    game: Game,
    readonly shooter: Player,
    speed: number,
  ) {
    super(game, shooter.world, offset(shooter.eyes, 0, -BELOW_EYES, 0))
    const stray = () => SCATTER * (game.random.next() - game.random.next())
    this.velocity = scaled(offset(shooter.facing, stray(), stray(), stray()), speed)
    this.pointAlong(this.velocity)
    // Without its owner's id, a client would have it hit the shooter as it leaves.
    this.objectData = shooter.id
    this.expiresAt = game.now + game.rules.fighting.missiles_last
    // Nobody shoots or throws from behind a shield.
    stopUsing(shooter)
    makeRoom(game, shooter)
    missilesIn(game).add(this)
  }

  get speed(): number {
    return distance(this.velocity, STILL)
  }

  override tick(): boolean {
    const { game, world, velocity, speed, physics } = this
    const ray = { from: this.position, along: speed > 0 ? scaled(velocity, 1 / speed) : DOWN }
    const hit = firstHit(world, ray, speed, (body) => !this.isSpent && mayHit(game, this.shooter, body))
    const drag = isWater(world.blockHolding(this)) ? physics.waterDrag : AIR_DRAG
    this.pointAlong(velocity)
    this.moveTo(pointOn(ray, hit?.distance ?? speed))
    if (!hit) {
      this.velocity = offset(scaled(velocity, drag), 0, -physics.gravity, 0)
      if (game.every(CORRECT_EVERY, this)) this.redirect(this.velocity)
    } else if ('body' in hit) {
      this.isSpent = true
      this.onHitBody(hit.body)
    } else {
      this.onHitBlock(hit.block, ray.along)
    }
    return true
  }

  /** Its time is up. */
  expire(): void {
    this.remove()
  }

  /** It must go early, which must cost its shooter nothing. */
  recall(): void {
    this.remove()
  }

  override remove(): void {
    super.remove()
    missilesIn(this.game).delete(this)
  }

  protected abstract onHitBody(victim: LivingEntity): void

  protected abstract onHitBlock(block: Point, heading: Point): void

  /** Returns whether it told. */
  protected harm(victim: LivingEntity, amount: number, type: DamageType): boolean {
    const { x, y, z } = this.velocity
    return strikeFromAfar(this.game, this.shooter, victim, { amount, type, from: offset(victim, -x, -y, -z) })
  }

  protected redirect(velocity: Point): void {
    this.velocity = velocity
    this.game.events.emit('velocityChanged', { entity: this, velocity })
  }

  /** A client turns an arrow the other way round from a creature. */
  private pointAlong({ x, y, z }: Point): void {
    this.yaw = Math.atan2(x, z) * DEGREES
    this.pitch = Math.atan2(y, Math.hypot(x, z)) * DEGREES
  }
}

/** Counts one launch, unless they have made too many of late. */
export function mayLaunch(game: Game, player: Player): boolean {
  const limit = launchLimits.get(player) ?? new TokenBucket(LAUNCH_RATE, () => game.now)
  launchLimits.set(player, limit)
  return limit.take(1)
}

/** Takes one of a stack, to shoot or throw. In creative mode it costs nothing, and leaves nothing to pick up. */
export function takeMissile({ inventory, mode }: Player, slot: number): Stack | undefined {
  if (mode === 'creative') return undefined
  const stack = withCount(inventory.slots[slot]!, 1)
  inventory.useOne(slot)
  return stack
}

/** This reaches even those in chunks that are not loaded, which do not tick. */
export function expireMissiles(game: Game): void {
  for (const missile of missilesIn(game)) {
    const { expiresAt, shooter, world, y } = missile
    if (shooter.world !== world) missile.recall()
    else if (game.now >= expiresAt || y < VOID_Y) missile.expire()
  }
}

export function recallMissilesOf(game: Game, player: Player): void {
  for (const missile of missilesOf(game, player)) missile.recall()
}

function missilesOf(game: Game, player: Player): Missile[] {
  return [...missilesIn(game)].filter(({ shooter }) => shooter === player)
}

function makeRoom(game: Game, shooter: Player): void {
  const own = missilesOf(game, shooter)
  if (own.length >= MAX_MISSILES.ofOnePlayer) own[0]!.recall()
  else if (missilesIn(game).size >= MAX_MISSILES.inAll) missilesIn(game).values().next().value!.recall()
}
