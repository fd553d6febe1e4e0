import { SECTIONS } from '../terrain'
import { SECTION_CELLS } from './section'

export type LightKind = 'skyLight' | 'blockLight'

const FLAGS: Record<LightKind, number> = { skyLight: 1, blockLight: 2 }

/** Where a column's light may be wrong. Cells are numbered by `blockIndex`. */
export class LightBacklog {
  /** Sections that must be checked whole, since it is not known which of their cells are wrong. */
  readonly stale: Set<number>
  /** By section, while it has cells that wait in a queue: which do, and how many. */
  private readonly queued: ({ readonly flags: Uint8Array; count: number } | undefined)[] = []

  constructor(stale: readonly number[] = []) {
    this.stale = new Set(stale)
  }

  /** Those that are stale, or have cells in a queue. */
  get sections(): number[] {
    const sections = []
    for (let i = 0; i < SECTIONS; i++) if (this.queued[i] || this.stale.has(i)) sections.push(i)
    return sections
  }

  /** Takes a cell that is not there. Returns whether it is its section's first. */
  add(kind: LightKind, cell: number): boolean {
    const section = (this.queued[cell >> 12] ??= { flags: new Uint8Array(SECTION_CELLS), count: 0 })
    section.flags[cell % SECTION_CELLS]! |= FLAGS[kind]
    return ++section.count === 1
  }

  has(kind: LightKind, cell: number): boolean {
    return ((this.queued[cell >> 12]?.flags[cell % SECTION_CELLS] ?? 0) & FLAGS[kind]) !== 0
  }

  /** Takes a cell that is there. Returns whether it was its section's last. */
  delete(kind: LightKind, cell: number): boolean {
    const section = this.queued[cell >> 12]!
    section.flags[cell % SECTION_CELLS]! &= ~FLAGS[kind]
    if (--section.count === 0) this.queued[cell >> 12] = undefined
    return section.count === 0
  }
}
