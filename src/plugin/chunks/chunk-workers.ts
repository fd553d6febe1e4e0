import { availableParallelism } from 'node:os'
import type { ChunkPosition } from '../../world/chunk-area'
import type { FitOrder, Fitting } from '../../zones/building/order'
import { threadNiceness } from '../niceness'
import { WorkerThread } from '../worker-thread'
import type { BuiltChunk, ChunkOrder, WorkerSetup } from './chunk-worker'
import type { FloorOrder, PlannedFloor } from './floor-work'
import type { EncodedChunk } from './island-work'

const MAX_WORKERS = 4
/** Enough that a worker never waits for a tick to end, and few enough that a near chunk can overtake far ones. */
const ORDERS_PER_WORKER = 8
const TILE_BITS = 3
/** When cores are short, the tick goes first. */
const NICENESS = 5

/** Builds, lights and compresses chunks off the tick. */
export class ChunkWorkers {
  private readonly workers: WorkerThread[]

  constructor(workerData: WorkerSetup, warn: (message: string) => void) {
    const length = Math.max(1, Math.min(MAX_WORKERS, availableParallelism() - 1))
    const options = {
      filename: require.resolve('./chunk-worker'),
      name: 'build',
      workerData,
      niceIncrement: threadNiceness(NICENESS),
      concurrentTasksPerWorker: ORDERS_PER_WORKER,
    }
    this.workers = Array.from({ length }, () => new WorkerThread('chunk worker', options, warn))
  }

  get capacity(): number {
    return this.workers.length * ORDERS_PER_WORKER
  }

  build(order: ChunkOrder): Promise<BuiltChunk> {
    // Light needs a chunk's neighbours, so each tile of chunks goes to the worker that has them cached.
    const tile = Math.abs((order.x >> TILE_BITS) + 2 * (order.z >> TILE_BITS))
    return this.workers[tile % this.workers.length]!.run('build', order)
  }

  plan(order: FloorOrder): Promise<PlannedFloor> {
    return this.workers[0]!.run('plan', order)
  }

  fit(order: FitOrder): Promise<Fitting | undefined> {
    return this.workers.at(-1)!.run('fit', order)
  }

  findSea(chunks: readonly ChunkPosition[]): Promise<ChunkPosition[]> {
    return this.workers.at(-1)!.run('findSea', chunks)
  }

  areUntouched(chunks: readonly EncodedChunk[]): Promise<boolean[]> {
    return this.workers.at(-1)!.run('areUntouched', chunks)
  }

  close(): void {
    for (const worker of this.workers) void worker.close()
  }
}
