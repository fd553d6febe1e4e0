import { formatBlock, type Point } from '../../core/geometry'

/** Blocks that wait their turn, oldest first. None waits twice, so doing the same thing again adds no backlog. */
export class BlockQueue<Entry extends { readonly at: Point }> implements Iterable<Entry> {
  private readonly entries = new Map<string, Entry>()

  get size(): number {
    return this.entries.size
  }

  [Symbol.iterator](): Iterator<Entry> {
    return this.entries.values()
  }

  push(entry: Entry): void {
    this.entries.set(formatBlock(entry.at), entry)
  }

  shift(): Entry | undefined {
    const [first] = this.entries.values()
    if (first) this.entries.delete(formatBlock(first.at))
    return first
  }
}
