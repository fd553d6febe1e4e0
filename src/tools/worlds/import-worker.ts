import { UserError } from '../../core/user-error'
import { readChunk } from '../../world/anvil/chunk-reader'
import { type RegionEntry, readFromRegion, regionPath } from '../../world/anvil/region-file'
import { TooOldError, describeFault } from '../../world/anvil/saved-nbt'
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
  readonly counts: readonly Count[]
}

export function work(order: ImportOrder): Outcome<ImportedTile> {
  return outcomeOf(() => {
    const tally = new Tally()
    const chunks = order.entries.flatMap((entry) => importChunk(entry, order, tally) ?? [])
    return { chunks, counts: tally.counts }
  })
}

function importChunk(entry: RegionEntry, { folder, skipUnreadable }: ImportOrder, tally: Tally): LandChunk | undefined {
  let chunk
  try {
    chunk = readChunk(readFromRegion(folder, entry), tally)
    if (!chunk) tally.add({ kind: 'left', what: 'unfinished chunks' })
  } catch (error) {
    const [path, isOld] = [regionPath(folder, entry), error instanceof TooOldError]
    if (!skipUnreadable) {
      const remedy = isOld ? 'Visit that land in 1.18 or later' : 'Restore the file'
      throw new UserError(
        `${path}: chunk ${entry.x} ${entry.z} ${describeFault(error)}. ${remedy}, or make sea of it with --skip-unreadable.`,
      )
    }
    tally.add({ kind: 'left', what: `${isOld ? 'older' : 'damaged'} chunks in ${path}` })
  }
  return chunk && toLandChunk(entry, chunk)
}
