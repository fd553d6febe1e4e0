import { closeSync, openSync, readSync } from 'node:fs'

/** Part of a file, which is opened only for reading. The result is shorter where the file ends first. */
export function readRange(path: string, start: number, length: number): Buffer {
  const file = openSync(path, 'r')
  try {
    const bytes = Buffer.allocUnsafe(length)
    return bytes.subarray(0, readSync(file, bytes, 0, length, start))
  } finally {
    closeSync(file)
  }
}
