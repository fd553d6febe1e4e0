import type { WorldBorder } from '../game/footing/world-border'
import { type ChunkPosition, middleOfChunk } from '../world/chunk-area'
import type { Section } from '../world/chunks/section'
import type { Workers } from './chunks/world-loaders'
import type { WorldStore } from './store/world-store'

const HALF_CHUNK = 8
/** In blocks, so that one can walk round the furthest build. */
const CLEARANCE = 32

/**
 * Draws the border in as far as the rules ask, but never past a block that someone has placed or dug. It looks only at the
 * stored chunks that the border would give up, so a usual start looks at none.
 */
export async function fitBorder(border: WorldBorder, store: WorldStore, workers: Workers): Promise<void> {
  const { minRadius, radius } = border
  if (radius === minRadius) return
  const outerEdgeOf = (chunk: ChunkPosition) => border.radiusAt(middleOfChunk(chunk)) + HALF_CHUNK
  const atStake = store
    .listChunks()
    .filter((chunk) => outerEdgeOf(chunk) > minRadius && outerEdgeOf(chunk) - 2 * HALF_CHUNK < radius)
    .sort((a, b) => outerEdgeOf(b) - outerEdgeOf(a))
  for (let next = 0; next < atStake.length; next += workers.capacity) {
    const batch = atStake.slice(next, next + workers.capacity)
    const changes = await Promise.all(batch.map((chunk) => isChanged(chunk, store, workers)))
    const furthest = batch[changes.indexOf(true)]
    if (!furthest) continue
    border.radius = Math.min(radius, outerEdgeOf(furthest) + CLEARANCE)
    return
  }
  border.radius = minRadius
}

async function isChanged({ x, z }: ChunkPosition, store: WorldStore, workers: Workers): Promise<boolean> {
  const [kept, fresh] = await Promise.all([
    // A damaged chunk may hold a build, and is reported when someone comes to it.
    workers.build({ x, z, stored: store.loadChunk(x, z) }).catch(() => undefined),
    workers.build({ x, z, stored: undefined }),
  ])
  return !kept?.data.sections.every((section, index) => hasSameBlocks(section, fresh.data.sections[index]!))
}

const hasSameBlocks = (a: Section, b: Section): boolean =>
  a.palette.join() === b.palette.join() && Buffer.compare(a.cells, b.cells) === 0
