import type { Change } from './translation'

export type Count = Change & { count: number }

/** Counts what an import changes or leaves behind. */
export class Tally {
  private readonly byChange = new Map<string, Count>()

  /** The commonest first. */
  get counts(): Count[] {
    return [...this.byChange.values()].sort((a, b) => b.count - a.count || a.what.localeCompare(b.what))
  }

  add({ kind, what }: Change, count = 1): void {
    if (count === 0) return
    const key = `${kind} ${what}`
    this.byChange.set(key, { kind, what, count: count + (this.byChange.get(key)?.count ?? 0) })
  }
}
