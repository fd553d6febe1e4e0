// The packets that every moving entity needs on every tick. The protocol library takes ten times as long to write them.

import { CLIENTBOUND_IDS } from './packet-ids'
import type { Clientbound } from './packet-types'

const { rel_entity_move: MOVE, entity_move_look: MOVE_AND_LOOK, entity_head_rotation: HEAD_TURN } = CLIENTBOUND_IDS
const MAX_BYTES = 32

export interface Step extends Omit<Clientbound['rel_entity_move'], 'entityId'> {
  /** Angle bytes. With none, the entity has not turned. */
  readonly look: Pick<Clientbound['entity_move_look'], 'yaw' | 'pitch'> | undefined
}

const scratch = Buffer.alloc(MAX_BYTES)

/** `rel_entity_move`, or else `entity_move_look` and `entity_head_rotation`, framed for the socket. */
export function moveFrames(entityId: number, { dX, dY, dZ, onGround, look }: Step): Buffer {
  let end = begin(0, look ? MOVE_AND_LOOK : MOVE, entityId)
  end = scratch.writeInt16BE(dZ, scratch.writeInt16BE(dY, scratch.writeInt16BE(dX, end)))
  if (look) end = scratch.writeInt8(look.pitch, scratch.writeInt8(look.yaw, end))
  scratch[end++] = Number(onGround)
  scratch[0] = end - 1
  if (look) {
    const start = end
    end = scratch.writeInt8(look.yaw, begin(start, HEAD_TURN, entityId))
    scratch[start] = end - start - 1
  }
  const frames = Buffer.allocUnsafe(end)
  for (let i = 0; i < end; i++) frames[i] = scratch[i]!
  return frames
}

/** Leaves a byte for the length, and marks the packet as not compressed. Returns where its fields go on. */
function begin(start: number, packetId: number, entityId: number): number {
  let end = start + 1
  scratch[end++] = 0
  scratch[end++] = packetId
  let rest = entityId
  for (; rest > 0x7f; rest >>>= 7) scratch[end++] = (rest & 0x7f) | 0x80
  scratch[end++] = rest
  return end
}
