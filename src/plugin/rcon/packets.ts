/** A packet is its length, an id and a type, each of 4 bytes and little-endian, then its text and two NULs. */
export interface Packet {
  readonly id: number
  readonly type: number
  readonly text: string
}

export const REQUEST = { login: 3, command: 2 }
export const RESPONSE = { login: 2, output: 0 }
/** In the place of the request's id, it means that the client is not logged in. */
export const REFUSED = -1

const LENGTH_BYTES = 4
const HEADER_BYTES = 12
/** What the length counts besides the text. */
const OVERHEAD = 10
const MAX_TEXT_BYTES = 4096

export class BadPacket extends Error {}

/** Reads no further than its caller has come, so a client that sends too fast is held back. */
export async function* readPackets(chunks: AsyncIterable<Buffer>): AsyncGenerator<Packet> {
  let bytes: Buffer = Buffer.alloc(0)
  for await (const chunk of chunks) {
    bytes = Buffer.concat([bytes, chunk])
    while (bytes.length >= LENGTH_BYTES) {
      const length = bytes.readInt32LE()
      if (length < OVERHEAD || length > OVERHEAD + MAX_TEXT_BYTES) throw new BadPacket(`a packet of ${length} bytes`)
      const end = LENGTH_BYTES + length
      if (bytes.length < end) break
      yield {
        id: bytes.readInt32LE(4),
        type: bytes.readInt32LE(8),
        text: bytes.toString('utf8', HEADER_BYTES, end - 2),
      }
      bytes = bytes.subarray(end)
    }
  }
}

/** A long text takes several packets with one id, and is never cut inside a character. */
export function encodePackets({ id, type, text }: Packet): Buffer {
  const packets = []
  let rest = text
  do {
    const packet = Buffer.alloc(LENGTH_BYTES + OVERHEAD + MAX_TEXT_BYTES)
    const { read, written } = new TextEncoder().encodeInto(rest, packet.subarray(HEADER_BYTES, -2))
    packet.writeInt32LE(OVERHEAD + written)
    packet.writeInt32LE(id, 4)
    packet.writeInt32LE(type, 8)
    packets.push(packet.subarray(0, LENGTH_BYTES + OVERHEAD + written))
    rest = rest.slice(read)
  } while (rest !== '')
  return Buffer.concat(packets)
}
