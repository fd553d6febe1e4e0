import { workerData } from 'piscina'
import type { ColumnData } from '../../world/chunks/column'
import { ColumnBuilder } from '../../world/chunks/column-builder'
import { decodeColumn, encodeColumn } from '../../world/chunks/column-codec'
import { Island } from '../../world/island/island'
import { chunkPacket } from '../net/chunk-packet'
import { frame } from '../net/frame'

export interface ChunkOrder {
  readonly x: number
  readonly z: number
  /** The chunk as it was saved, if it was. */
  readonly stored: Uint8Array | undefined
}

export interface BuiltChunk {
  readonly data: ColumnData
  /** Ready for any client's socket. */
  readonly frame: Uint8Array
  /** Present when the chunk is new. */
  readonly toStore: Uint8Array | undefined
}

const builder = new ColumnBuilder(new Island((workerData as { seed: number }).seed))

export function build({ x, z, stored }: ChunkOrder): BuiltChunk {
  const data = stored ? decodeColumn(Buffer.from(stored)) : builder.build(x, z)
  return { data, frame: frame(chunkPacket(x, z, data)), toStore: stored ? undefined : encodeColumn(data) }
}
