import { type Point, offset } from '../../core/geometry'
import { SECOND } from '../../core/time'
import { isWater } from '../../minecraft/block-traits'
import type { Game } from '../game'
import { Body } from '../motion/body'
import { fits, obstruction } from '../motion/collision'
import type { Player } from '../player'
import type { World } from '../world'
import type { Stack } from './inventory'

// Vanilla's feel for a dropped item.
const GRAVITY = 0.04
const TOP_FALL_SPEED = 0.95
const PICKUP_REACH = 1.1
const THROW = { speed: 0.3, pickupDelay: 2 * SECOND }
const SPILL = { speed: 0.1, pickupDelay: SECOND / 2 }

export class GroundItem extends Body {
  readonly kind = 'item'
  readonly size = { width: 0.25, height: 0.25 }
  velocity: Point = { x: 0, y: 0, z: 0 }
  collectibleAt = 0

  constructor(
    private readonly game: Game,
    world: World,
    at: Point,
    public stack: Stack,
    /** An instance keeps its loot for as long as it lasts. */
    readonly goneAt = world.isInstance ? Infinity : game.now + game.rules.trainers.dropped_items_last,
  ) {
    super(game.nextEntityId(), world, at)
    world.groundItems.add(this)
  }

  tick(): void {
    const { game, world } = this
    if (game.now >= this.goneAt) return void world.groundItems.delete(this)
    if (!this.onGround && world.columnAt(this)) this.fly()
    if (game.now < this.collectibleAt) return
    for (const player of world.players) {
      if (player.canAct && player.distanceTo(this) <= PICKUP_REACH && this.offerTo(player)) return
    }
  }

  /** Returns whether all of it was taken. */
  private offerTo(player: Player): boolean {
    const left = player.inventory.add(this.stack, this.game.content.items)
    if (left?.count !== this.stack.count) this.game.playSound(player, 'entity.item.pickup')
    if (left) this.stack = left
    else this.world.groundItems.delete(this)
    return !left
  }

  private fly(): void {
    const { world, size } = this
    const ahead = offset(this, this.velocity.x, 0, this.velocity.z)
    if (fits(world, size, ahead)) this.moveTo(ahead)
    else this.velocity = { x: 0, y: this.velocity.y, z: 0 }
    const rise = Math.max(-TOP_FALL_SPEED, this.velocity.y - GRAVITY)
    const blockedAt = obstruction(world, size, this.x, this.y + rise, this.z)
    this.velocity = { ...this.velocity, y: blockedAt === undefined ? rise : 0 }
    if (blockedAt === undefined) this.y += rise
    else if (rise < 0) this.y = Math.min(this.y, blockedAt)
    // It floats where it meets water.
    this.onGround = (blockedAt !== undefined && rise < 0) || isWater(world.blockHolding(this))
  }
}

/** Scatters items from a body, as when it is beaten. */
export function spill(game: Game, from: Body, stacks: readonly Stack[]): void {
  for (const stack of stacks) {
    const angle = game.random.between(0, 2 * Math.PI)
    toss(game, from.world, from.middle, stack, { x: Math.cos(angle), y: 2, z: Math.sin(angle) }, SPILL)
  }
}

export function throwAway(game: Game, player: Player, stack: Stack): void {
  toss(game, player.world, offset(player.eyes, 0, -0.3, 0), stack, offset(player.facing, 0, 0.3, 0), THROW)
}

function toss(
  game: Game,
  world: World,
  from: Point,
  stack: Stack,
  { x, y, z }: Point,
  { speed, pickupDelay }: typeof THROW,
): void {
  const item = new GroundItem(game, world, from, stack)
  item.velocity = { x: x * speed, y: y * speed, z: z * speed }
  item.collectibleAt = game.now + pickupDelay
}
