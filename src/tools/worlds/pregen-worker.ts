import { workerData } from 'piscina'
import type { Save } from '../../plugin/store/world-store'
import { type TerrainSource, openTerrain } from '../../plugin/terrain-source'
import type { ChunkPosition } from '../../world/chunk-area'
import { ColumnBuilder } from '../../world/chunks/column-builder'
import { encodeColumn } from '../../world/chunks/column-codec'
import { type Outcome, outcomeOf } from './outcome'

const columns = new ColumnBuilder(openTerrain(workerData as TerrainSource))

export function work(chunks: readonly ChunkPosition[]): Outcome<Save['chunks']> {
  return outcomeOf(() => chunks.map(({ x, z }) => ({ x, z, data: encodeColumn(columns.build(x, z)) })))
}
