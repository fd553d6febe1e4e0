import { lerp, progress } from '../../core/geometry'
import type { Random } from '../../core/random'
import { SEA_LEVEL } from '../terrain'
import type { SurfaceBiome } from './biomes'
import { type ButtonIsle, MID_CHANNEL } from './button-isle'
import { type Field, ease, noiseField } from './noise'
import { type Province, provincesOf } from './provinces'
import { type Spot, length, spotAt } from './spots'

export interface Land {
  readonly height: number
  readonly biome: SurfaceBiome
  /** About how far it is to the sea, the channel or a river. Negative in them. */
  readonly shore: number
}

/** From this far out there is nothing but `OPEN_SEA`. */
export const REACH = 1152
export const OPEN_SEA: Land = { height: 38, biome: 'deep_ocean', shore: -Infinity }

const COAST = { radius: 950, sway: 165, northernCape: 70, shelf: 72 }
const PROVINCE_BLEND = 130
const BORDER_SWAY = 70
const CHANNEL_DEPTH = 8
const STRAIT = { bearing: 118, halfWidth: 15 }
const RIVER = { depth: 4, halfWidth: 6, blocksPerUnit: 260 }
const BANK_HEIGHT = 1.6

/** The lie of the land at any point: provinces, cut by the sea, the channel, its strait and the rivers. */
export class Landform {
  private readonly provinces: readonly Province[]
  private readonly seatDistances: Float64Array
  private readonly strait: Spot
  private readonly swayX: Field
  private readonly swayZ: Field
  private readonly coast: Field
  private readonly cliffs: Field
  private readonly hills: Field
  private readonly rivers: Field
  private readonly variety: Field

  constructor(
    random: Random,
    private readonly isle: ButtonIsle,
  ) {
    this.provinces = provincesOf(random)
    this.seatDistances = new Float64Array(this.provinces.length)
    this.strait = spotAt(STRAIT.bearing + random.fork('strait').between(-6, 6), 1)
    this.swayX = noiseField(random, 'sway x', 280, 3)
    this.swayZ = noiseField(random, 'sway z', 280, 3)
    this.coast = noiseField(random, 'coast', 420, 4)
    this.cliffs = noiseField(random, 'cliffs', 330)
    this.hills = noiseField(random, 'hills', 190, 4)
    this.rivers = noiseField(random, 'rivers', 760)
    this.variety = noiseField(random, 'variety', 240, 2)
  }

  at(x: number, z: number): Land {
    const fromStart = length(x, z)
    if (fromStart >= REACH) return OPEN_SEA
    if (fromStart < MID_CHANNEL) return this.onButtonIsle(x, z)
    // The sea keeps further off in the north, to leave room for the peaks.
    const coast = COAST.radius + COAST.sway * this.coast(x, z) + COAST.northernCape * ease(-z / fromStart, 0.8, 1)
    const inland = Math.min(coast, REACH - COAST.shelf) - fromStart
    return inland <= -COAST.shelf ? OPEN_SEA : this.onMainland(x, z, inland)
  }

  private onButtonIsle(x: number, z: number): Land {
    const shore = this.isle.channelDistance(x, z)
    const relief = this.isle.relief(x, z, this.hills(x, z)) * ease(shore, 3, 36)
    const biome = shore < 0 ? channelBiome(x) : shore < 6 ? 'beach' : this.isle.biome(x, z)
    return { height: SEA_LEVEL + bank(shore, CHANNEL_DEPTH) + relief, biome, shore }
  }

