import { type ChunkPosition, overlaps } from '../../world/chunk-area'
import type { ColumnData } from '../../world/chunks/column'
import { ColumnBuilder } from '../../world/chunks/column-builder'
import { decodeColumn, encodeColumn } from '../../world/chunks/column-codec'
import { ImportedTerrain } from '../../world/imported/imported-terrain'
import { openSeaOf } from '../../world/open-sea'
import type { Terrain } from '../../world/terrain'
import { fitStructure } from '../../zones/building/fitting'
import type { FitOrder, Fitting } from '../../zones/building/order'
import { BlockSurvey } from '../../zones/tagging/sites/block-survey'

export interface EncodedChunk extends ChunkPosition {
  readonly data: Uint8Array
}

/** A worker's share of making the island, or the imported land that stands in its place. */
export class IslandWork {
  private readonly columns: ColumnBuilder
  private readonly isOpenSea: (chunk: ChunkPosition) => boolean

  constructor(private readonly terrain: Terrain) {
    this.columns = new ColumnBuilder(terrain)
    this.isOpenSea = openSeaOf(terrain)
  }

  column(chunk: ChunkPosition, stored: Uint8Array | undefined): { data: ColumnData; toStore?: Uint8Array } {
    if (stored) return { data: decodeColumn(Buffer.from(stored)) }
    const data = this.columns.build(chunk.x, chunk.z)
    return this.isOpenSea(chunk) ? { data } : { data, toStore: encodeColumn(data) }
  }

  /** Its survey is not kept, since the next site is likely to be far away. */
  fit(order: FitOrder): Fitting | undefined {
    return fitStructure(new BlockSurvey(this.terrain), order)
  }

  /** Leaves out the corners of the island's bounds, which `pregen` stores so that an export is a whole square. */
  findSea(chunks: readonly ChunkPosition[]): ChunkPosition[] {
    const { terrain } = this
    const isCorner = (chunk: ChunkPosition) => !(terrain instanceof ImportedTerrain) && overlaps(terrain.bounds, chunk)
    return chunks.filter((chunk) => !isCorner(chunk) && this.isOpenSea(chunk))
  }

  /** For each, whether building it again gives the very same blocks, biomes and light. */
  areUntouched(chunks: readonly EncodedChunk[]): boolean[] {
    return chunks.map(({ x, z, data }) => {
      const built = encodeColumn(this.columns.build(x, z))
      try {
        // Another version of zlib may have packed the same chunk differently.
        return built.equals(data) || built.equals(encodeColumn(decodeColumn(Buffer.from(data))))
      } catch {
        // A damaged chunk is reported when someone comes near it.
        return false
      }
    })
  }
}
