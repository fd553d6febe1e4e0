import type { Point } from '../../core/geometry'
import { chunksAround } from '../../world/chunk-area'
import { chunkKey, chunkOfKey } from '../../world/terrain'

/** Starts to load a chunk of the island, and keeps it loaded. Returns what lets it go. */
export type HoldChunk = (x: number, z: number) => () => void

/** As many again stay loaded after their turn, since a player's trail often comes back. */
const MAX_AHEAD = 48

/** Keeps the land loaded that a rollback is coming to. */
export class ChunkTickets {
  /** By `chunkKey`, with the one that was wanted longest ago first. */
  private readonly held = new Map<number, () => void>()

  constructor(private readonly hold: HoldChunk) {}

  /** Holds the chunks round the first of these places, and round as many more as it may. */
  holdAround(places: readonly Point[]): void {
    const { held } = this
    const wanted = new Set<number>()
    for (const key of new Set(places.map(({ x, z }) => chunkKey(x >> 4, z >> 4)))) {
      if (wanted.size < MAX_AHEAD) for (const { x, z } of chunksAround(chunkOfKey(key))) wanted.add(chunkKey(x, z))
    }
    for (const key of wanted) {
      const { x, z } = chunkOfKey(key)
      const release = held.get(key) ?? this.hold(x, z)
      held.delete(key)
      held.set(key, release)
    }
    this.releaseDownTo(2 * MAX_AHEAD)
  }

  releaseDownTo(count: number): void {
    for (const [key, release] of this.held) {
      if (this.held.size <= count) return
      this.held.delete(key)
      release()
    }
  }
}
