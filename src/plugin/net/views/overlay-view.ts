import { formatBlock, type Point } from '../../../core/geometry'
import { type BlockOverlay, blockOverlaysFor } from '../../../engine/world/block-overlays'
import { isOpaqueCube } from '../../../minecraft/block-light'
import type { BlockState } from '../../../minecraft/block-states'
import type { ChunkView } from './chunk-view'
import { LastSent, type View, type ViewContext } from './view'

interface OverlayContext extends Omit<ViewContext, 'networkTicks'> {
  readonly chunks: Pick<ChunkView, 'shows' | 'world' | 'nearSent'>
}

/** By the block's coordinates. */
type Looks = Map<string, { location: Point; type: BlockState }>

/** Shows block overlays, and the world's own blocks again once they end. */
export class OverlayView implements View {
  private readonly last = new LastSent()
  private overlays: readonly BlockOverlay[] = []
  private shown: Looks = new Map()

  constructor(private readonly context: OverlayContext) {}

  sync(): void {
    const { game, player, chunks, out } = this.context
    const overlays = blockOverlaysFor(game, player)
    const hasNewChunks = this.last.changed('chunks', chunks.nearSent)
    const isSame = overlays.length === this.overlays.length && overlays.every((each, at) => each === this.overlays[at])
    if (isSame && (!hasNewChunks || overlays.length === 0)) return
    const wanted = this.looksOf(overlays)
    for (const [key, { location }] of this.shown) {
      if (!wanted.has(key) && chunks.shows(location))
        out.send('block_change', { location, type: chunks.world.blockHolding(location) })
    }
    for (const [key, look] of wanted) if (this.shown.get(key)?.type !== look.type) out.send('block_change', look)
    this.overlays = overlays
    this.shown = wanted
  }

  /** It leaves out any block that has been dug away meanwhile. */
  private looksOf(overlays: readonly BlockOverlay[]): Looks {
    const { chunks } = this.context
    const isCoverable = (at: Point) => chunks.shows(at) && isOpaqueCube(chunks.world.blockHolding(at))
    return new Map(
      overlays.flatMap(({ state, blocks }) =>
        blocks.filter(isCoverable).map((location) => [formatBlock(location), { location, type: state }] as const),
      ),
    )
  }
}
