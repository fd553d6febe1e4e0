import { z } from 'zod'
import { savedPoint } from '../saving/saved-data'
import type { SavedTable } from '../saving/saved-table'
import { blockCause } from './block-cause'

const savedJob = z.object({
  /** The name of the queue in which it waits. */
  queue: z.string(),
  at: savedPoint,
  cause: blockCause,
  /** With none, it is due at once. */
  dueAt: z.number().optional(),
  /** The block is a new one, and not the old with other properties, so it looks to its own place too. */
  isNew: z.boolean().optional(),
})

/** Something that a block has yet to do, such as a scheduled tick, or telling its neighbours of a change. */
export type BlockJob = Readonly<z.output<typeof savedJob>>

export const JOB_PAGES = { name: 'block_jobs', schema: z.array(savedJob) }
const JOBS_PER_PAGE = 64

interface Page {
  readonly key: string
  readonly jobs: Set<BlockJob>
}

/**
 * Saves waiting jobs at the cost of what changed. New ones go on new pages, a page is written again only when it has lost
 * some, and a job that comes and goes between two commits is never written.
 */
export class JobJournal {
  private readonly unsaved = new Set<BlockJob>()
  private readonly pageOf = new Map<BlockJob, Page>()
  private readonly stale = new Set<Page>()
  private lastPage = 0

  /** Oldest first. */
  get jobs(): BlockJob[] {
    return [...this.pageOf.keys(), ...this.unsaved]
  }

  add(job: BlockJob): void {
    this.unsaved.add(job)
  }

  delete(job: BlockJob): void {
    const page = this.pageOf.get(job)
    if (!page) return void this.unsaved.delete(job)
    this.pageOf.delete(job)
    page.jobs.delete(job)
    this.stale.add(page)
  }

  readFrom(table: SavedTable<BlockJob[]>): void {
    for (const [key, jobs] of [...table.rows].sort(([a], [b]) => Number(a) - Number(b))) this.bind(Number(key), jobs)
  }

  writeTo(table: SavedTable<BlockJob[]>): void {
    const fresh = [...this.unsaved]
    for (let first = 0; first < fresh.length; first += JOBS_PER_PAGE)
      this.stale.add(this.bind(this.lastPage + 1, fresh.slice(first, first + JOBS_PER_PAGE)))
    for (const { key, jobs } of this.stale) {
      if (jobs.size > 0) table.set(key, [...jobs])
      else table.delete(key)
    }
    this.unsaved.clear()
    this.stale.clear()
  }

  private bind(number: number, jobs: readonly BlockJob[]): Page {
    const page = { key: String(number), jobs: new Set(jobs) }
    for (const job of jobs) this.pageOf.set(job, page)
    this.lastPage = number
    return page
  }
}
