import type { Bounds } from '../../core/geometry'
import { UserError } from '../../core/user-error'
import { WORLD_LIMIT } from '../../engine/world/world'
import { REGION_CHUNKS, type RegionEntry, listRegion, regionPath } from '../../world/anvil/region-file'
import type { Tally } from '../../world/anvil/tally'
import type { VanillaWorld } from '../../world/anvil/vanilla-world'
import { type ChunkPosition, boundsOf, overlaps } from '../../world/chunk-area'
import { WIDEST_IMPORT } from '../../world/imported/imported-terrain'

/** Wherever its middle lies in a chunk, a square of this radius is narrow enough. */
export const LARGEST_RADIUS = WIDEST_IMPORT / 2 - 16
/** Leaves room for sea between the land and the end of the world. */
const FURTHEST = WORLD_LIMIT - 1000

export interface ImportScope {
  /** Without one, the whole world is taken. */
  readonly area: Bounds | undefined
  readonly skipUnreadable: boolean
}

/** The chunks to read. Only headers are opened, so a world that is too wide is refused at once. */
export function planImport(world: VanillaWorld, { area, skipUnreadable }: ImportScope, tally: Tally): RegionEntry[] {
  const { regionFolder } = world
  const list = (corner: ChunkPosition) => {
    try {
      return listRegion(regionFolder, corner).filter((entry) => !area || overlaps(area, entry))
    } catch (error) {
      if (!(error instanceof UserError)) throw error
      if (!skipUnreadable)
        throw new UserError(`${error.message}. Restore it, or make sea of it with --skip-unreadable.`)
      tally.add({ kind: 'left', what: `damaged file ${regionPath(regionFolder, corner)}` })
      return []
    }
  }
  let corners: ChunkPosition[] = []
  return world.regions
    .filter((corner) => !area || overlaps(area, corner, REGION_CHUNKS))
    .flatMap((corner) => {
      const entries = list(corner)
      if (entries.length === 0) return []
      const bounds = boundsOf([...corners, ...entries])
      requireFit(bounds, regionPath(regionFolder, corner))
      corners = cornersOf(bounds)
      return entries
    })
}

const cornersOf = ({ minX, minZ, maxX, maxZ }: Bounds): ChunkPosition[] => [
  { x: minX / 16, z: minZ / 16 },
  { x: maxX / 16 - 1, z: maxZ / 16 - 1 },
]

function requireFit({ minX, minZ, maxX, maxZ }: Bounds, path: string): void {
  const remedy = 'Take a part of it with --radius and --center.'
  const [width, length] = [maxX - minX, maxZ - minZ]
  if (Math.max(-minX, -minZ, maxX, maxZ) > FURTHEST) {
    throw new UserError(`${path} has chunks over ${FURTHEST} blocks from 0 0, which is too far to import. ${remedy}`)
  }
  if (Math.max(width, length) > WIDEST_IMPORT) {
    throw new UserError(
      `With ${path}, the world spans ${width} by ${length} blocks, and the limit is ${WIDEST_IMPORT} each way. ${remedy}`,
    )
  }
}
