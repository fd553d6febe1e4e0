import { attachment } from '../../core/attachment'
import type { Point } from '../../core/geometry'
import { SpatialIndex } from '../../core/spatial-index'
import type { Game } from '../game'
import type { Stack } from '../items/inventory'
import { STILL } from '../items/item-motion'
import type { World } from '../world/world'
import { Entity } from './entity'
import type { Player } from './player'

/** Vanilla's metadata for props, by its own names. */
export interface PropMetadata {
  /** In a frame. */
  readonly item?: Stack | undefined
  readonly rotation?: number
  /** Of a falling block. */
  readonly start_pos?: Point
  readonly hurt?: number
  readonly hurtdir?: number
  readonly damage?: number
  /** A boat's wood. */
  readonly type?: number
  readonly paddle_left?: boolean
  readonly paddle_right?: boolean
  /** Its id plus 1, or 0 for none. */
  readonly hooked_entity?: number
  readonly biting?: boolean
  /** Of an arrow. */
  readonly flags?: number
}

export const propsIn = attachment((_: World) => new SpatialIndex<Prop>())

/** Those that are ticked. The rest cost a tick nothing. */
export const awakePropsIn = attachment((_: World) => new Set<Prop>())

/** An entity that is neither living, nor a projectile, nor a dropped item: a boat, an item frame or a falling block. */
export abstract class Prop extends Entity {
  readonly kind = 'prop'
  /** Vanilla's name for it. */
  abstract readonly type: string
  /** Its spawn data, which each type reads in its own way. */
  objectData = 0
  /** A client is told of it only as the prop comes into view. */
  velocity = STILL
  /** The UUID of a player who may handle it even on another's land. */
  owner: string | undefined
  /** Counts the changes that viewers must be told of, moves aside. */
  revision = 0
  cell: number | undefined

  constructor(
    protected readonly game: Game,
    world: World,
    at: Point,
  ) {
    super(game.nextEntityId(), world, at)
    propsIn(world).place(this)
    this.wake()
  }

  get metadata(): PropMetadata {
    return {}
  }

  get isPresent(): boolean {
    return propsIn(this.world).has(this)
  }

  /** Returns whether it needs another. If not, it sleeps until a block changes near it. */
  tick?(): boolean

  /** A left click, which is within reach and has been allowed. */
  hit?(player: Player): void

  /** The same for a right click. */
  use?(player: Player): void

  wake(): void {
    if (this.isPresent) awakePropsIn(this.world).add(this)
  }

  override moveTo(to: Point): void {
    super.moveTo(to)
    if (this.isPresent) propsIn(this.world).place(this)
  }

  noteChange(): void {
    this.revision++
  }

  remove(): void {
    propsIn(this.world).remove(this)
    awakePropsIn(this.world).delete(this)
  }
}
