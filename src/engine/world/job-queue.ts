import { Heap } from 'heap-js'
import { sumOf } from '../../core/collections'
import type { BlockJob } from './job-journal'

interface Turn {
  readonly job: BlockJob
  /** Of two that are due together, the older goes first. */
  readonly order: number
}

const byDueTime = (a: Turn, b: Turn): number => (a.job.dueAt ?? 0) - (b.job.dueAt ?? 0) || a.order - b.order

/** Jobs of one kind. The players who caused them take turns, so that nobody's backlog holds up anybody else. */
export class JobQueue {
  /** By the player's UUID, with whoever is next first. */
  private readonly lines = new Map<string | undefined, Heap<Turn>>()
  private pushed = 0

  get size(): number {
    return sumOf([...this.lines.values()], ({ length }) => length)
  }

  push(job: BlockJob): void {
    const line = this.lines.get(job.cause.by) ?? new Heap(byDueTime)
    this.lines.set(job.cause.by, line)
    line.push({ job, order: this.pushed++ })
  }

  /** The next that is due, unless it is of a player whose jobs must wait. */
  take(now: number, mustWait?: (by: string) => boolean): BlockJob | undefined {
    for (const [by, line] of this.lines) {
      if ((line.peek()!.job.dueAt ?? now) > now || (by !== undefined && mustWait?.(by))) continue
      const { job } = line.pop()!
      this.lines.delete(by)
      if (line.length > 0) this.lines.set(by, line)
      return job
    }
    return undefined
  }
}
