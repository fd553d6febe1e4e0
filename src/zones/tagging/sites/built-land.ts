import { type Point, distance, isSamePoint } from '../../../core/geometry'
import { STATE_COUNT, blockName } from '../../../minecraft/block-states'
import { chunksWithin } from '../../../world/chunk-area'
import { decodeColumn } from '../../../world/chunks/column-codec'
import { SECTION_CELLS, statesOf } from '../../../world/chunks/section'
import { ImportedTerrain } from '../../../world/imported/imported-terrain'
import { MIN_Y, SECTIONS, type Terrain, biomeIndex, blockIndex, chunkKey } from '../../../world/terrain'
import type { Home } from '../../layout'

/** What a world has saved of one chunk. */
export interface StoredChunk {
  readonly column: Uint8Array | undefined
  /** The chests and furnaces that have been used. */
  readonly containers: readonly Point[]
}

export type StoredLand = (chunkX: number, chunkZ: number) => StoredChunk

interface Marks {
  readonly homes: readonly Home[]
  /** One block for each 4x4x4 in which something was built or dug. */
  readonly works: readonly Point[]
}

const statesNamed = (names: RegExp) => new Uint8Array(STATE_COUNT).map((_, state) => +names.test(blockName(state)))
const beds = statesNamed(/_bed$/)
/** Imported land came with its buildings, so there is nothing to compare them with. These give them away. */
const fittings = statesNamed(/_(door|sign|banner)$|^(crafting_table|furnace|glass|glass_pane|farmland)$/)

/** Finds what players have made of a world. Nothing records that, so stored chunks are compared with the terrain. */
export class BuiltLand {
  private readonly marks = new Map<number, Marks>()

  constructor(
    private readonly terrain: Terrain,
    private readonly stored: StoredLand = () => ({ column: undefined, containers: [] }),
  ) {}

  findNear<Kind extends keyof Marks>(kind: Kind, spot: Point, radius: number): Marks[Kind][number] | undefined {
    for (const { x, z } of chunksWithin(radius, spot)) {
      if (!this.marks.has(chunkKey(x, z))) this.marks.set(chunkKey(x, z), this.findMarks(x, z))
      const near = this.marks.get(chunkKey(x, z))![kind].find((mark) => distance(mark, spot) <= radius)
      if (near) return near
    }
    return undefined
  }

  private findMarks(chunkX: number, chunkZ: number): Marks {
    const { column, containers } = this.stored(chunkX, chunkZ)
    const isImported = this.terrain instanceof ImportedTerrain
    if (!column && !isImported) return { homes: containers, works: [] }
    const natural = this.terrain.chunkAt(chunkX, chunkZ).blocks
    const blocks = column ? blocksOf(column) : natural
    const homes: Home[] = [...containers]
    const works = new Map<number, Point>()
    for (let i = 0; i < blocks.length; i++) {
      const block = blocks[i]!
      const was = natural[i]!
      // A door that was opened, or a bush that was picked, is still the same block.
      const isWork = (block !== was && blockName(block) !== blockName(was)) || (isImported && fittings[block])
      if (!isWork && !beds[block]) continue
      const at = { x: chunkX * 16 + (i & 15), y: MIN_Y + (i >> 8), z: chunkZ * 16 + ((i >> 4) & 15) }
      if (beds[block]) homes.push({ ...at, isOriginal: beds[was] === 1 })
      else works.set(biomeIndex(at.x, at.y, at.z), at)
    }
    return { homes, works: [...works.values()] }
  }
}

/** It needs no terrain, and reads one chunk at most. */
export function isStanding(home: Home, stored: StoredLand): boolean {
  const { x, y, z, isOriginal = false } = home
  const { column, containers } = stored(x >> 4, z >> 4)
  if (containers.some((container) => isSamePoint(container, home))) return true
  return column ? beds[blocksOf(column)[blockIndex(x, y, z)]!] === 1 : isOriginal
}

/** A damaged chunk is reported when someone comes near it. Here it reads as all dug away, and so is avoided. */
function blocksOf(column: Uint8Array): Uint16Array {
  const blocks = new Uint16Array(SECTIONS * SECTION_CELLS)
  try {
    for (const [i, section] of decodeColumn(column).sections.entries()) blocks.set(statesOf(section), i * SECTION_CELLS)
    return blocks
  } catch {
    return blocks
  }
}
