import { type Point, scaled } from '../../core/geometry'
import { type Player, STANDING } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import type { Stack } from '../../engine/items/inventory'
import { handOver } from '../../engine/items/mail'
import { pointOn } from '../../engine/motion/ray'
import { hasOpenWay } from '../../engine/world/reach'
import type { BlockState } from '../../minecraft/block-states'
import { Missile } from './missile'
import { THROWN } from './thrown'

/** It stops this far short of a block, where a client still draws it lit. */
const STANDS_OFF = 0.05
/** What is left of its speed as it drops from a body, the other way. */
const REBOUND = -0.05
const PICKUP = { reach: 1.3, after: 7, every: 2 }

/** An arrow or a trident. It sticks in a block, and can be picked up there. */
export abstract class Dart extends Missile {
  readonly size = { width: 0.5, height: 0.5 }
  protected abstract readonly landingSound: string
  protected stuck: { readonly block: Point; readonly state: BlockState; readonly since: number } | undefined

  constructor(
    game: Game,
    shooter: Player,
    speed: number,
    /** What picking it up gives. */
    protected readonly stack: Stack | undefined,
  ) {
    super(game, shooter, speed)
    if (stack) THROWN.set(shooter, [...THROWN.of(shooter), stack])
  }

  override recall(): void {
    super.recall()
    if (this.stack) handOver(this.game, this.shooter, [this.stack])
  }

  override remove(): void {
    const { shooter, stack } = this
    const others = THROWN.of(shooter).filter((other) => other !== stack)
    super.remove()
    if (stack) THROWN.set(shooter, others)
  }

  override tick(): boolean {
    const { game, world, stuck } = this
    if (!stuck) return super.tick()
    if (world.blockHolding(stuck.block) !== stuck.state) this.stuck = undefined
    else if (game.now - stuck.since >= PICKUP.after && game.every(PICKUP.every, this)) this.offer()
    return true
  }

  protected abstract mayBeTakenBy(player: Player): boolean

  protected onHitBlock(block: Point, heading: Point): void {
    const { game, world } = this
    this.stuck = { block, state: world.blockHolding(block), since: game.now }
    this.moveTo(pointOn({ from: this, along: heading }, -STANDS_OFF))
    // A client is never told that it is stuck, and must fly it into the block for itself.
    this.redirect(scaled(heading, 2 * STANDS_OFF))
    this.noteChange()
    game.playSound(this, this.landingSound, 1.2)
  }

  protected rebound(): void {
    this.redirect(scaled(this.velocity, REBOUND))
  }

  private offer(): void {
    const { game, world, stack } = this
    for (const player of world.playersWithin(PICKUP.reach + STANDING.height, this)) {
      const isAtHand = player.canAct && player.distanceTo(this) <= PICKUP.reach && hasOpenWay(player, this)
      if (!isAtHand || !this.mayBeTakenBy(player)) continue
      if (stack ? player.inventory.add(stack, game.content.items) : player.mode !== 'creative') continue
      game.events.emit('collected', { entity: this, by: player })
      return this.remove()
    }
  }
}
