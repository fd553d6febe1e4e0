import type { HostClient } from './types'

/** As in vanilla, a packet's length takes three bytes at most, which allows 2 MB. */
const LENGTH_BYTES = 3

/**
 * Replaces the way in which the protocol library cuts a client's bytes into packets. It finds the end of what has come
 * by throwing an error, which costs more than reading the packets, and it takes a packet of any length.
 */
export function splitCheaply(splitter: HostClient['splitter'], onOversize: () => void): void {
  splitter._transform = (fresh: Buffer, _encoding, done) => {
    let bytes = splitter.buffer.length > 0 ? Buffer.concat([splitter.buffer, fresh]) : fresh
    for (;;) {
      const lengthEnd = bytes.subarray(0, LENGTH_BYTES).findIndex((byte) => byte < 0x80) + 1
      if (lengthEnd === 0 && bytes.length >= LENGTH_BYTES) return onOversize()
      const end = lengthEnd + bytes.subarray(0, lengthEnd).reduce((sum, byte, i) => sum + ((byte & 0x7f) << (7 * i)), 0)
      if (lengthEnd === 0 || end > bytes.length) break
      splitter.push(bytes.subarray(lengthEnd, end))
      bytes = bytes.subarray(end)
    }
    splitter.buffer = bytes
    done()
  }
}
