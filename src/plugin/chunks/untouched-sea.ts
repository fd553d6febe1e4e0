import { setTimeout as sleep } from 'node:timers/promises'
import type { WorldStore } from '../store/world-store'
import type { ChunkWorkers } from './chunk-workers'

/** Few enough that no player waits long for the worker, nor the tick for the disk. */
const PACE = { chunks: 16, pauseMs: 500 }

/** Drops the stored sea that is just as it would be built again, little by little, while the world is served. */
export async function dropUntouchedSea(
  store: WorldStore,
  workers: Pick<ChunkWorkers, 'findSea' | 'areUntouched'>,
  signal: AbortSignal,
): Promise<void> {
  const sea = await workers.findSea(store.listChunks())
  for (let i = 0; i < sea.length; i += PACE.chunks) {
    if (i > 0) await sleep(PACE.pauseMs, undefined, { ref: false })
    signal.throwIfAborted()
    const chunks = sea.slice(i, i + PACE.chunks).map(({ x, z }) => ({ x, z, data: store.loadChunk(x, z)! }))
    const verdicts = await workers.areUntouched(chunks)
    signal.throwIfAborted()
    if (verdicts.includes(true)) store.dropChunks(chunks.filter((_, at) => verdicts[at]))
  }
}
