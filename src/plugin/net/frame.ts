import { deflateSync } from 'node:zlib'

/** The size from which packets are compressed, as minecraft-protocol announces it at login. */
const COMPRESSION_THRESHOLD = 256

/** Wraps a packet for the socket. Every client takes the same frame, so a shared packet is prepared once. */
export function frame(packet: Uint8Array): Buffer {
  const isCompressed = packet.length >= COMPRESSION_THRESHOLD
  const body = isCompressed ? deflateSync(packet, { level: 3 }) : packet
  const fullLength = isCompressed ? packet.length : 0
  const length = varIntSize(fullLength) + body.length
  const bytes = Buffer.allocUnsafe(varIntSize(length) + length)
  bytes.set(body, writeVarInt(bytes, fullLength, writeVarInt(bytes, length, 0)))
  return bytes
}

/** Returns where it ends. */
export function writeVarInt(bytes: Uint8Array, value: number, at: number): number {
  let [rest, end] = [value, at]
  for (; rest > 0x7f; rest >>>= 7) bytes[end++] = (rest & 0x7f) | 0x80
  bytes[end] = rest
  return end + 1
}

const varIntSize = (value: number): number => (value < 0x80 ? 1 : 1 + varIntSize(value >>> 7))
