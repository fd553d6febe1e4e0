import { byte, comp, int, list, string } from 'prismarine-nbt'
import type { Point } from '../../../core/geometry'
import { blockEntitiesIn, type BlockEntityData, type ShownBlockEntity } from '../../../engine/world/block-entities'
import { signTags } from '../../../minecraft/signs'
import { blockEntityTypeOf } from '../../../world/chunks/block-entities'
import { encode } from '../encode'
import type { ChunkView } from './chunk-view'
import type { View, ViewContext } from './view'

interface BlockEntityContext extends Pick<ViewContext, 'out'> {
  readonly chunks: Pick<ChunkView, 'shows' | 'world' | 'takeNewlySent'>
}

/** A wall of signs takes a few ticks to fill in. */
const MAX_PER_TICK = 128

/** Each is encoded once, for all who see it. */
const frames = new WeakMap<ShownBlockEntity, Buffer>()

/** Shows the text of signs and the food on campfires, which a chunk's own packet leaves blank. */
export class BlockEntityView implements View {
  private readonly due = new Set<ShownBlockEntity>()

  constructor(private readonly context: BlockEntityContext) {}

  /** For one that has changed, or that the client has lost by acting out a dig. */
  resend(block: Point): void {
    const { chunks } = this.context
    const shown = chunks.shows(block) && blockEntitiesIn(chunks.world).at(block)
    if (shown) this.due.add(shown)
  }

  /** It must follow the tick's chunks and block changes, since a client ignores data for a block that it lacks. */
  sync(): void {
    const { chunks, out } = this.context
    const newChunks = chunks.takeNewlySent()
    if (newChunks.length + this.due.size === 0) return
    const all = blockEntitiesIn(chunks.world)
    for (const { x, z } of newChunks) for (const shown of all.inChunkOf({ x: x * 16, z: z * 16 })) this.due.add(shown)

    let left = MAX_PER_TICK
    for (const shown of this.due) {
      if (left-- === 0 || out.isCongested) return
      this.due.delete(shown)
      if (all.at(shown.at) !== shown || !chunks.shows(shown.at)) continue
      const type = blockEntityTypeOf(chunks.world.blockHolding(shown.at))
      if (type !== undefined) out.sendFrame(frameOf(shown, type))
    }
  }
}

function frameOf(shown: ShownBlockEntity, type: number): Buffer {
  if (!frames.has(shown)) {
    const nbtData = comp(tagsOf(shown.data), '')
    frames.set(shown, encode('tile_entity_data', { location: shown.at, action: type, nbtData }))
  }
  return frames.get(shown)!
}

function tagsOf(data: BlockEntityData): object {
  if (data.kind === 'sign') return signTags(data.sign)
  const stacks = data.items.flatMap((item, slot) =>
    item === undefined ? [] : { Slot: byte(slot), id: string(`minecraft:${item}`), count: int(1) },
  )
  return { Items: list(comp(stacks)) }
}