  private onMainland(x: number, z: number, inland: number): Land {
    // Borders and watercourses are simple shapes on a map that has been pushed about, less so near the channel.
    const sway = BORDER_SWAY * progress(length(x, z), 0, 400)
    const mapX = x + sway * this.swayX(x, z)
    const mapZ = z + sway * this.swayZ(x, z)
    const hills = this.hills(x, z)
    const { province, relief, wetness } = this.blendProvinces(x, z, mapX, mapZ, hills)

    const channel = Math.min(this.isle.channelDistance(x, z), this.straitDistance(mapX, mapZ))
    const river = Math.abs(this.rivers(mapX, mapZ)) * RIVER.blocksPerUnit - RIVER.halfWidth + 90 * (1 - wetness) ** 2
    const cliff = ease(this.cliffs(x, z), 0, 0.35)
    const rise =
      ease(inland, lerp(12, 0, cliff), lerp(90, 5, cliff) + relief * lerp(0.6, 0.3, cliff)) *
      ease(channel, 3, 32 + relief) *
      ease(river, 0, 16 + 1.6 * Math.abs(relief))
    const seaDepth = (SEA_LEVEL - OPEN_SEA.height) * progress(-inland, 0, COAST.shelf)
    const reefs = 1 + 2 * hills * progress(-inland, COAST.shelf, 0) ** 2
    const seaBank = inland < 0 ? -seaDepth * Math.max(0.2, reefs) : bank(inland, 0)
    const base = Math.min(seaBank, bank(channel, CHANNEL_DEPTH), bank(river, RIVER.depth))
    const height = SEA_LEVEL + base + relief * rise

    let biome = province.biome(this.variety(mapX, mapZ), height)
    if (inland < 0) biome = seaBiome(mapZ, inland)
    else if (channel < 0) biome = channelBiome(x)
    else if (river < 0) biome = 'river'
    else if (channel < 5) biome = 'beach'
    else if (cliff > 0.5 && inland < 9) biome = 'stony_shore'
    else if (inland < 30 && height < SEA_LEVEL + 3 && relief > 1) biome = mapZ < -600 ? 'snowy_beach' : 'beach'
    return { height, biome, shore: Math.min(inland, channel, river) }
  }

  private blendProvinces(x: number, z: number, mapX: number, mapZ: number, hills: number) {
    const { provinces, seatDistances } = this
    let nearest = 0
    for (let i = 0; i < provinces.length; i++) {
      let least = Infinity
      for (const seat of provinces[i]!.seats) least = Math.min(least, (mapX - seat[0]) ** 2 + (mapZ - seat[1]) ** 2)
      seatDistances[i] = Math.sqrt(least)
      if (seatDistances[i]! < seatDistances[nearest]!) nearest = i
    }
    let total = 0
    let relief = 0
    let wetness = 0
    for (let i = 0; i < provinces.length; i++) {
      const closeness = 1 - (seatDistances[i]! - seatDistances[nearest]!) / PROVINCE_BLEND
      if (closeness <= 0) continue
      const weight = closeness * closeness
      total += weight
      relief += weight * provinces[i]!.relief(x, z, hills)
      if (provinces[i]!.hasRivers) wetness += weight
    }
    return { province: provinces[nearest]!, relief: relief / total, wetness: wetness / total }
  }

  private straitDistance(x: number, z: number): number {
    const along = Math.max(0, x * this.strait.x + z * this.strait.z)
    return length(x - along * this.strait.x, z - along * this.strait.z) - STRAIT.halfWidth * (1 + along / REACH)
  }
}

/** The height of a bed or its bank above sea level, at a distance from the water's edge. */
function bank(shore: number, depth: number): number {
  return shore < 0 ? Math.max(-depth, shore * 0.65) : Math.min(BANK_HEIGHT, shore * 0.3)
}

const channelBiome = (x: number): SurfaceBiome => (x > -40 ? 'warm_ocean' : 'lukewarm_ocean')

function seaBiome(z: number, inland: number): SurfaceBiome {
  if (inland < -50) return 'deep_ocean'
  if (z < -780) return 'frozen_ocean'
  if (z < -400) return 'cold_ocean'
  if (z < 250) return 'ocean'
  return z < 600 ? 'lukewarm_ocean' : 'warm_ocean'
}
