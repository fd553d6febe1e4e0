import { clamp, type Point } from '../../../core/geometry'
import type { World } from '../../../engine/world/world'
import { chunkKey } from '../../../world/terrain'
import type { ChunkLoader, HeldChunk } from '../../chunks/chunk-loader'
import type { Outbox } from '../outbox'
import { LastValues } from './view'

/** Creatures live this many chunks from a player, however little the player chooses to see. */
const SIMULATION_RADIUS = 6
const MAX_CHUNKS_PER_TICK = 32

/** Streams the chunks round a player, nearest first, at the rate that their client asks for. */
export class ChunkView {
  /** Counts the chunks sent among which creatures live. */
  nearSent = 0
  /** Counts the chunks taken away. */
  unloaded = 0
  private readonly held = new Map<number, HeldChunk>()
  private readonly sent = new Map<number, HeldChunk>()
  private readonly heldArea = new LastValues()
  /** The client's centre, and `unsent`, are those of the area that is held. */
  private isCentred = false
  private unsent: HeldChunk[] = []
  private readonly newlySent: HeldChunk[] = []
  /** The client has all of the area that is held. */
  private isComplete = false
  private chunksPerTick = 9

  constructor(
    readonly world: World,
    private readonly loader: ChunkLoader,
    private readonly out: Outbox,
  ) {}

  setRate(chunksPerTick: number): void {
    this.chunksPerTick = clamp(Math.round(chunksPerTick) || 1, 1, MAX_CHUNKS_PER_TICK)
  }

  shows({ x, z }: Point): boolean {
    return this.sent.has(chunkKey(Math.floor(x) >> 4, Math.floor(z) >> 4))
  }

  /** Those that were sent since this was last asked. */
  takeNewlySent(): HeldChunk[] {
    return this.newlySent.splice(0)
  }

  /** Sends nothing, and returns false, until there is ground under `at`. */
  sync(at: Point, radius: number): boolean {
    const [chunkX, chunkZ] = [Math.floor(at.x) >> 4, Math.floor(at.z) >> 4]
    const hasMoved = this.heldArea.changed(chunkX, chunkZ, radius)
    if (!hasMoved && this.isComplete) return true
    this.isComplete = false
    if (hasMoved) this.holdAround(chunkX, chunkZ, Math.max(radius, SIMULATION_RADIUS - 1))
    if (!this.held.get(chunkKey(chunkX, chunkZ))?.frame) return false
    if (!this.isCentred) this.recentre(chunkX, chunkZ, radius)
    if (this.unsent.length > 0 && (!this.out.isCongested || !this.shows(at))) this.sendBatch(chunkX, chunkZ)
    this.isComplete = this.unsent.length === 0
    return true
  }

  /** Makes the client drop every chunk, and returns the view that takes this one's place. */
  startOver(world: World, loader: ChunkLoader): ChunkView {
    for (const chunk of this.sent.values()) this.unload(chunk)
    this.close()
    const next = new ChunkView(world, loader, this.out)
    next.setRate(this.chunksPerTick)
    return next
  }

  close(): void {
    for (const chunk of this.held.values()) this.loader.release(chunk)
    this.held.clear()
  }

  private holdAround(chunkX: number, chunkZ: number, radius: number): void {
    this.isCentred = false
    for (let x = chunkX - radius - 1; x <= chunkX + radius + 1; x++) {
      for (let z = chunkZ - radius - 1; z <= chunkZ + radius + 1; z++) {
        if (this.held.has(chunkKey(x, z)) || !isWithin(radius, x - chunkX, z - chunkZ)) continue
        this.held.set(chunkKey(x, z), this.loader.hold(x, z, Math.hypot(x - chunkX, z - chunkZ)))
      }
    }
    // The extra ring keeps a walk along a chunk border from loading the same chunks again and again.
    for (const [key, chunk] of this.held) {
      if (isWithin(radius + 1, chunk.x - chunkX, chunk.z - chunkZ)) continue
      this.held.delete(key)
      this.loader.release(chunk)
    }
    this.loader.order()
  }

  private recentre(chunkX: number, chunkZ: number, radius: number): void {
    this.isCentred = true
    this.out.send('update_view_position', { chunkX, chunkZ })
    for (const chunk of this.sent.values()) {
      if (!isWithin(radius + 1, chunk.x - chunkX, chunk.z - chunkZ)) this.unload(chunk)
    }
    const distance = ({ x, z }: HeldChunk) => (x - chunkX) ** 2 + (z - chunkZ) ** 2
    this.unsent = [...this.held.values()]
      .filter(({ x, z }) => !this.sent.has(chunkKey(x, z)) && isWithin(radius, x - chunkX, z - chunkZ))
      .sort((a, b) => distance(a) - distance(b))
  }

  private sendBatch(chunkX: number, chunkZ: number): void {
    const batch = this.loader.nextBatch(this.unsent, this.chunksPerTick)
    if (batch.length === 0) return
    this.unsent = this.unsent.filter((chunk) => !batch.includes(chunk))
    this.out.send('chunk_batch_start', {})
    for (const chunk of batch) {
      this.out.sendFrame(this.loader.frameOf(chunk))
      this.sent.set(chunkKey(chunk.x, chunk.z), chunk)
      if (Math.hypot(chunk.x - chunkX, chunk.z - chunkZ) < SIMULATION_RADIUS) this.nearSent++
    }
    this.newlySent.push(...batch)
    this.out.send('chunk_batch_finished', { batchSize: batch.length })
  }

  private unload({ x, z }: HeldChunk): void {
    this.sent.delete(chunkKey(x, z))
    this.unloaded++
    this.out.send('unload_chunk', { chunkX: x, chunkZ: z })
  }
}

/**
 * Vanilla's shape. A client draws a chunk only once it has the four beside it, so this reaches one past `radius`. It keeps
 * chunks up to three past the server's view distance, which leaves room for those that linger.
 */
function isWithin(radius: number, dx: number, dz: number): boolean {
  const [long, short] = [Math.max(Math.abs(dx), Math.abs(dz)), Math.min(Math.abs(dx), Math.abs(dz))]
  return Math.max(0, long - 2) ** 2 + Math.max(0, short - 1) ** 2 < radius ** 2
}
