import type { Deserializer } from './types'

/** Well above what any honest packet takes. */
const READS = { perByte: 8, most: 100_000 }

const metered = new WeakSet<object>()
/** The readers are shared by the whole process, so there is a limit only while we parse. */
let readsLeft = Infinity

/**
 * Parses with work in proportion to the packet's length. The protocol library believes any count and length, and so
 * takes seconds and 500 MB over 14 bytes that declare a list of 16 million empty tags.
 *
 * A packet that cannot be read gives undefined. Honest clients send some, since the library misreads potions and food.
 */
export function parseMetered(deserializer: Deserializer, packet: Buffer): object | undefined {
  meter(deserializer.proto.readCtx)
  readsLeft = Math.min(READS.most, READS.perByte * packet.length)
  try {
    return deserializer.parsePacketBuffer(packet)
  } catch {
    return undefined
  } finally {
    readsLeft = Infinity
  }
}

function meter(readers: Deserializer['proto']['readCtx']): void {
  if (metered.has(readers)) return
  metered.add(readers)
  for (const [type, read] of Object.entries(readers)) {
    if (typeof read !== 'function') continue
    readers[type] = (...place) => {
      if (--readsLeft < 0) throw new RangeError('It holds more than its length allows')
      const result = read(...place)
      if (result.size < 0) throw new RangeError('It has a negative length')
      return result
    }
  }
}
