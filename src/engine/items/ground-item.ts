import { z } from 'zod'
import { attachment } from '../../core/attachment'
import { groupBy } from '../../core/collections'
import { offset, type Point } from '../../core/geometry'
import { SECOND } from '../../core/time'
import { blockName } from '../../minecraft/block-states'
import { VOID_Y } from '../../world/terrain'
import { Entity } from '../entities/entity'
import type { Player } from '../entities/player'
import type { Game } from '../game'
import { hasOpenWay } from '../world/reach'
import type { World } from '../world/world'
import { isSameItem, type Stack } from './inventory'
import { moveItem, STILL } from './item-motion'

// Vanilla's feel for a dropped item. A reach is the gap that is allowed between two hitboxes.
const PICKUP_REACH = { sideways: 1, upright: 0.5 }
/** No player's feet are further than this from an item in that reach. */
const PICKUP_RADIUS = 3.5
const MERGE_REACH = { sideways: 0.5, upright: 0 }
const THROW = { speed: 0.3, pickupDelay: 2 * SECOND }
const SPILL = { speed: 0.1, pickupDelay: SECOND / 2 }
const FLAMES = ['lava', 'fire', 'soul_fire']
const FIREPROOF = /^(netherite_(?!upgrade)|ancient_debris)/
/** An item at rest looks at the blocks round it only this often. */
const RESTING_CHECK_EVERY = 4
/** Stacks lying about. Past the first number one goes, and at the second a player can throw no more. */
const MAX_LYING = { onIsland: 2000, ofOnePlayer: 200 }

/** The UUID of the player who dropped an item or knocked it loose, and the entry of the history that tells of a spill. */
export const itemOrigin = z.object({ by: z.string(), entry: z.int().optional() })

declare module '../events' {
  interface GameActs {
    /** It is asked in each tick in which the item is at hand. */
    itemPickUp: { readonly player: Player; readonly item: GroundItem }
  }

  interface GameEvents {
    itemPickedUp: { item: GroundItem; stack: Stack; by: Player }
    /** It burned, fell out of the world, or lay too long. */
    itemPerished: { item: GroundItem }
  }
}

export const groundItemsIn = attachment((_: World) => new Set<GroundItem>())

export class GroundItem extends Entity {
  readonly kind = 'item'
  readonly size = { width: 0.25, height: 0.25 }
  velocity = STILL
  collectibleAt = 0
  /** The UUID of the player who threw it. */
  thrower: string | undefined
  /** Stacks of different origins do not merge. */
  origin: z.output<typeof itemOrigin> | undefined

  constructor(
    private readonly game: Game,
    world: World,
    at: Point,
    public stack: Stack,

    public goneAt = world.rules.keepsLoot ? Infinity : game.now + game.rules.trainers.dropped_items_last,
  ) {
    super(game.nextEntityId(), world, at)
    groundItemsIn(world).add(this)
  }

  tick(): void {
    const { game, world } = this
    if (game.now >= this.goneAt || this.y < VOID_Y) return this.perish()
    if ((!this.onGround || game.every(RESTING_CHECK_EVERY, this)) && world.columnAt(this)) {
      const wasAtRest = this.onGround
      this.onGround = moveItem(this)
      if (this.isBurning()) {
        game.playSound(this, 'entity.generic.burn')
        return this.perish()
      }
      if (this.onGround && !wasAtRest && this.joinNeighbour()) return
    }
    if (game.now < this.collectibleAt) return
    for (const player of world.playersWithin(PICKUP_RADIUS, this)) {
      const isAtHand = this.isWithin(PICKUP_REACH, player) && player.canAct && hasOpenWay(player, this.middle)
      if (isAtHand && game.allows('itemPickUp', { player, item: this }) && this.offerTo(player)) return
    }
  }

  /** Returns whether all of it was taken. A client plays the sound along with the animation. */
  private offerTo(player: Player): boolean {
    const left = player.inventory.add(this.stack, this.game.content.items)
    const count = this.stack.count - (left?.count ?? 0)
    if (count > 0) this.game.events.emit('itemPickedUp', { item: this, stack: { ...this.stack, count }, by: player })
    if (left) this.stack = left
    else this.remove()
    return !left
  }

