import { deflateSync } from 'node:zlib'
import { workerData } from 'piscina'
import { UserError } from '../../core/user-error'
import { type TerrainSource, openTerrain } from '../../plugin/terrain-source'
import { type Contents, writeChunk } from '../../world/anvil/chunk-writer'
import type { ChunkPosition } from '../../world/chunk-area'
import type { ColumnData } from '../../world/chunks/column'
import { ColumnBuilder } from '../../world/chunks/column-builder'
import { decodeColumn } from '../../world/chunks/column-codec'
import { type Outcome, outcomeOf } from './outcome'

export interface ChunkToExport extends ChunkPosition {
  /** Without it, the chunk is as the terrain has it. */
  readonly stored: Uint8Array | undefined
  readonly contents: readonly Contents[]
}

export interface ExportedChunk extends ChunkPosition {
  readonly deflated: Uint8Array
}

const columns = new ColumnBuilder(openTerrain(workerData as TerrainSource))

export function work(chunks: readonly ChunkToExport[]): Outcome<ExportedChunk[]> {
  return outcomeOf(() =>
    chunks.map((chunk) => ({
      x: chunk.x,
      z: chunk.z,
      deflated: deflateSync(writeChunk(chunk, columnOf(chunk), chunk.contents)),
    })),
  )
}

function columnOf({ x, z, stored }: ChunkToExport): ColumnData {
  if (!stored) return columns.build(x, z)
  try {
    return decodeColumn(stored)
  } catch (error) {
    throw new UserError(`Cannot export chunk ${x} ${z}. ${(error as Error).message}`)
  }
}
