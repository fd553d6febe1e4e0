import { offset, type Point } from '../../core/geometry'
import { UserError } from '../../core/user-error'
import type { PlacedSign } from '../../minecraft/signs'
import type { ReadContainer } from '../../world/anvil/block-entities'
import { type ReadChunk, readChunk } from '../../world/anvil/chunk-reader'
import { readFromRegion, type RegionEntry, regionPath } from '../../world/anvil/region-file'
import { describeFault, TooNewError, TooOldError } from '../../world/anvil/saved-nbt'
import { type Count, Tally } from '../../world/anvil/tally'
import { type LandChunk, toLandChunk } from '../../world/imported/land-file'
import { type Outcome, outcomeOf } from './outcome'

export interface ImportOrder {
  readonly folder: string
  readonly entries: readonly RegionEntry[]
  readonly skipUnreadable: boolean
}

export interface ImportedTile {
  readonly chunks: readonly LandChunk[]
  /** At their places in the world. */
  readonly containers: readonly ReadContainer[]
  readonly signs: readonly PlacedSign[]
  readonly counts: readonly Count[]
}

export function work(order: ImportOrder): Outcome<ImportedTile> {
  return outcomeOf(() => {
    const tally = new Tally()
    const chunks: LandChunk[] = []
    const containers: ReadContainer[] = []
    const signs: PlacedSign[] = []
    for (const entry of order.entries) {
      const chunk = importChunk(entry, order, tally)
      if (!chunk) continue
      chunks.push(toLandChunk(entry, chunk))
      const inWorld = (at: Point) => offset(at, entry.x * 16, 0, entry.z * 16)
      for (const each of chunk.containers) containers.push({ ...each, at: inWorld(each.at) })
      for (const each of chunk.signs) signs.push({ ...each, at: inWorld(each.at) })
    }
    return { chunks, containers, signs, counts: tally.counts }
  })
}

function importChunk(entry: RegionEntry, { folder, skipUnreadable }: ImportOrder, tally: Tally): ReadChunk | undefined {
  try {
    const chunk = readChunk(readFromRegion(folder, entry), tally)
    if (!chunk) tally.add({ kind: 'left', what: 'unfinished chunks' })
    return chunk
  } catch (error) {
    const [path, { kind, remedy }] = [regionPath(folder, entry), diagnose(error)]
    if (!skipUnreadable) {
      throw new UserError(
        `${path}: chunk ${entry.x} ${entry.z} ${describeFault(error)}. ${remedy}, or make sea of it with --skip-unreadable.`,
      )
    }
    tally.add({ kind: 'left', what: `${kind} chunks in ${path}` })
    return undefined
  }
}

function diagnose(error: unknown): { kind: string; remedy: string } {
  if (error instanceof TooOldError) return { kind: 'older', remedy: 'Visit that land in 1.18 or later' }
  if (error instanceof TooNewError) return { kind: 'newer', remedy: 'Upgrade cobblesurvival' }
  return { kind: 'damaged', remedy: 'Restore the file' }
}
