import { workerData } from 'piscina'
import type { ColumnData } from '../../world/chunks/column'
import { ColumnBuilder } from '../../world/chunks/column-builder'
import { decodeColumn, encodeColumn } from '../../world/chunks/column-codec'
import { chunkPacket } from '../net/chunk-packet'
import { frame } from '../net/frame'
import { type TerrainSource, openTerrain } from '../terrain-source'
import { type FloorOrder, FloorWork, type InstanceOrder, type PlannedFloor } from './floor-work'

export interface ChunkOrder {
  readonly x: number
  readonly z: number
  /** The chunk as it was saved, if it was. */
  readonly stored: Uint8Array | undefined
  /** Without one, the chunk is the island's. */
  readonly floor?: InstanceOrder
}

export interface BuiltChunk {
  readonly data: ColumnData
  /** Ready for any client's socket. */
  readonly frame: Uint8Array
  /** Present when the chunk is the island's, and new. */
  readonly toStore: Uint8Array | undefined
}

export interface WorkerSetup {
  readonly source: TerrainSource
}

const { source } = workerData as WorkerSetup
const island = new ColumnBuilder(openTerrain(source))
const floors = new FloorWork()

export function build({ x, z, stored, floor }: ChunkOrder): BuiltChunk {
  const data = floor ? floors.column(floor, x, z) : stored ? decodeColumn(Buffer.from(stored)) : island.build(x, z)
  return { data, frame: frame(chunkPacket(x, z, data)), toStore: (floor ?? stored) ? undefined : encodeColumn(data) }
}

export function plan(order: FloorOrder): PlannedFloor {
  return floors.plan(order)
}
