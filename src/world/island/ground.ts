import { type Random, randomAt } from '../../core/random'
import { blockState } from '../../minecraft/block-states'
import { DEEPSLATE, STONE, WATER, shade } from '../palette'
import { MIN_Y, SEA_LEVEL, blockIndex } from '../terrain'
import { lookOf } from './biomes'
import type { Look } from './biomes/look'
import type { Canvas } from './canvas'
import { OPEN_SEA } from './landform'
import { type Field, noiseField } from './noise'
import { choose } from './odds'
import type { Survey } from './survey'

const BEDROCK = blockState('bedrock')
const ICE = blockState('ice')
const SNOW = blockState('snow')
const SOIL_DEPTH = 3
/** Soil does not hold on a slope this steep. */
export const CLIFF_SLOPE = 1.5

/** Rock, soil and the sea, and the low plants that cover them. */
export class Ground {
  private readonly seed: number
  private readonly patches: Field
  private readonly drifts: Field

  constructor(
    random: Random,
    private readonly survey: Survey,
  ) {
    this.seed = random.fork('ground').seed
    this.patches = noiseField(random, 'patches', 22, 2)
    this.drifts = noiseField(random, 'drifts', 30)
  }

  lay(canvas: Canvas): void {
    const solidTo = OPEN_SEA.height - 8
    canvas.blocks.fill(BEDROCK, 0, blockIndex(0, MIN_Y + 1, 0))
    canvas.blocks.fill(DEEPSLATE, blockIndex(0, MIN_Y + 1, 0), blockIndex(0, -8, 0))
    canvas.blocks.fill(STONE, blockIndex(0, -8, 0), blockIndex(0, solidTo, 0))
    canvas.eachColumn((x, z) => {
      const ground = this.survey.groundAt(x, z)
      const look = this.lookAt(x, z)
      const patch = this.patches(x, z)
      const slope = this.survey.slopeAt(x, z)
      const strataFrom = Math.floor(ground - SOIL_DEPTH - 2 - slope * 2)
      const tilt = Math.round(patch + 1)
      canvas.column(x, solidTo, strataFrom, z, STONE)
      for (let y = strataFrom; y <= ground; y++) canvas.set(x, y, z, look.rock[(y + tilt) % look.rock.length]!)
      if (slope < CLIFF_SLOPE) {
        canvas.column(x, ground - (slope < 1 ? SOIL_DEPTH : 1), ground, z, shade(look.soil, patch))
        canvas.set(x, ground, z, shade(ground < SEA_LEVEL ? look.bed : look.top, patch))
      }
      canvas.column(x, ground + 1, SEA_LEVEL, z, WATER)
      if (look.frozen && ground < SEA_LEVEL && patch * 12 > SEA_LEVEL - 9 - ground) canvas.set(x, SEA_LEVEL, z, ICE)
    })
  }

  /** Comes last, since it grows only where the top of the ground is still as it was laid. */
  cover(canvas: Canvas): void {
    canvas.eachColumn((x, z) => {
      const ground = this.survey.groundAt(x, z)
      const look = this.lookAt(x, z)
      const isFlooded = ground < SEA_LEVEL
      if (!(isFlooded ? look.bed : look.top).includes(canvas.get(x, ground, z))) return
      if (look.frozen && !isFlooded) canvas.add(x, ground + 1, z, SNOW)
      const plant = choose(isFlooded ? look.waterPlants : look.plants, randomAt(this.seed, x, 0, z))
      plant?.(canvas, x, ground + 1, z, randomAt(this.seed, x, 1, z), this.drifts(x, z))
    })
  }

  /** Looks a little to one side, so that borders do not show the square cells. */
  private lookAt(x: number, z: number): Look {
    const scatter = Math.floor(randomAt(this.seed, x, 2, z) * 16)
    return lookOf(this.survey.biomeAt(x + (scatter & 3) - 1, z + (scatter >> 2) - 1))
  }
}
