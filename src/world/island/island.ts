import type { Bounds, Point } from '../../core/geometry'
import { Random } from '../../core/random'
import { blockState } from '../../minecraft/block-states'
import { biomeId } from '../../minecraft/registry'
import { HEIGHT, MIN_Y, type RawChunk, type Terrain, biomeIndex, emptyChunk } from '../terrain'
import { ButtonIsle } from './button-isle'
import { Canvas } from './canvas'
import { Glades } from './glades'
import { Ground } from './ground'
import { Landform, REACH } from './landform'
import { Survey } from './survey'

const CAVES = ['deep_dark', 'basalt_deltas', 'dripstone_caves', 'lush_caves'].map(biomeId)

/** The island that a seed makes. */
export class Island implements Terrain {
  readonly bounds: Bounds = { minX: -REACH, minZ: -REACH, maxX: REACH, maxZ: REACH }
  readonly start: Point
  private readonly survey: Survey
  private readonly ground: Ground

  constructor(seed: number) {
    const random = Random.seeded(seed).fork('island')
    const landform = new Landform(random, new ButtonIsle(random))
    this.survey = new Survey(landform, new Glades(random, landform))
    this.ground = new Ground(random, this.survey)
    this.start = { x: 0, y: this.groundAt(0, 0) + 1, z: 0 }
  }

  groundAt(x: number, z: number): number {
    return this.survey.groundAt(x, z)
  }

  surfaceBiomeAt(x: number, z: number): number {
    return this.survey.biomeAt(x, z)
  }

  biomeAt(x: number, y: number, z: number): number {
    const cave = CAVES[Math.floor((y - MIN_Y) / 28)]
    return cave !== undefined && (y | 3) <= this.survey.lowestGroundNear(x, z) - 12 ? cave : this.surfaceBiomeAt(x, z)
  }

  chunkAt(chunkX: number, chunkZ: number): RawChunk {
    const chunk = emptyChunk()
    const canvas = new Canvas(chunk.blocks, chunkX * 16, chunkZ * 16)
    this.ground.lay(canvas)
    canvas.set(2, this.start.y, -2, blockState('crafting_table'))
    this.ground.cover(canvas)
    for (let z = canvas.minZ; z < canvas.minZ + 16; z += 4)
      for (let x = canvas.minX; x < canvas.minX + 16; x += 4)
        for (let y = MIN_Y; y < MIN_Y + HEIGHT; y += 4) chunk.biomes[biomeIndex(x, y, z)] = this.biomeAt(x, y, z)
    return chunk
  }
}
