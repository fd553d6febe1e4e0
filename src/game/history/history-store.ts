import type { Point } from '../../core/geometry'
import type { SavedDeposits } from './deposits'
import type { Entry, Filter } from './entry'

/** Where history is kept. Whoever serves the game provides it. No look-up may cost more as the history grows. */
export interface HistoryStore {
  /** 0 if there is no entry. */
  lastId(): number
  entry(id: number): Entry | undefined
  /** The newest of those whose id is below `before`, newest first. */
  find(filter: Filter, before: number, limit: number): Entry[]
  /** The ids of a block's first entries after `id` that `stands` holds for, oldest first. */
  standingSince(at: Point, id: number, limit: number): number[]
  spentBlocks(): Point[]
  /** Those that have been left alone for longest come first. */
  deposits(): SavedDeposits[]
}

/** What one commit writes, in this order. */
export interface HistoryChanges {
  readonly uuidChanges: readonly { readonly from: string; readonly to: string }[]
  readonly added: readonly Entry[]
  /** Only `settled` and `isUndone` change in an entry that has been saved. */
  readonly updated: readonly Entry[]
  readonly pruning: Pruning | undefined
  readonly spent: readonly { readonly at: Point; readonly isSpent: boolean }[]
  /** One that lists no player is gone. */
  readonly deposits: readonly SavedDeposits[]
}

/** Of the oldest `limit` entries, those go that are older than `time` or have an id up to `id`. The newest never goes. */
export interface Pruning {
  readonly time: number
  readonly id: number
  readonly limit: number
}

export const NO_HISTORY: HistoryStore = {
  lastId: () => 0,
  entry: () => undefined,
  find: () => [],
  standingSince: () => [],
  spentBlocks: () => [],
  deposits: () => [],
}
