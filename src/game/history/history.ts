import type { Rules } from '../../content/rules-schema'
import { attachment } from '../../core/attachment'
import { MS_PER_TICK } from '../../core/time'
import type { Game } from '../../engine/game'
import { ChunkTickets, type HoldChunk } from './chunk-tickets'
import { Deposits } from './deposits'
import { EntryLog } from './entry-log'
import { type HistoryChanges, type HistoryStore, NO_HISTORY, type Pruning } from './history-store'
import { SpentBlocks } from './spent-blocks'

/** What history needs from whoever serves the game. */
export interface HistorySetup {
  readonly store: HistoryStore
  readonly holdChunk: HoldChunk
}

/** All that the feature keeps in tables of its own, and what of it waits for the next commit. */
export class History {
  readonly log: EntryLog
  readonly spent: SpentBlocks
  readonly deposits: Deposits
  readonly tickets: ChunkTickets
  private uuidChanges: HistoryChanges['uuidChanges'] = []
  private pruning: Pruning | undefined

  constructor({ store, holdChunk }: HistorySetup) {
    this.log = new EntryLog(store)
    this.spent = new SpentBlocks(store.spentBlocks())
    this.deposits = new Deposits(store.deposits())
    this.tickets = new ChunkTickets(holdChunk)
  }

  /** It is done with the next commit. */
  prune(now: number, { kept_for, most_entries, pruned_at_once }: Rules['history']): void {
    const time = now - kept_for * MS_PER_TICK
    this.pruning = { time, id: this.log.lastId - most_entries, limit: pruned_at_once }
    this.deposits.prune(time, pruned_at_once)
  }

  changeUuid(from: string, to: string): void {
    this.uuidChanges = [...this.uuidChanges, { from, to }]
    this.log.changeUuid(from, to)
    this.deposits.changeUuid(from, to)
  }

  /** Since `noteSaved`. */
  changes(): HistoryChanges {
    const { log, spent, deposits, uuidChanges } = this
    const { added, updated } = log.unsaved
    // However fast players build, pruning keeps up.
    const pruning = this.pruning && { ...this.pruning, limit: this.pruning.limit + added.length }
    return { uuidChanges, added, updated, pruning, spent: spent.unsaved, deposits: deposits.unsaved }
  }

  noteSaved(): void {
    for (const part of [this.log, this.spent, this.deposits]) part.noteSaved()
    this.uuidChanges = []
    this.pruning = undefined
  }
}

const opened = attachment((_: Game) => ({
  history: new History({ store: NO_HISTORY, holdChunk: () => () => undefined }),
}))

export const historyIn = (game: Game): History => opened(game).history

/** Call it before the first tick. A game that no server runs does without. */
export function openHistory(game: Game, setup: HistorySetup): void {
  opened(game).history = new History(setup)
}
