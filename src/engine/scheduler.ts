import { Heap } from 'heap-js'
import { attachment } from '../core/attachment'
import type { Game } from './game'

/** Those that are left run in the ticks that follow, oldest first. */
export const MAX_TIMERS_PER_TICK = 256

export interface Timer {
  readonly cancel: () => void
}

interface Entry {
  readonly dueAt: number
  /** Timers that are due on one tick run in the order in which they were set. */
  readonly order: number
  /** Undefined once it is cancelled. */
  run: (() => void) | undefined
}

const queueIn = attachment((_: Game) => ({
  entries: new Heap<Entry>((a, b) => a.dueAt - b.dueAt || a.order - b.order),
  added: 0,
  cancelled: 0,
}))

/** Runs once, at least a tick from now. Timers stand still in a freeze, and are not saved. */
export function runAfter(game: Game, ticks: number, run: () => void): Timer {
  const queue = queueIn(game)
  const entry: Entry = { dueAt: game.now + Math.max(1, ticks), order: queue.added++, run }
  queue.entries.push(entry)
  return {
    cancel() {
      if (!entry.run) return
      entry.run = undefined
      // Long timers that are set and cancelled over and over would otherwise pile up.
      if (++queue.cancelled <= queue.entries.length / 2) return
      queue.entries.init(queue.entries.toArray().filter((each) => each.run))
      queue.cancelled = 0
    },
  }
}

/** One that ran late counts on from then, and does not run twice to catch up. */
export function runEvery(game: Game, ticks: number, run: () => void): Timer {
  const repeat = () => {
    next = runAfter(game, ticks, repeat)
    run()
  }
  let next = runAfter(game, ticks, repeat)
  return { cancel: () => next.cancel() }
}

export function runDueTimers(game: Game): void {
  const queue = queueIn(game)
  for (let left = MAX_TIMERS_PER_TICK; left > 0 && (queue.entries.peek()?.dueAt ?? Infinity) <= game.now;) {
    const entry = queue.entries.pop()!
    const { run } = entry
    entry.run = undefined
    if (run) {
      left--
      game.runSafely('a timer', run)
    } else queue.cancelled--
  }
}
