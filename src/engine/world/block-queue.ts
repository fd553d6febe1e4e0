import { type Point, formatBlock } from '../../core/geometry'

/** Blocks that wait their turn, oldest first. None waits twice, so doing the same thing again adds no backlog. */
export class BlockQueue {
  private readonly blocks = new Map<string, Point>()

  get size(): number {
    return this.blocks.size
  }

  push(at: Point): void {
    this.blocks.set(formatBlock(at), at)
  }

  shift(): Point | undefined {
    const [first] = this.blocks.values()
    if (first) this.blocks.delete(formatBlock(first))
    return first
  }
}
