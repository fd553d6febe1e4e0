import { Piscina } from 'piscina'
import { UserError } from '../core/user-error'

type PoolOptions = NonNullable<ConstructorParameters<typeof Piscina>[0]>

interface Job {
  readonly task: string
  readonly order: unknown
  readonly resolve: (result: never) => void
  readonly reject: (error: unknown) => void
  sentTo?: Piscina
  /** How often a thread has died over it. */
  deaths: number
}

const MAX_DEATHS = 3

/** A thread that is replaced when it dies. Its work is done again, unless that work is what keeps killing it. */
export class WorkerThread {
  private pool: Piscina | undefined
  private hasDied = false
  /** Oldest first, which is the order in which the thread does them. */
  private readonly jobs = new Set<Job>()

  constructor(
    /** Such as `chunk worker`. */
    private readonly name: string,
    private readonly options: PoolOptions,
    private readonly warn: (message: string) => void,
  ) {
    this.pool = this.open()
  }

  /** `task` is a function that the thread's module exports. */
  run<Result>(task: string, order: unknown): Promise<Result> {
    return new Promise<Result>((resolve, reject) => {
      this.jobs.add({ task, order, resolve, reject, deaths: 0 })
      this.dispatch()
    })
  }

  /** Work that is under way fails. */
  async close(): Promise<void> {
    for (const { reject } of this.jobs) reject(new Error(`The ${this.name} was stopped`))
    this.jobs.clear()
    await this.retire()
  }

  private open(): Piscina {
    const pool = new Piscina({ ...this.options, minThreads: 1, maxThreads: 1 })
    this.hasDied = false
    // Piscina fails the jobs of a dead thread just as if they had thrown. Only this event tells the two apart.
    pool.on('workerDestroy', () => {
      if (pool !== this.pool) return
      this.hasDied = true
      if (this.jobs.size === 0) this.replace('it had no work')
    })
    // It follows the death of an idle thread, and would end the process if nobody listened.
    pool.on('error', () => undefined)
    return pool
  }

  private dispatch(): void {
    for (const job of this.jobs) {
      const pool = (this.pool ??= this.open())
      if (job.sentTo !== pool) void this.send(job, pool)
      // A suspect runs alone, so that no other job is blamed for it.
      if (job.deaths > 0) return
    }
  }

  private async send(job: Job, pool: Piscina): Promise<void> {
    job.sentTo = pool
    try {
      job.resolve((await pool.run(job.order, { name: job.task })) as never)
    } catch (error) {
      if (pool !== this.pool) return
      if (this.hasDied) {
        this.replace((error as Error).message.split('\n')[0]!)
        return
      }
      job.reject(error)
    }
    this.jobs.delete(job)
    this.dispatch()
  }

  private replace(cause: string): void {
    void this.retire()
    const [suspect] = this.jobs
    if (suspect && ++suspect.deaths === MAX_DEATHS) {
      this.jobs.delete(suspect)
      suspect.reject(new UserError(`A ${this.name} died ${MAX_DEATHS} times over the same work (${cause})`))
    } else {
      this.warn(`A ${this.name} died (${cause}). A new one takes its place.`)
    }
    this.dispatch()
  }

  private async retire(): Promise<void> {
    const { pool } = this
    this.pool = undefined
    await pool?.destroy()
  }
}