  /** Returns whether a like stack nearby had room for all of this one. */
  private joinNeighbour(): boolean {
    const room = this.game.content.items.get(this.stack.item).stackSize - this.stack.count
    if (room <= 0) return false
    for (const other of groundItemsIn(this.world)) {
      if (other === this || !other.onGround || !this.isWithin(MERGE_REACH, other)) continue
      if (other.stack.count > room || !isSameItem(other.stack, this.stack)) continue
      if (other.origin?.by !== this.origin?.by || other.origin?.entry !== this.origin?.entry) continue
      other.stack = { ...other.stack, count: other.stack.count + this.stack.count }
      other.goneAt = Math.max(other.goneAt, this.goneAt)
      other.collectibleAt = Math.max(other.collectibleAt, this.collectibleAt)
      this.remove()
      return true
    }
    return false
  }

  private isBurning(): boolean {
    const { world, stack, game } = this
    if (world.rules.keepsLoot || !FLAMES.includes(blockName(world.blockHolding(this)))) return false
    return !(game.content.items.get(stack.item).isVanilla && FIREPROOF.test(stack.item))
  }

  private isWithin({ sideways, upright }: typeof PICKUP_REACH, { x, y, z, size }: Entity): boolean {
    const reach = sideways + (size.width + this.size.width) / 2
    if (Math.abs(x - this.x) >= reach || Math.abs(z - this.z) >= reach) return false
    return this.y + this.size.height > y - upright && this.y < y + size.height + upright
  }

  /** It is gone, and nobody has it. */
  perish(): void {
    this.remove()
    this.game.events.emit('itemPerished', { item: this })
  }

  remove(): void {
    groundItemsIn(this.world).delete(this)
  }
}

/** Scatters items from a body, as when it is beaten. */
export function spill(game: Game, from: Entity, stacks: readonly Stack[]): GroundItem[] {
  makeRoom(from.world, stacks.length)
  return stacks.map((stack) => toss(game, from.world, from.middle, stack, upAndOut(game, 1), SPILL))
}

/** Drops items where a block was. */
export function spillFromBlock(game: Game, world: World, block: Point, stacks: readonly Stack[]): GroundItem[] {
  makeRoom(world, stacks.length)
  return stacks.map((stack) => toss(game, world, offset(block, 0.5, 0.25, 0.5), stack, upAndOut(game, 1 / 3), SPILL))
}

/** Says why not, if they may not. */
export function mayThrowMore(game: Game, player: Player): boolean {
  const lying = [...groundItemsIn(player.world)].filter(({ thrower }) => thrower === player.uuid)
  if (lying.length < MAX_LYING.ofOnePlayer) return true
  game.actionBar(player, 'Too much of yours is lying about. Pick some up, or use a chest')
  return false
}

export function throwAway(game: Game, { world, eyes, facing, uuid }: Player, stack: Stack): void {
  makeRoom(world, 1)
  const item = toss(game, world, offset(eyes, 0, -0.3, 0), stack, offset(facing, 0, 0.3, 0), THROW)
  item.thrower = uuid
  item.origin = { by: uuid }
}

function upAndOut({ random }: Game, spread: number): Point {
  const angle = random.between(0, 2 * Math.PI)
  return { x: Math.cos(angle) * spread, y: 2, z: Math.sin(angle) * spread }
}

function toss(
  game: Game,
  world: World,
  from: Point,
  stack: Stack,
  { x, y, z }: Point,
  { speed, pickupDelay }: typeof THROW,
): GroundItem {
  const item = new GroundItem(game, world, from, stack)
  item.velocity = { x: x * speed, y: y * speed, z: z * speed }
  item.collectibleAt = game.now + pickupDelay
  return item
}

/** For a whole spill at once, whose own stacks have no origin until it is over. */
function makeRoom(world: World, stacks: number): void {
  if (world.rules.keepsLoot) return
  for (let over = groundItemsIn(world).size + stacks - MAX_LYING.onIsland; over > 0; over--)
    oldestOfLargestHeap(world).perish()
}

/** Of whoever has the most lying about, so that nobody can destroy another's things by making a mess. */
function oldestOfLargestHeap(world: World): GroundItem {
  const heaps = groupBy(groundItemsIn(world), ({ origin }) => origin?.by)
  return [...heaps.values()].reduce((largest, heap) => (heap.length > largest.length ? heap : largest))[0]!
}
