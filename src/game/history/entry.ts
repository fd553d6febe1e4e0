import type { Point } from '../../core/geometry'
import { AIR, type BlockState } from '../../minecraft/block-states'
import { isFlowing } from '../../minecraft/fluids'
import { type Counts, isNone } from './counts'

/** One change to a block, or to what a container holds. */
export interface Entry {
  /** Later entries have higher ones. */
  readonly id: number
  /** By the wall clock, in milliseconds. */
  readonly time: number
  readonly at: Point
  /** A player's UUID, or what `rollbackActor` gives. Undefined if no player began it. */
  actor: string | undefined
  /** A block's cause. For a container: `move`, `spill`, `pickup`, `rollback` or `undo`. Or `trade`, whose `items` are the player's gain. */
  readonly action: string
  /** Undefined for a container's entry. */
  readonly block: BlockChange | undefined
  /** In place of `block`. */
  readonly detail?: Detail | undefined
  /** What went into the block or the container. What came out counts as less than 0. */
  items: Counts
  /** Of a container's `items`, those that no rollback need move any more. */
  settled: Counts
  isUndone: boolean
  /** The id of the entry that this one reverses. */
  undoes: number | undefined
}

export interface BlockChange {
  /** Both as `describeState` writes them, so that they outlive Minecraft's numbering. */
  readonly before: string
  readonly after: string
  /** The block that was there would have dropped nothing. */
  readonly wasSpent: boolean
  /** The UUID of the player who owned the container that was there. */
  owner: string | undefined
}

export interface DetailChange<Value> {
  readonly before: Value
  readonly after: Value
}

/** A change to what is at a place and is neither a block nor in a container: a sign's text, or an item frame. */
export interface Detail extends DetailChange<unknown> {
  readonly kind: string
}

/** Whose entries a look-up wants. An area is every height of some cells. */
export type Filter =
  | { readonly kind: 'actor'; readonly actor: string }
  | { readonly kind: 'block'; readonly at: Point }
  | { readonly kind: 'area'; readonly from: Cell; readonly to: Cell }

/** A square of the map, by which entries are indexed. */
export interface Cell {
  readonly x: number
  readonly z: number
}

export const CELL_BITS = 3

export const cellOf = ({ x, z }: Cell): Cell => ({ x: Math.floor(x) >> CELL_BITS, z: Math.floor(z) >> CELL_BITS })

/** A rollback's own changes are recorded under this, so that they can be found again. */
export const rollbackActor = (id: number): string => `#${id}`

export const isReversal = ({ action }: Pick<Entry, 'action'>): boolean => action === 'rollback' || action === 'undo'

/** It only opened a door, or the like. */
export function isAdjustment({ block, items }: Entry): boolean {
  return block !== undefined && nameIn(block.before) === nameIn(block.after) && isNone(items)
}

/** Whether it keeps the earlier changes of its block from being undone. */
export function stands(entry: Entry): boolean {
  return entry.block !== undefined && !entry.isUndone && !isReversal(entry) && !isAdjustment(entry)
}

/**
 * To the history, flowing water or lava is air. It follows from its sources, so one bucket makes one entry however far
 * it runs, and undoing that entry dries it all up.
 */
export const withoutFlow = (state: BlockState): BlockState => (isFlowing(state) ? AIR : state)

export const nameIn = (description: string): string => description.split('[', 1)[0]!
