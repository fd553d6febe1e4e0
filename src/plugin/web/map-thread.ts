import { Piscina } from 'piscina'
import { threadNiceness } from '../niceness'
import type { Cartographer } from './cartographer'
import type { MapSetup } from './map-worker'

/** The tick and the players' chunks go first. It comes on top of the web thread's own. */
const NICENESS = 5
const IDLE_MS = 60_000

/** A `Cartographer` in a thread of its own, which exists only while someone is looking at the map. */
export class MapThread {
  private readonly pool: Piscina

  constructor(workerData: MapSetup) {
    this.pool = new Piscina({
      filename: require.resolve('./map-worker'),
      name: 'draw',
      workerData,
      minThreads: 0,
      maxThreads: 1,
      idleTimeout: IDLE_MS,
      niceIncrement: threadNiceness(NICENESS),
    })
    // A thread that dies while idle must not end the process. The next question starts another.
    this.pool.on('error', () => undefined)
  }

  ask<Name extends keyof Cartographer>(name: Name, ...[question]: Parameters<Cartographer[Name]>) {
    return this.pool.run(question, { name }) as Promise<ReturnType<Cartographer[Name]>>
  }

  /** Questions that are still open fail. */
  close(): void {
    void this.pool.destroy()
  }
}
