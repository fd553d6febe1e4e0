import type { Bounds, Point } from '../../core/geometry'
import { Random } from '../../core/random'
import { biomeIndex, emptyChunk, MAX_Y, MIN_Y, type RawChunk, SEA_LEVEL, type Terrain } from '../terrain'
import { ButtonIsle, MID_CHANNEL } from './button-isle'
import { drawCamp } from './camp'
import { Canvas } from './canvas'
import { CAVE_LAYERS } from './cave-layers'
import { CaveMap, MOUTH_DESCENT, type Ramp, TOP_LAYER } from './cave-map'
import { caveBiomeAt, Caves, feetIn } from './caves'
import { Glades } from './glades'
import { CLIFF_SLOPE, Ground } from './ground'
import { Landform, REACH } from './landform'
import { scatterOres } from './ores'
import { Scenery } from './scenery'
import { length } from './spots'
import { Survey } from './survey'
import { Trails } from './trails'

/** From higher ground, a ramp down to the caves would be too steep to climb. */
const HIGHEST_ENTRANCE = 84

/** A ramp from one cave biome, or from the surface, down to the next. */
export interface WayDown {
  readonly from: number | undefined
  readonly to: number
  readonly head: Point
}

/** The island that a seed makes. */
export class Island implements Terrain {
  readonly bounds: Bounds = { minX: -REACH, minZ: -REACH, maxX: REACH, maxZ: REACH }
  readonly start: Point
  private readonly random: Random
  private readonly isle: ButtonIsle
  private readonly glades: Glades
  private readonly survey: Survey
  private readonly ground: Ground
  private readonly trails: Trails
  private readonly caveMap: CaveMap
  private readonly caves: Caves
  private readonly scenery: Scenery

  constructor(seed: number) {
    const random = (this.random = Random.seeded(seed).fork('island'))
    this.isle = new ButtonIsle(random)
    const landform = new Landform(random, this.isle)
    this.glades = new Glades(random, landform)
    this.survey = new Survey(landform, this.glades)
    this.ground = new Ground(random, this.survey)
    this.trails = new Trails(random, this.survey)
    this.caveMap = new CaveMap(random, (x, z, descent) => this.suitsCaveEntrance(x, z, descent))
    this.caves = new Caves(random, this.survey, this.caveMap)
    this.scenery = new Scenery(random, this.survey, (x, z, reach) => this.hasRoomForFeature(x, z, reach))
    this.start = { x: 0, y: this.groundAt(0, 0) + 1, z: 0 }
  }

  groundAt(x: number, z: number): number {
    return this.survey.groundAt(x, z)
  }

  surfaceBiomeAt(x: number, z: number): number {
    return this.survey.biomeAt(x, z)
  }

  biomeAt(x: number, y: number, z: number): number {
    return y >= MIN_Y && y < this.caves.biomesEndAt(x, z) ? caveBiomeAt(y) : this.surfaceBiomeAt(x, z)
  }

  chunkAt(chunkX: number, chunkZ: number): RawChunk {
    const chunk = emptyChunk()
    const canvas = new Canvas(chunk.blocks, chunkX * 16, chunkZ * 16)
    this.ground.lay(canvas)
    scatterOres(canvas, this.random)
    this.caves.carve(canvas)
    this.trails.draw(canvas)
    drawCamp(canvas, this.start)
    this.scenery.draw(canvas)
    this.ground.cover(canvas)
    this.fillBiomes(chunk.biomes, canvas)
    return chunk
  }

  /** From each of the cave mouths that are nearest to the camp, the ramps that lead on to the lowest layer. */
  waysDown(mouths: number): WayDown[] {
    const ways = new Map<string, WayDown>()
    const follow = ({ head, foot }: Ramp, layer: number): void => {
      const [x, z] = [Math.round(head.x), Math.round(head.z)]
      const y = layer === TOP_LAYER ? this.groundAt(x, z) + 1 : feetIn(layer + 1)
      ways.set(`${x} ${y} ${z}`, {
        from: CAVE_LAYERS[layer + 1]?.biome,
        to: CAVE_LAYERS[layer]!.biome,
        head: { x, y, z },
      })
      if (layer === 0) return
      // Under the sea, a ramp may be missing.
      for (const next of this.caveMap.rampsTo(layer - 1, foot))
        if (this.isDry(Math.round(next.head.x), Math.round(next.head.z))) return follow(next, layer - 1)
    }
    for (const mouth of this.caveMap.rampsTo(TOP_LAYER, this.start)) {
      if (mouths-- === 0) break
      follow(mouth, TOP_LAYER)
    }
    return [...ways.values()]
  }

  private fillBiomes(biomes: Uint8Array, { minX, minZ }: Canvas): void {
    for (let z = minZ; z < minZ + 16; z += 4) {
      for (let x = minX; x < minX + 16; x += 4) {
        const cavesEnd = this.caves.biomesEndAt(x, z)
        const surface = this.surfaceBiomeAt(x, z)
        for (let y = MIN_Y; y <= MAX_Y; y += 4) biomes[biomeIndex(x, y, z)] = y < cavesEnd ? caveBiomeAt(y) : surface
      }
    }
  }

  /** Crowns may overhang the rim of a glade or a trail, but never a speck of desert. */
  private hasRoomForFeature(x: number, z: number, reach: number): boolean {
    return (
      this.glades.distance(x, z) > reach - 2 &&
      this.trails.distance(x, z) > 4 + reach / 2 &&
      (reach === 0 || this.isle.speckDistance(x, z) > reach + 5) &&
      !this.caveMap.isNearMouth(x, z, 6 + reach / 2)
    )
  }

  /** The sea must not get in, and the mouth must spoil no trail or glade. Button Isle has no way down. */
  private suitsCaveEntrance(x: number, z: number, descent: number): boolean {
    const { survey } = this
    if (descent > MOUTH_DESCENT) return survey.slopeAt(x, z) < CLIFF_SLOPE && (descent > 0.5 || this.isDry(x, z))
    const isLowAndGentle = survey.groundAt(x, z) <= HIGHEST_ENTRANCE && survey.slopeAt(x, z) <= 1
    const isFree = length(x, z) > MID_CHANNEL && this.trails.distance(x, z) > 9 && this.glades.distance(x, z) > 3
    return isLowAndGentle && isFree && this.isDry(x, z)
  }

  private isDry(x: number, z: number): boolean {
    return [-3, 3].every((dx) => [-3, 3].every((dz) => this.survey.lowestGroundNear(x + dx, z + dz) >= SEA_LEVEL))
  }
}
