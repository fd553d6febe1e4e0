import { attachment } from '../../core/attachment'
import { boundsAround } from '../../core/bounds'
import { formatBlock, type Point } from '../../core/geometry'
import type { Sign } from '../../minecraft/signs'
import { ChunkIndex } from './chunk-index'
import type { World } from './world'

/** What a client draws on a block, beyond its state. It is replaced, not changed. */
export type BlockEntityData =
  | { readonly kind: 'sign'; readonly sign: Sign }
  /** Vanilla items, by slot. */
  | { readonly kind: 'campfire'; readonly items: readonly (string | undefined)[] }

export interface ShownBlockEntity {
  readonly at: Point
  readonly data: BlockEntityData
}

export const blockEntitiesIn = attachment((_: World) => new BlockEntities())

/** Those of one world, loaded or not. Nothing here is saved: each feature shows its own again at the start. */
export class BlockEntities {
  private readonly byBlock = new Map<string, ShownBlockEntity>()
  private readonly byChunk = new ChunkIndex<ShownBlockEntity>()
  private readonly changed = new Set<ShownBlockEntity>()

  at(block: Point): ShownBlockEntity | undefined {
    return this.byBlock.get(formatBlock(block))
  }

  inChunkOf(place: Pick<Point, 'x' | 'z'>): ReadonlySet<ShownBlockEntity> {
    return this.byChunk.inChunkOf(place)
  }

  /** With no data, the block is gone, and clients need no telling. */
  show(at: Point, data: BlockEntityData | undefined): void {
    const [key, bounds, old] = [formatBlock(at), boundsAround(at, 0), this.at(at)]
    if (old) {
      this.byBlock.delete(key)
      this.byChunk.delete(old, bounds)
      this.changed.delete(old)
    }
    if (!data) return
    const shown = { at, data }
    this.byBlock.set(key, shown)
    this.byChunk.add(shown, bounds)
    this.changed.add(shown)
  }

  /** What has changed since this was last asked. */
  takeChanges(): ShownBlockEntity[] {
    const changes = [...this.changed]
    this.changed.clear()
    return changes
  }
}
