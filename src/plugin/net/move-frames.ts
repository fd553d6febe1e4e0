// The packets that every moving entity needs on every tick. The protocol library takes ten times as long to write them.

const PACKET = { move: 0x2e, moveAndLook: 0x2f, headTurn: 0x48 }
const MAX_BYTES = 32

export interface Step {
  readonly dX: number
  readonly dY: number
  readonly dZ: number
  readonly onGround: boolean
  /** Angle bytes. With none, the entity has not turned. */
  readonly look: { readonly yaw: number; readonly pitch: number } | undefined
}

const scratch = Buffer.alloc(MAX_BYTES)

/** `rel_entity_move`, or else `entity_move_look` and `entity_head_rotation`, framed for the socket. */
export function moveFrames(entityId: number, { dX, dY, dZ, onGround, look }: Step): Buffer {
  let end = begin(0, look ? PACKET.moveAndLook : PACKET.move, entityId)
  end = scratch.writeInt16BE(dZ, scratch.writeInt16BE(dY, scratch.writeInt16BE(dX, end)))
  if (look) end = scratch.writeInt8(look.pitch, scratch.writeInt8(look.yaw, end))
  scratch[end++] = Number(onGround)
  scratch[0] = end - 1
  if (look) {
    const start = end
    end = scratch.writeInt8(look.yaw, begin(start, PACKET.headTurn, entityId))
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
