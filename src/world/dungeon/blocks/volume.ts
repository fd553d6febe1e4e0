import type { Bounds } from '../../../core/geometry'
import { AIR, blockState, type BlockState } from '../../../minecraft/block-states'
import { blockIndex, emptyChunk, MIN_Y, type RawChunk } from '../../terrain'
import { FEET_Y } from '../floor'

/** The lowest layer that is built on, counted from the feet's. The ground is layer -1. */
const BOTTOM = -3
/** The first layer that is always air. */
const TOP = 24
const LAYERS = TOP - BOTTOM
/** It reaches to the bottom of the world, since light that gets under a floor doubles the work of lighting it. */
const BASE = blockState('deepslate')

/** All the blocks of a floor or an arena. Heights are given as `up`, from the layer in which feet stand. */
export class Volume {
  private readonly minX: number
  private readonly minZ: number
  private readonly width: number
  private readonly depth: number
  /** Column by column. */
  private readonly blocks: Uint16Array

  constructor(readonly bounds: Bounds) {
    // As small integers, these keep the index sums out of floating point.
    this.minX = bounds.minX | 0
    this.minZ = bounds.minZ | 0
    this.width = (bounds.maxX - bounds.minX) | 0
    this.depth = (bounds.maxZ - bounds.minZ) | 0
    this.blocks = new Uint16Array(this.width * this.depth * LAYERS)
    for (let foot = 0; foot < this.blocks.length; foot += LAYERS) {
      for (let layer = 0; layer < -BOTTOM; layer++) this.blocks[foot + layer] = BASE
    }
  }

  get(x: number, up: number, z: number): BlockState {
    const feet = this.feetOf(x, z)
    if (feet < 0 || up >= TOP || up < MIN_Y - FEET_Y) return AIR
    return up < BOTTOM ? BASE : this.blocks[feet + up]!
  }

  /** What falls outside is dropped. */
  set(x: number, up: number, z: number, state: BlockState): void {
    const feet = this.feetOf(x, z)
    if (feet >= 0 && up >= BOTTOM && up < TOP) this.blocks[feet + up] = state
  }

  /** Sets the block only if it is air now. */
  add(x: number, up: number, z: number, state: BlockState): void {
    if (this.get(x, up, z) === AIR) this.set(x, up, z, state)
  }

  /** Sets one block on another, from `up`. */
  stack(x: number, up: number, z: number, states: readonly BlockState[]): void {
    for (let i = 0; i < states.length; i++) this.set(x, up + i, z, states[i]!)
  }

  /** Fills a column from `from` up to, but not including, `to`. */
  fill(x: number, z: number, state: BlockState, from: number, to = TOP): void {
    const feet = this.feetOf(x, z)
    if (feet < 0) return
    for (let up = Math.max(from, BOTTOM), end = Math.min(to, TOP); up < end; up++) this.blocks[feet + up] = state
  }

  /** All of one biome, and void outside the bounds. */
  chunkAt(chunkX: number, chunkZ: number, biome: number): RawChunk {
    const chunk = emptyChunk()
    const { blocks, biomes } = chunk
    biomes.fill(biome)
    if (this.feetOf(chunkX * 16, chunkZ * 16) < 0) return chunk
    const bottom = blockIndex(0, FEET_Y + BOTTOM, 0)
    blocks.fill(BASE, 0, bottom)
    for (let spot = 0; spot < 256; spot++) {
      const foot = this.feetOf(chunkX * 16 + (spot & 15), chunkZ * 16 + (spot >> 4)) + BOTTOM
      for (let layer = 0; layer < LAYERS; layer++) blocks[bottom + (layer << 8) + spot] = this.blocks[foot + layer]!
    }
    return chunk
  }

  /** The index of a column's layer 0, or -1 outside the bounds. */
  private feetOf(x: number, z: number): number {
    const east = x - this.minX
    const south = z - this.minZ
    if (east < 0 || east >= this.width || south < 0 || south >= this.depth) return -1
    return (south * this.width + east) * LAYERS - BOTTOM
  }
}
