import { formatBlock, type Point } from '../../core/geometry'
import { type BlockState, propertiesOf } from '../../minecraft/block-states'
import { towards } from '../../minecraft/directions'
import { towardsOtherHalf } from '../blocks/support'
import type { HistoryChanges } from './history-store'

/**
 * The blocks that a rollback put back without finding what they had dropped. Those items are still out there, so these
 * blocks drop nothing. Unlike an entry, a mark is never pruned: it lasts as long as its block.
 */
export class SpentBlocks {
  private readonly marked: Set<string>
  private readonly changed = new Map<string, Point>()

  constructor(saved: readonly Point[]) {
    this.marked = new Set(saved.map(formatBlock))
  }

  get unsaved(): HistoryChanges['spent'] {
    return [...this.changed.values()].map((at) => ({ at, isSpent: this.has(at) }))
  }

  has(at: Point): boolean {
    return this.marked.has(formatBlock(at))
  }

  set(at: Point, isSpent: boolean): void {
    if (this.has(at) === isSpent) return
    this.marked[isSpent ? 'add' : 'delete'](formatBlock(at))
    this.changed.set(formatBlock(at), at)
  }

  noteSaved(): void {
    this.changed.clear()
  }
}

/** A door, a bed or a tall plant is worth one item, which its lower half or its foot answers for. */
export function mainHalfOf(at: Point, state: BlockState): Point {
  const { half, part } = propertiesOf(state)
  return half === 'upper' || part === 'head' ? towards(at, towardsOtherHalf(state)!) : at
}
