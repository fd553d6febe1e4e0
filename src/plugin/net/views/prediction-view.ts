import type { Point } from '../../../core/geometry'
import type { BlockEntityView } from './block-entity-view'
import type { ChunkView } from './chunk-view'
import type { View, ViewContext } from './view'

interface PredictionContext extends Pick<ViewContext, 'out'> {
  readonly chunks: Pick<ChunkView, 'shows' | 'world'>
  readonly blockEntities: Pick<BlockEntityView, 'resend'>
}

/** A client acts out digging, placing and using before it hears back. This tells it what really came of them. */
export class PredictionView implements View {
  private readonly waiting: { sequence: number; blocks: readonly Point[] }[] = []

  constructor(private readonly context: PredictionContext) {}

  note(sequence: number, blocks: readonly Point[] = []): void {
    this.waiting.push({ sequence, blocks })
  }

  /** It must follow the tick's block changes, or the client would undo its guesses for a moment. */
  sync(): void {
    if (this.waiting.length === 0) return
    const { chunks, blockEntities, out } = this.context
    for (const { sequence, blocks } of this.waiting.splice(0)) {
      for (const location of blocks.filter((block) => chunks.shows(block) && chunks.world.isInside(block))) {
        out.send('block_change', { location, type: chunks.world.blockHolding(location) })
        blockEntities.resend(location)
      }
      out.send('acknowledge_player_digging', { sequenceId: sequence })
    }
  }
}
