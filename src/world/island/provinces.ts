import { clamp } from '../../core/geometry'
import type { Random } from '../../core/random'
import type { SurfaceBiome } from './biomes'
import { ease, noiseField } from './noise'

/** A part of the mainland with one kind of country. It holds the land that is nearest to one of its seats. */
export interface Province {
  readonly seats: readonly (readonly [x: number, z: number])[]
  /** Rivers dwindle to their springs as they near a province that has none. */
  readonly hasRivers: boolean
  /** How far the land rises above its shores. `hills` is a field that all provinces share. */
  relief(x: number, z: number, hills: number): number
  /** `variety` runs from -1 to 1 in patches about a hundred blocks across. */
  biome(variety: number, height: number): SurfaceBiome
}

export function provincesOf(random: Random): Province[] {
  const plateaus = noiseField(random, 'plateaus', 210, 3)
  const knolls = noiseField(random, 'knolls', 85, 2)
  const pools = noiseField(random, 'pools', 42, 2)
  const dunes = noiseField(random, 'dunes', 60)
  const ridges = noiseField(random, 'ridges', 260)
  const spurs = noiseField(random, 'spurs', 95)
  const crags = noiseField(random, 'crags', 30, 2)

  const southwold: Province = {
    seats: [
      [0, 250],
      [-150, 230],
      [150, 240],
      [-70, 440],
    ],
    hasRivers: true,
    relief: (_x, _z, hills) => 8 + 9 * hills,
    biome: (variety) => band(variety, ['forest', 'forest', 'plains', 'sunflower_plains', 'flower_forest']),
  }
  const westmarch: Province = {
    seats: [
      [-270, 20],
      [-290, -150],
    ],
    hasRivers: true,
    relief: (_x, _z, hills) => 12 + 12 * hills,
    biome: (variety) => band(variety, ['dark_forest', 'forest', 'birch_forest', 'birch_forest', 'plains']),
  }
  const westernBluffs: Province = {
    seats: [
      [-600, 90],
      [-590, -220],
      [-820, -40],
    ],
    hasRivers: true,
    relief: (x, z, hills) => 15 + 12 * hills + 17 * ease(plateaus(x, z), 0.1, 0.2),
    biome: (variety) => band(variety, ['dark_forest', 'dark_forest', 'old_growth_birch_forest', 'meadow']),
  }
  const eastvale: Province = {
    seats: [
      [280, 30],
      [300, -130],
      [520, 60],
    ],
    hasRivers: true,
    relief: (_x, _z, hills) => 20 + 24 * hills,
    biome: (variety, height) =>
      height > 80 ? band(variety, ['cherry_grove', 'meadow']) : band(variety, ['flower_forest', 'plains', 'meadow']),
  }
  const savanna: Province = {
    seats: [
      [650, -270],
      [800, 20],
    ],
    hasRivers: true,
    relief: (x, z, hills) => 8 + 6 * hills + 24 * ease(plateaus(x, z), 0.2, 0.3),
    biome: (_variety, height) => (height > 88 ? 'savanna_plateau' : 'savanna'),
  }
  const jungle: Province = {
    seats: [
      [230, 540],
      [60, 780],
      [560, 520],
      [380, 740],
    ],
    hasRivers: true,
    relief: (x, z, hills) => 9 + 9 * hills + 30 * ease(knolls(x, z), 0.42, 0.66),
    biome: (variety) => band(variety, ['bamboo_jungle', 'jungle', 'jungle', 'jungle', 'sparse_jungle']),
  }
  const mire: Province = {
    seats: [
      [-470, 470],
      [-330, 700],
      [-660, 480],
    ],
    hasRivers: true,
    relief: (x, z) => -1 + 3.2 * pools(x, z),
    biome: (variety) => band(variety, ['mangrove_swamp', 'mangrove_swamp', 'swamp']),
  }
  const desert: Province = {
    seats: [
      [0, -200],
      [-70, -330],
      [70, -300],
    ],
    hasRivers: false,
    relief: (x, z, hills) => 4 + 4 * hills + 6 * (1 - Math.abs(dunes(x * 0.5, z + x * 0.4))) ** 2,
    biome: () => 'desert',
  }
  const badlands: Province = {
    seats: [
      [270, -370],
      [420, -420],
    ],
    hasRivers: false,
    relief: (x, z) => 7 + terraced(56 * ease(plateaus(x, z) + 0.2 * knolls(x, z), -0.45, 0.75), 14),
    biome: (_variety, height) => (height > 110 ? 'wooded_badlands' : 'badlands'),
  }
  const taiga: Province = {
    seats: [
      [-330, -470],
      [-60, -540],
      [-580, -520],
    ],
    hasRivers: true,
    relief: (_x, _z, hills) => 20 + 20 * hills,
    biome: (variety, height) =>
      height > 108 ? 'grove' : band(variety, ['old_growth_spruce_taiga', 'taiga', 'taiga', 'windswept_forest']),
  }
  const tundra: Province = {
    seats: [
      [170, -580],
      [480, -660],
      [-300, -660],
    ],
    hasRivers: false,
    relief: (_x, _z, hills) => 22 + 14 * hills,
    biome: (variety, height) =>
      height > 108 ? 'grove' : band(variety, ['snowy_taiga', 'snowy_taiga', 'snowy_plains']),
  }
  const iceField: Province = {
    seats: [[-390, -780]],
    hasRivers: false,
    relief: (_x, _z, hills) => 14 + 6 * hills,
    biome: () => 'ice_spikes',
  }
  const peaks: Province = {
    seats: [
      [-110, -770],
      [60, -790],
      [240, -780],
    ],
    hasRivers: false,
    relief: (x, z) => {
      const ridge = (1 - Math.abs(ridges(x, z))) ** 2
      return 62 + 58 * ridge + (16 + 26 * ridge) * (1 - Math.abs(spurs(x, z))) ** 2 + 7 * crags(x, z)
    },
    biome: (variety, height) => (height < 128 ? 'snowy_slopes' : variety > 0.45 ? 'frozen_peaks' : 'jagged_peaks'),
  }
  return [
    southwold,
    westmarch,
    westernBluffs,
    eastvale,
    savanna,
    jungle,
    mire,
    desert,
    badlands,
    taiga,
    tundra,
    iceField,
    peaks,
  ]
}

/** Shares the range of `variety` out about evenly. It seldom strays beyond 0.6 either way. */
export function band(variety: number, biomes: readonly SurfaceBiome[]): SurfaceBiome {
  const index = Math.floor((variety / 1.2 + 0.5) * biomes.length)
  return biomes[clamp(index, 0, biomes.length - 1)]!
}

function terraced(height: number, step: number): number {
  const below = Math.floor(height / step) * step
  return below + step * ease(height - below, step * 0.75, step)
}
