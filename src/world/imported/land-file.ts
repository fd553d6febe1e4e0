/**
 * The chunks of an imported world, as they came. It stands where a generated world has its seed: it is written once, and
 * what players change is saved elsewhere. So any thread reads it without a lock, and tagging never sees their work.
 *
 * It holds `MAGIC`, each chunk's outline and column, a deflated index of `ENTRY_BYTES` for each chunk, and the length of
 * that index. A change here needs a new `MAGIC`, and a reader for the old one.
 */
import { appendFileSync, statSync, writeFileSync } from 'node:fs'
import { deflateSync, inflateSync } from 'node:zlib'
import { readRange } from '../../core/file-range'
import { UserError } from '../../core/user-error'
import type { ChunkPosition } from '../chunk-area'
import { type RawChunk, chunkKey } from '../terrain'
import { type Outline, decodeOutline, encodeOutline, outlineOf } from './outline'
import { decodeUnlit, encodeUnlit } from './unlit-column'

export const LAND_FILE = 'imported.land'

const MAGIC = Buffer.from('cobblesurvival land 1\n')
/** Its x, its z, and the lengths of its outline and its column, as little-endian 32-bit numbers. */
const ENTRY_BYTES = 16
const TRAILER_BYTES = 4

export interface LandChunk extends ChunkPosition {
  readonly outline: Uint8Array
  readonly column: Uint8Array
}

interface Entry extends ChunkPosition {
  readonly start: number
  readonly outlineBytes: number
  readonly columnBytes: number
}

export function toLandChunk({ x, z }: ChunkPosition, chunk: RawChunk): LandChunk {
  return { x, z, outline: encodeOutline(outlineOf(chunk)), column: encodeUnlit(chunk) }
}

export class LandFile {
  private readonly entries = new Map<number, Entry>()

  constructor(readonly path: string) {
    this.reading(() => this.readIndex())
  }

  get chunks(): ChunkPosition[] {
    return [...this.entries.values()].map(({ x, z }) => ({ x, z }))
  }

  outlineAt(x: number, z: number): Outline | undefined {
    const entry = this.entryAt(x, z)
    return entry && this.reading(() => decodeOutline(readRange(this.path, entry.start, entry.outlineBytes)))
  }

  chunkAt(x: number, z: number): RawChunk | undefined {
    const entry = this.entryAt(x, z)
    if (!entry) return undefined
    return this.reading(() => decodeUnlit(readRange(this.path, entry.start + entry.outlineBytes, entry.columnBytes)))
  }

  /** Keys repeat far beyond the edge of any world, where `zone` may still be asked about. */
  private entryAt(x: number, z: number): Entry | undefined {
    const entry = this.entries.get(chunkKey(x, z))
    return entry?.x === x && entry.z === z ? entry : undefined
  }

  private readIndex(): void {
    const { path } = this
    if (!readRange(path, 0, MAGIC.length).equals(MAGIC))
      throw new Error('it is not in a format that this release reads')
    const end = statSync(path).size - TRAILER_BYTES
    const length = readRange(path, end, TRAILER_BYTES).readUInt32LE()
    if (length > end) throw new Error('it has lost its end')
    const index = inflateSync(readRange(path, end - length, length))
    for (let at = 0, start = MAGIC.length; at < index.length; at += ENTRY_BYTES) {
      const field = (i: number) => index.readInt32LE(at + i * 4)
      const entry = { x: field(0), z: field(1), outlineBytes: field(2), columnBytes: field(3), start }
      this.entries.set(chunkKey(entry.x, entry.z), entry)
      start += entry.outlineBytes + entry.columnBytes
    }
  }

  private reading<T>(read: () => T): T {
    try {
      return read()
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException
      const fault = code === 'ENOENT' ? 'is missing' : `is damaged (${message})`
      throw new UserError(`${this.path} ${fault}. Nothing was reset: restore a backup.`)
    }
  }
}

/** Keeps nothing of a chunk in memory but its entry in the index. */
export class LandWriter {
  private readonly index: Buffer[] = []

  constructor(private readonly path: string) {
    writeFileSync(path, MAGIC, { flag: 'wx' })
  }

  add(chunks: readonly LandChunk[]): void {
    const fields = chunks.flatMap(({ x, z, outline, column }) => [x, z, outline.length, column.length])
    const entries = Buffer.alloc(chunks.length * ENTRY_BYTES)
    fields.forEach((field, i) => entries.writeInt32LE(field, i * 4))
    this.index.push(entries)
    appendFileSync(this.path, Buffer.concat(chunks.flatMap(({ outline, column }) => [outline, column])))
  }

  finish(): LandFile {
    const index = deflateSync(Buffer.concat(this.index))
    const trailer = Buffer.alloc(TRAILER_BYTES)
    trailer.writeUInt32LE(index.length)
    appendFileSync(this.path, Buffer.concat([index, trailer]))
    return new LandFile(this.path)
  }
}
