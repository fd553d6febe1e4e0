import type { Point } from '../../core/geometry'
import type { BlockState } from '../../minecraft/block-states'
import type { Place } from '../../world/chunk-area'
import type { BlockEdit } from '../../world/chunks/column'
import type { BlockSurvey } from '../tagging/sites/block-survey'

/** Changes to the terrain, of which the last at each place counts. */
export class Draft {
  private readonly changes = new Map<number, BlockEdit>()

  constructor(private readonly survey: BlockSurvey) {}

  /** From the bottom up. */
  get edits(): BlockEdit[] {
    return [...this.changes.values()].sort((a, b) => a.at.y - b.at.y)
  }

  blockAt(at: Point): BlockState {
    return this.changes.get(keyOf(at))?.state ?? this.survey.blockAt(at.x, at.y, at.z)
  }

  set(at: Point, state: BlockState): void {
    if (state === this.survey.blockAt(at.x, at.y, at.z)) this.changes.delete(keyOf(at))
    else this.changes.set(keyOf(at), { at, state })
  }

  /** Both ends are included. */
  column({ x, z }: Place, bottom: number, top: number, state: BlockState): void {
    for (let y = bottom; y <= top; y++) this.set({ x, y, z }, state)
  }
}

/** Tells apart the blocks of one site. */
export const keyOf = ({ x, y, z }: Point): number => ((x & 255) << 17) | ((z & 255) << 9) | (y & 511)
