import { Heap } from 'heap-js'
import { z } from 'zod'
import { attachment } from '../../core/attachment'
import { formatBlock, type Point } from '../../core/geometry'
import { chunkKey } from '../../world/terrain'
import type { Game } from '../game'
import { savedPoint, worldData } from '../saving/saved-data'
import { blockCause } from './block-cause'
import { BlockQueue } from './block-queue'
import type { World } from './world'

const savedJob = z.object({
  at: savedPoint,
  cause: blockCause,
  dueAt: z.number().optional(),
  /** The block is a new one, and not the old with other properties, so it looks to its own place too. */
  isNew: z.boolean().optional(),
})

/** A scheduled tick, or with no `dueAt` a change whose neighbours have yet to react. */
export type BlockJob = Readonly<z.output<typeof savedJob>>

const BLOCK_WORK = worldData({ name: 'block_work', schema: z.array(savedJob).default([]) })

/** What the blocks of one world have yet to do. It waits as long as it must, and is never dropped. */
export class BlockWork {
  /** Changes that were not made by a neighbour update. They go first, so that no collapse holds up a builder. */
  readonly changes = new BlockQueue<BlockJob>()
  readonly knockOns = new BlockQueue<BlockJob>()
  /** True while neighbours are being updated. */
  isUpdating = false
  private readonly ticks = new Heap<BlockJob>((a, b) => a.dueAt! - b.dueAt!)
  private readonly scheduled = new Set<string>()
  /** By `chunkKey`: the jobs whose surroundings were not loaded when their turn came. */
  private readonly parked = new Map<number, BlockJob[]>()

  get all(): BlockJob[] {
    return [...this.changes, ...this.knockOns, ...this.ticks.toArray(), ...[...this.parked.values()].flat()]
  }

  noteChange(job: BlockJob): void {
    ;(this.isUpdating ? this.knockOns : this.changes).push(job)
  }

  /** A block that is already waiting for a tick keeps that one. */
  schedule(job: BlockJob): void {
    if (this.scheduled.has(formatBlock(job.at))) return
    this.scheduled.add(formatBlock(job.at))
    this.ticks.push(job)
  }

  takeTickDueAt(now: number): BlockJob | undefined {
    if ((this.ticks.peek()?.dueAt ?? Infinity) > now) return undefined
    const job = this.ticks.pop()!
    this.scheduled.delete(formatBlock(job.at))
    return job
  }

  park(job: BlockJob): void {
    const key = chunkKey(job.at.x >> 4, job.at.z >> 4)
    const jobs = this.parked.get(key)
    if (jobs) jobs.push(job)
    else this.parked.set(key, [job])
  }

  resumeWhere(isLoaded: (at: Point) => boolean): void {
    for (const [key, jobs] of this.parked) {
      if (!isLoaded(jobs[0]!.at)) continue
      this.parked.delete(key)
      for (const job of jobs) {
        if (job.dueAt === undefined) this.knockOns.push(job)
        else this.schedule(job)
      }
    }
  }
}

export const blockWorkIn = attachment((_: World) => new BlockWork())

export function restoreBlockWork(game: Game): void {
  for (const job of BLOCK_WORK.of(game)) blockWorkIn(game.island).park(job)
}

export function captureBlockWork(game: Game): void {
  BLOCK_WORK.set(game, blockWorkIn(game.island).all)
}
