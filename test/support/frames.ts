import { deflateSync } from 'node:zlib'
import { createSerializer } from 'minecraft-protocol'

// What a client sends, as bytes.

export const varInt = (value) => (value >>> 7 ? [(value & 0x7f) | 0x80, ...varInt(value >>> 7)] : [value])

export const withLength = (bytes, length = bytes.length) => Buffer.concat([Buffer.from(varInt(length)), bytes])

export const serialized = (state, name, params) =>
  createSerializer({ state, isServer: false, version: '1.21.1' }).createPacketBuffer({ name, params })

/** A frame of a connection that compresses. `claimed` is the length that it says it will inflate to. */
export const deflated = (packet, claimed = packet.length) => withLength(withLength(deflateSync(packet), claimed))
export const stored = (packet) => withLength(withLength(packet, 0))

/** A creative item whose data declares a list of 16 million empty tags. */
export const ENDLESS_LIST = Buffer.from([0x32, 0, 1, 1, 1, 1, 0, 0, 9, 0, 0, 0xff, 0xff, 0xff])
/** A book of 16 million pages, each of which has a length that leads back to its own start. */
export const ENDLESS_BOOK = Buffer.from([0x14, 0, ...varInt(0xffffff), ...varInt(-5)])
