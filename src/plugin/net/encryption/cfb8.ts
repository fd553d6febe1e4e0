// The cipher worker runs this too, so it imports nothing of the game.

import { createCipheriv } from 'node:crypto'

/** Of a key, and of the register. */
export const BLOCK = 16

/** Pieces of many streams, one after another. Each is its key, its register and then its bytes. */
export interface Batch {
  readonly bytes: Uint8Array
  /** Where each piece ends. */
  readonly ends: readonly number[]
}

/** All that AES-CFB8 remembers is its register, which holds the last bytes that it gave. So any thread can go on from there. */
export function encrypt(key: Uint8Array, register: Uint8Array, bytes: Uint8Array): Buffer {
  return createCipheriv('aes-128-cfb8', key, register).update(bytes)
}

/** In place. */
export function encryptBatch({ bytes, ends }: Batch): Uint8Array {
  let start = 0
  for (const end of ends) {
    const [register, body] = [start + BLOCK, start + 2 * BLOCK]
    bytes.set(encrypt(bytes.subarray(start, register), bytes.subarray(register, body), bytes.subarray(body, end)), body)
    start = end
  }
  return bytes
}
