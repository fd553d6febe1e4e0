import { Piscina } from 'piscina'
import type { ChartOrder } from './chart-worker'
import type { EditedWorld, Previewer } from './previewer'

/** The editor's two threads. Each starts when it is first needed. A question whose signal is aborted fails at once. */
export class Threads {
  private readonly previews: Piscina
  private readonly charts = poolOf(require.resolve('./chart-worker'), { name: 'chart' })
  private lastTurn: Promise<unknown> = Promise.resolve()

  constructor(workerData: EditedWorld) {
    // It is slow to warm up, so it stays.
    this.previews = poolOf(require.resolve('./preview-worker'), { name: 'compare', workerData, idleTimeout: Infinity })
  }

  /** Questions take turns here, so that one which nobody waits for any more is dropped, and the thread lives on. */
  ask<Name extends keyof Previewer>(name: Name, question: Parameters<Previewer[Name]>[0], signal?: AbortSignal) {
    const turn = this.lastTurn.then(() => {
      signal?.throwIfAborted()
      return this.previews.run(question, { name }) as Promise<ReturnType<Previewer[Name]>>
    })
    this.lastTurn = turn.catch(() => undefined)
    return turn
  }

  /** The signal ends the thread, in the middle of its work. */
  chart(order: ChartOrder, signal?: AbortSignal): Promise<Uint8Array> {
    return this.charts.run(order, { signal }) as Promise<Uint8Array>
  }

  async close(): Promise<void> {
    await Promise.all([this.previews.destroy(), this.charts.destroy()])
  }
}

function poolOf(filename: string, options: ConstructorParameters<typeof Piscina>[0]): Piscina {
  // A thread that dies while idle must not end the process. The next question starts another.
  return new Piscina({ filename, minThreads: 0, maxThreads: 1, ...options }).on('error', () => undefined)
}
