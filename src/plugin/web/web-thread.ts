import type { MessagePort } from 'node:worker_threads'
import { Piscina } from 'piscina'
import { threadNiceness } from '../niceness'
import type { WebSite } from './web-site'

/** When cores are short, the tick goes first. */
const NICENESS = 5

/** A `WebSite` in a thread of its own. */
export class WebThread {
  private readonly pool = new Piscina({
    filename: require.resolve('./web-worker'),
    name: 'listen',
    minThreads: 1,
    maxThreads: 1,
    niceIncrement: threadNiceness(NICENESS),
    // Otherwise the thread sleeps between calls, and serves nobody.
    atomics: 'disabled',
  })

  constructor(onDeath: (error: unknown) => void) {
    this.pool.on('error', onDeath)
  }

  call<Name extends keyof WebSite>(name: Name, argument: Parameters<WebSite[Name]>[0], transferList?: MessagePort[]) {
    return this.pool.run(argument, { name, transferList }) as ReturnType<WebSite[Name]>
  }

  end(): Promise<void> {
    return this.pool.destroy()
  }
}
