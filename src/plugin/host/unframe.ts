import { inflateSync } from 'node:zlib'
import { UserError } from '../../core/user-error'

/** In bytes, as sent and once inflated. A click that changes 64 slots of our wordiest item takes a third of it. */
export const MAX_PACKET_BYTES = 64 * 1024
/** Enough for any length that is allowed. */
const LENGTH_BYTES = 3

/** Cuts the first packet off a client's bytes, if all of it has come. */
export function unframe(bytes: Buffer, isCompressed: boolean): { packet: Buffer; rest: Buffer } | undefined {
  const framed = afterLength(bytes)
  if (!framed || framed.length > framed.rest.length) return undefined
  const body = framed.rest.subarray(0, framed.length)
  return { packet: isCompressed ? inflated(body) : body, rest: framed.rest.subarray(framed.length) }
}

function inflated(body: Buffer): Buffer {
  const { length = 0, rest = body } = afterLength(body) ?? {}
  return length === 0 ? rest : inflateSync(rest, { maxOutputLength: length })
}

function afterLength(bytes: Buffer): { length: number; rest: Buffer } | undefined {
  const end = bytes.subarray(0, LENGTH_BYTES).findIndex((byte) => byte < 0x80) + 1
  if (end === 0 && bytes.length < LENGTH_BYTES) return undefined
  const length = bytes.subarray(0, end).reduce((sum, byte, i) => sum + ((byte & 0x7f) << (7 * i)), 0)
  if (end === 0 || length > MAX_PACKET_BYTES) throw new UserError('You sent a packet that is too long')
  return { length, rest: bytes.subarray(end) }
}
