import { attachment } from '../../core/attachment'
import { remembered } from '../../core/collections'
import { formatBlock } from '../../core/geometry'
import { chunkKey } from '../../world/terrain'
import type { Game } from '../game'
import type { SavedTable } from '../saving/saved-table'
import { type BlockJob, JOB_PAGES, JobJournal } from './job-journal'
import { JobQueue } from './job-queue'
import type { World } from './world'

/** What the blocks of one world have yet to do. It waits as long as it must, and is never dropped. */
export class BlockWork {
  /** True while blocks react to each other. What they change then waits behind what players change. */
  isUpdating = false
  readonly journal = new JobJournal()
  /** The engine has `changes`, `knockOns` and `ticks`, and a feature may name more. */
  readonly queue = remembered((_name: string) => new JobQueue())

  private readonly waiting = new Set<string>()
  /** By `chunkKey`: the jobs whose surroundings were not loaded when their turn came. */
  private readonly parked = new Map<number, BlockJob[]>()

  constructor(private readonly world: World) {}

  get all(): BlockJob[] {
    return this.journal.jobs
  }

  /** One that is already waiting keeps its turn, so doing the same thing again adds no backlog. */
  add(job: BlockJob): void {
    const key = keyOf(job)
    if (this.waiting.has(key)) return
    this.waiting.add(key)
    this.journal.add(job)
    this.queue(job.queue).push(job)
  }

  /** Does jobs until the budget is spent or `next` gives none. Returns what is left of the budget. */
  run(budget: number, next: () => BlockJob | undefined, work: (job: BlockJob) => void): number {
    let left = budget
    for (let job; left > 0 && (job = next()); left--) {
      if (!this.world.isLoadedAround(job.at)) {
        this.park(job)
        continue
      }
      this.waiting.delete(keyOf(job))
      this.journal.delete(job)
      work(job)
    }
    return left
  }

  /** What is changed meanwhile is a knock-on. */
  asUpdate(work: () => void): void {
    const { isUpdating } = this
    this.isUpdating = true
    try {
      work()
    } finally {
      this.isUpdating = isUpdating
    }
  }

  /** Takes up again the jobs whose land has come back. */
  resume(): void {
    for (const [key, jobs] of this.parked) {
      if (!this.world.isLoadedAround(jobs[0]!.at)) continue
      this.parked.delete(key)
      for (const job of jobs) this.queue(job.queue).push(job)
    }
  }

  restore(table: SavedTable<BlockJob[]>): void {
    this.journal.readFrom(table)
    for (const job of this.all) {
      this.waiting.add(keyOf(job))
      this.park(job)
    }
  }

  private park(job: BlockJob): void {
    const key = chunkKey(job.at.x >> 4, job.at.z >> 4)
    const jobs = this.parked.get(key)
    if (jobs) jobs.push(job)
    else this.parked.set(key, [job])
  }
}

export const blockWorkIn = attachment((world: World) => new BlockWork(world))

export function restoreBlockWork(game: Game): void {
  blockWorkIn(game.island).restore(game.saves.table<BlockJob[]>(JOB_PAGES))
}

export function captureBlockWork(game: Game): void {
  blockWorkIn(game.island).journal.writeTo(game.saves.table<BlockJob[]>(JOB_PAGES))
}

/** A block has one scheduled tick. Of other jobs it has one for each player, since a guard may refuse only one of them. */
function keyOf({ queue, at, cause: { by = '' }, isNew }: BlockJob): string {
  return `${queue} ${formatBlock(at)} ${queue === 'ticks' ? '' : by} ${isNew ? 'new' : ''}`
}
