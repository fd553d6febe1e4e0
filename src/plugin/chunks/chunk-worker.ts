import { workerData } from 'piscina'
import type { ColumnData } from '../../world/chunks/column'
import { chunkPacket } from '../net/chunk-packet'
import { frame } from '../net/frame'
import { openTerrain, type TerrainSource } from '../terrain-source'
import { type FloorOrder, FloorWork, type InstanceOrder, type PlannedFloor } from './floor-work'
import { IslandWork } from './island-work'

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
  /** Present when the chunk is the island's, new, and not open sea. */
  readonly toStore?: Uint8Array
}

export interface WorkerSetup {
  readonly source: TerrainSource
}

const { source } = workerData as WorkerSetup
const island = new IslandWork(openTerrain(source))
const floors = new FloorWork()

export function build({ x, z, stored, floor }: ChunkOrder): BuiltChunk {
  const column = floor ? { data: floors.column(floor, x, z) } : island.column({ x, z }, stored)
  return { ...column, frame: frame(chunkPacket(x, z, column.data)) }
}

export function plan(order: FloorOrder): PlannedFloor {
  return floors.plan(order)
}

export const findSea = island.findSea.bind(island)
export const areUntouched = island.areUntouched.bind(island)

export const fit = island.fit.bind(island)
