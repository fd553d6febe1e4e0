import { blockEntitiesIn } from '../../engine/world/block-entities'
import type { World } from '../../engine/world/world'
import { lightUpdatePacket } from './chunk-packet'
import { encode } from './encode'
import { frame } from './frame'
import type { Session } from './session'

/** Tells each client that has the chunk what changed in it during this tick. Others get the chunk as it now is. */
export function relayEdits(world: World, sessions: Iterable<Session>): void {
  const { blocks, light } = world.takeEdits()
  const redrawn = blockEntitiesIn(world).takeChanges()
  if (blocks.length + light.length + redrawn.length === 0) return
  const news = [
    ...blocks.map((at) => ({ at, bytes: encode('block_change', { location: at, type: world.blockHolding(at) }) })),
    ...light.map(({ x, z, column, sections }) => ({
      at: { x: x * 16, y: 0, z: z * 16 },
      bytes: frame(lightUpdatePacket(x, z, column.data, sections)),
    })),
  ]
  for (const { chunks, blockEntities, out } of sessions) {
    if (chunks.world !== world) continue
    for (const { at, bytes } of news) if (chunks.shows(at)) out.sendFrame(bytes)
    for (const { at } of redrawn) blockEntities.resend(at)
  }
}
