import type { Random } from '../../core/random'
import type { SurfaceBiome } from './biomes'
import { type Field, ease, noiseField } from './noise'
import { band } from './provinces'
import { type Spot, length, spotAt } from './spots'

/** This circle round the start runs through the channel on every seed. */
export const MID_CHANNEL = 140

const SHORE = { radius: 117, sway: 11 }
const FAR_SHORE = { radius: 150, sway: 16 }
/** Between the glades, which lie towards the points of the compass. */
const SPECK_BEARINGS = [45, 135, 315]

/** The isle on which players start, and the channel round it. */
export class ButtonIsle {
  private readonly bays: Field
  private readonly woods: Field
  private readonly fray: Field
  private readonly specks: readonly (Spot & { radius: number })[]

  constructor(random: Random) {
    this.bays = noiseField(random, 'bays', 90, 2)
    this.woods = noiseField(random, 'woods', 75, 2)
    this.fray = noiseField(random, 'fray', 16)
    const stream = random.fork('specks')
    this.specks = SPECK_BEARINGS.map((bearing) => ({
      ...spotAt(bearing + stream.between(-8, 8), stream.between(62, 78)),
      radius: stream.between(8.5, 11.5),
    }))
  }

  /** Negative in the water. */
  channelDistance(x: number, z: number): number {
    const fromStart = length(x, z)
    const bay = this.bays(x, z)
    const farShore = FAR_SHORE.radius + FAR_SHORE.sway * Math.max(0, bay)
    return Math.max(SHORE.radius + SHORE.sway * bay - fromStart, fromStart - farShore)
  }

  /** Negative on a speck of desert. */
  speckDistance(x: number, z: number): number {
    let nearest = Infinity
    for (const speck of this.specks) nearest = Math.min(nearest, length(x - speck.x, z - speck.z) - speck.radius)
    return nearest
  }

  /** The camp lies low, in a bowl of hills. */
  relief(x: number, z: number, hills: number): number {
    return 5 + (4 + 4 * hills + 5 * this.woods(z, x)) * ease(length(x, z), 15, 60)
  }

  biome(x: number, z: number): SurfaceBiome {
    const fray = this.fray(x, z)
    if (this.speckDistance(x, z) < 2 * fray) return 'desert'
    if (length(x, z) < 20 + 4 * fray) return 'plains'
    return band(this.woods(x, z), ['birch_forest', 'forest', 'plains', 'plains', 'flower_forest'])
  }
}
