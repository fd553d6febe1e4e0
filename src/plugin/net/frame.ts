import { deflateSync } from 'node:zlib'

/** The size from which packets are compressed, as minecraft-protocol announces it at login. */
const COMPRESSION_THRESHOLD = 256

/** Wraps a packet for the socket. Every client takes the same frame, so a shared packet is prepared once. */
export function frame(packet: Uint8Array): Buffer {
  const isCompressed = packet.length >= COMPRESSION_THRESHOLD
  const body = isCompressed ? deflateSync(packet, { level: 3 }) : packet
  const fullLength = varInt(isCompressed ? packet.length : 0)
  return Buffer.concat([Buffer.from([...varInt(fullLength.length + body.length), ...fullLength]), body])
}

function varInt(value: number): number[] {
  return value < 0x80 ? [value] : [(value & 0x7f) | 0x80, ...varInt(value >>> 7)]
}
