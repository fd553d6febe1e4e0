import { availableParallelism } from 'node:os'
import { Piscina } from 'piscina'
import { sumOf } from '../../core/collections'
import { UserError } from '../../core/user-error'
import { startProgress } from '../progress'
import type { Outcome } from './outcome'

const MAX_WORKERS = 8
/** One to work on and one waiting, so that no worker idles and little is in memory. */
const TILES_PER_WORKER = 2

export interface TileWork<Chunk, Order, Result> {
  /** For the progress bar. */
  readonly what: string
  /** A module that exports `work`, which turns an order into the outcome of a result. */
  readonly worker: string
  readonly workerData?: unknown
  readonly tiles: readonly (readonly Chunk[])[]
  /** Called only when a worker is nearly ready for it. */
  readonly orderFor: (tile: readonly Chunk[]) => Order
  readonly onResult: (result: Result) => void
}

/** Works through tiles of chunks on every core, and stops at the first error. */
export async function workThrough<Chunk, Order, Result>(job: TileWork<Chunk, Order, Result>): Promise<void> {
  const { tiles, workerData } = job
  if (tiles.length === 0) return
  const threads = Math.min(MAX_WORKERS, availableParallelism(), tiles.length)
  const pool = new Piscina<Order, Outcome<Result>>({
    filename: job.worker,
    name: 'work',
    workerData,
    minThreads: threads,
    maxThreads: threads,
    concurrentTasksPerWorker: TILES_PER_WORKER,
  })
  let hasLostWorker = false
  pool.on('workerDestroy', () => (hasLostWorker = true))
  // A worker that dies with no work costs nothing.
  pool.on('error', () => undefined)
  const explainDeath = (error: unknown) => {
    throw hasLostWorker ? new UserError(`A worker died (${(error as Error).message}). Run the command again.`) : error
  }
  const total = sumOf(tiles, ({ length }) => length)
  const bar = startProgress(job.what, total)
  const waiting = tiles.values()
  let hasStopped = false
  const takeTurns = async () => {
    for (const tile of waiting) {
      const outcome = await pool.run(job.orderFor(tile)).catch(explainDeath)
      if (hasStopped) return
      if ('refusal' in outcome) throw new UserError(outcome.refusal)
      job.onResult(outcome.result)
      bar.increment(tile.length)
    }
  }
  try {
    await Promise.all(Array.from({ length: threads * TILES_PER_WORKER }, takeTurns))
  } finally {
    hasStopped = true
    bar.stop()
    await pool.destroy()
  }
}
