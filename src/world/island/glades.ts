import { lerp, progress } from '../../core/geometry'
import { type Random, randomAt } from '../../core/random'
import { SEA_LEVEL, chunkKey } from '../terrain'
import type { Land, Landform } from './landform'
import { ease } from './noise'
import { type Spot, length } from './spots'

interface Glade extends Spot {
  readonly level: number
  readonly radius: number
}

const SPACING = 80
const JITTER = 13
const RADIUS = 10
const CAMP_RADIUS = 16
const SKIRT = 15

/**
 * Level, open places, at most one to each square of a grid: clearings in the woods, shelves on the peaks and holms in
 * the mire. They give every zone room for a fight, and the one at the origin holds the camp.
 */
export class Glades {
  private readonly seed: number
  private readonly bySquare = new Map<number, Glade | null>()

  constructor(
    random: Random,
    private readonly landform: Landform,
  ) {
    this.seed = random.fork('glades').seed
  }

  /** Negative inside a glade. */
  distance(x: number, z: number): number {
    const glade = this.near(x, z)
    return glade ? length(x - glade.x, z - glade.z) - glade.radius : Infinity
  }

  /** The height of the land once it is levelled. Glades never fill in open water. */
  levelled(x: number, z: number, land: Land): number {
    const glade = this.near(x, z)
    if (!glade) return land.height
    return lerp(land.height, glade.level, ease(this.distance(x, z), SKIRT, 0) * progress(land.shore, 0, 6))
  }

  private near(x: number, z: number): Glade | null {
    const squareX = Math.round(x / SPACING)
    const squareZ = Math.round(z / SPACING)
    const key = chunkKey(squareX, squareZ)
    let glade = this.bySquare.get(key)
    if (glade === undefined) this.bySquare.set(key, (glade = this.plan(squareX, squareZ)))
    return glade
  }

  private plan(squareX: number, squareZ: number): Glade | null {
    const stepsFromCamp = Math.abs(squareX) + Math.abs(squareZ)
    const roll = (which: number) => randomAt(this.seed, squareX, which, squareZ)
    const jitter = stepsFromCamp === 0 ? 0 : JITTER
    const x = squareX * SPACING + lerp(-jitter, jitter, roll(0))
    const z = squareZ * SPACING + lerp(-jitter, jitter, roll(1))
    const { height, shore } = this.landform.at(x, z)
    // Button Isle is too small to leave to chance.
    if (shore < RADIUS || (stepsFromCamp > 1 && roll(2) < 0.4)) return null
    const level = Math.max(SEA_LEVEL + 1, Math.floor(height)) + 0.5
    return { x, z, level, radius: stepsFromCamp === 0 ? CAMP_RADIUS : RADIUS }
  }
}
