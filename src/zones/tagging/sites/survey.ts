import { LRUCache } from 'lru-cache'
import type { Zone } from '../../../content/zones-schema'
import type { Point } from '../../../core/geometry'
import { AIR, type BlockState } from '../../../minecraft/block-states'
import { collisionHeight, isHarmful, isLeaves, isSolid, isWater } from '../../../minecraft/block-traits'
import { HEIGHT, MIN_Y, type RawChunk, type Terrain, blockIndex, chunkKey } from '../../../world/terrain'
import type { Tag, ZoneLayout } from '../../layout'
import type { Tract } from './tracts'

/** About 25 MB. */
const CACHED_CHUNKS = 128
/** Every other column is tried, each way. */
export const SPOT_SPACING = 2
/** How far a floor may be from the natural ground, and not be a cave or a roof. */
const GROUND_SLACK = 2

/** Reads a world's real blocks, building as few chunks as it can. */
export class Survey {
  private readonly chunks = new LRUCache<number, RawChunk>({ max: CACHED_CHUNKS })
  private latest: { key: number; chunk: RawChunk } | undefined

  constructor(
    readonly terrain: Terrain,
    private readonly layout: ZoneLayout,
  ) {}

  blockAt(x: number, y: number, z: number): BlockState {
    if (y < MIN_Y || y >= MIN_Y + HEIGHT) return AIR
    const key = chunkKey(x >> 4, z >> 4)
    if (this.latest?.key !== key) {
      const chunk = this.chunks.get(key) ?? this.terrain.chunkAt(x >> 4, z >> 4)
      this.chunks.set(key, chunk)
      this.latest = { key, chunk }
    }
    return this.latest.chunk.blocks[blockIndex(x, y, z)]!
  }

  tagAt(at: Point): Tag {
    return this.layout.tagAt(at, this.terrain.biomeAt(at.x, at.y, at.z))
  }

  /** Whether feet here are on firm, harmless ground, with `headroom` blocks of dry air. */
  canStand({ x, y, z }: Point, headroom: number): boolean {
    const floor = this.blockAt(x, y - 1, z)
    if (!isSolid(floor) || collisionHeight(floor) > 1 || isHarmful(floor) || isLeaves(floor)) return false
    for (let up = 0; up < headroom; up++) {
      const block = this.blockAt(x, y + up, z)
      if (isSolid(block) || isWater(block) || isHarmful(block)) return false
    }
    return true
  }

  /** How many blocks of water there are from this one on, going up (1) or down (-1). */
  waterFrom({ x, y, z }: Point, direction: 1 | -1): number {
    let count = 0
    while (isOpenWater(this.blockAt(x, y + count * direction, z))) count++
    return count
  }

  /** The zone's open blocks in a tract that lie on something solid, be they dry or under water. */
  floorsIn(tract: Tract, zone: Zone): Point[] {
    const floors: Point[] = []
    for (let z = tract.middle.z - 7; z < tract.middle.z + 8; z += SPOT_SPACING) {
      for (let x = tract.middle.x - 7; x < tract.middle.x + 8; x += SPOT_SPACING) {
        const feet = this.terrain.groundAt(x, z) + 1
        const [from, to] = zone.cave ? [tract.lowest, tract.highest] : [feet - GROUND_SLACK, feet + GROUND_SLACK]
        for (let y = from; y <= to; y++) {
          const isFloor = !isSolid(this.blockAt(x, y, z)) && isSolid(this.blockAt(x, y - 1, z))
          if (isFloor && this.tagAt({ x, y, z }).zone === zone) floors.push({ x, y, z })
        }
      }
    }
    return floors
  }
}

const isOpenWater = (block: BlockState): boolean => isWater(block) && !isSolid(block)
