import type { Point } from '../../../core/geometry'
import { removeFrom } from '../../../core/remove-from'
import type { Player } from '../../../engine/entities/player'
import type { World } from '../../../engine/world/world'
import type { ShownEntity } from '../entity-packets'
import type { Outbox } from '../outbox'
import type { MoveWriter } from './move-writer'
import type { TrackedEntity } from './tracked-entity'

// To the nearest edge of a cell, so things show from about half a cell further on average.
/** That of the furthest spawn. */
export const CREATURE_RANGE = 64
const PLAYER_RANGE = 128
const OBJECT_RANGE = 48
export const RANGES = [PLAYER_RANGE, CREATURE_RANGE, OBJECT_RANGE]

/** That of a chunk. A client stops moving whatever it draws in a chunk that it lacks, so nothing may hang over the edge. */
export const CELL_SIDE = 16

/** A client that is shown all that is in some cells. */
export interface Subscriber {
  readonly player: Player
  readonly out: Outbox
  readonly cells: Set<Cell>
  wants(cell: Cell): boolean
  /** It must be spawned before the next tick's moves. */
  queueSpawn(tracked: TrackedEntity): void
  hide(entity: ShownEntity): void
}

/** Entities in one chunk that show from the same range. Their moves are written once, for all its subscribers. */
export class Cell implements Point {
  readonly members: TrackedEntity[] = []
  readonly subscribers: Subscriber[] = []
  // Its middle.
  readonly x: number
  readonly y = 0
  readonly z: number

  constructor(
    readonly world: World,
    readonly range: number,
    at: Point,
  ) {
    this.x = (toCell(at.x) + 0.5) * CELL_SIDE
    this.z = (toCell(at.z) + 0.5) * CELL_SIDE
  }

  /** To its nearest edge, at any height. */
  distanceTo({ x, z }: Point): number {
    const dx = Math.max(0, Math.abs(x - this.x) - CELL_SIDE / 2)
    const dz = Math.max(0, Math.abs(z - this.z) - CELL_SIDE / 2)
    return Math.sqrt(dx * dx + dz * dz)
  }

  subscribe(subscriber: Subscriber): void {
    this.subscribers.push(subscriber)
    subscriber.cells.add(this)
  }

  unsubscribe(subscriber: Subscriber): void {
    removeFrom(this.subscribers, subscriber)
    subscriber.cells.delete(this)
  }

  /** Sends what has been written. `own` has where each player's move starts and ends, which they are spared. */
  publish(writer: MoveWriter, own: ReadonlyMap<ShownEntity, readonly [number, number]>): void {
    const { end } = writer
    const all = writer.slice(0, end)
    for (const { player, out } of this.subscribers) {
      const gap = own.size > 0 ? own.get(player) : undefined
      if (!gap) out.sendFrame(all)
      if (gap && gap[0] > 0) out.sendFrame(writer.slice(0, gap[0]))
      if (gap && gap[1] < end) out.sendFrame(writer.slice(gap[1], end))
    }
  }
}

export const toCell = (coordinate: number): number => Math.floor(coordinate / CELL_SIDE)

export const isSameChunk = (one: Point, other: Point): boolean =>
  toCell(one.x) === toCell(other.x) && toCell(one.z) === toCell(other.z)

/** A vehicle shows for as far as its rider does, who would otherwise stand on air. */
export function rangeOf(kind: ShownEntity['kind'], isRidden: boolean): number {
  return kind === 'player' || isRidden ? PLAYER_RANGE : kind === 'mob' ? CREATURE_RANGE : OBJECT_RANGE
}
