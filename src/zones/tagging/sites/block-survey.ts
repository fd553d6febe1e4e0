import { LRUCache } from 'lru-cache'
import type { Point } from '../../../core/geometry'
import { AIR, type BlockState } from '../../../minecraft/block-states'
import { collisionHeight, isHarmful, isLeaves, isSolid, isWater } from '../../../minecraft/block-traits'
import { MAX_Y, MIN_Y, type RawChunk, type Terrain, blockIndex, chunkKey } from '../../../world/terrain'

/** About 25 MB. */
const CACHED_CHUNKS = 128

/** Reads a world's real blocks, building as few chunks as it can. */
export class BlockSurvey {
  private readonly chunks = new LRUCache<number, RawChunk>({ max: CACHED_CHUNKS })
  private latest: { key: number; chunk: RawChunk } | undefined

  constructor(readonly terrain: Terrain) {}

  blockAt(x: number, y: number, z: number): BlockState {
    if (y < MIN_Y || y > MAX_Y) return AIR
    const key = chunkKey(x >> 4, z >> 4)
    if (this.latest?.key !== key) {
      const chunk = this.chunks.get(key) ?? this.terrain.chunkAt(x >> 4, z >> 4)
      this.chunks.set(key, chunk)
      this.latest = { key, chunk }
    }
    return this.latest.chunk.blocks[blockIndex(x, y, z)]!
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
}

const isOpenWater = (block: BlockState): boolean => isWater(block) && !isSolid(block)
