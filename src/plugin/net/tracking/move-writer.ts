// The packets that every moving entity needs. The protocol library takes ten times as long to write them.

import { writeVarInt } from '../frame'
import { CLIENTBOUND_IDS } from '../packet-ids'

const { rel_entity_move: MOVE, entity_move_look: MOVE_AND_LOOK, entity_look: LOOK } = CLIENTBOUND_IDS
const { entity_head_rotation: HEAD_TURN } = CLIENTBOUND_IDS
/** A teleport with its head turn is the longest. */
const MAX_BYTES_PER_ENTITY = 64

/** Angle bytes. */
export interface Look {
  readonly yaw: number
  readonly pitch: number
}

/** Writes framed packets one after another, so that a run of them goes to each viewer in one piece. */
export class MoveWriter {
  /** Where the next packet goes. */
  end = 0
  private memory = new ArrayBuffer(MAX_BYTES_PER_ENTITY)
  private slab = new Uint8Array(this.memory)

  /** Starts afresh, with room for the moves of this many. */
  reset(entities: number): void {
    const bytes = entities * MAX_BYTES_PER_ENTITY
    if (bytes > this.slab.length) this.slab = new Uint8Array((this.memory = new ArrayBuffer(2 * bytes)))
    this.end = 0
  }

  slice(start: number, end: number): Uint8Array {
    return new Uint8Array(this.memory, start, end - start)
  }

  /** The shortest of the three packets that says it. With no `look`, the entity has not turned. */
  move(entityId: number, dX: number, dY: number, dZ: number, look: Look | undefined, onGround: boolean): void {
    const { slab, end: start } = this
    const onlyTurns = look && dX === 0 && dY === 0 && dZ === 0
    let end = this.begin(onlyTurns ? LOOK : look ? MOVE_AND_LOOK : MOVE, entityId)
    if (!onlyTurns) end = writeShort(slab, dZ, writeShort(slab, dY, writeShort(slab, dX, end)))
    if (look) {
      slab[end++] = look.yaw
      slab[end++] = look.pitch
    }
    slab[end++] = onGround ? 1 : 0
    slab[start] = end - start - 1
    this.end = end
  }

  turnHead(entityId: number, yaw: number): void {
    const { slab, end: start } = this
    const end = this.begin(HEAD_TURN, entityId)
    slab[end] = yaw
    slab[start] = end - start
    this.end = end + 1
  }

  append(frame: Uint8Array): void {
    this.slab.set(frame, this.end)
    this.end += frame.length
  }

  /** Leaves a byte for the length, and marks the packet as not compressed. Returns where its fields go on. */
  private begin(packetId: number, entityId: number): number {
    const { slab } = this
    let end = this.end + 1
    slab[end++] = 0
    slab[end++] = packetId
    return writeVarInt(slab, entityId, end)
  }
}

function writeShort(bytes: Uint8Array, value: number, at: number): number {
  bytes[at] = value >> 8
  bytes[at + 1] = value
  return at + 2
}
