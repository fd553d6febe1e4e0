import { biomeId } from '../../minecraft/registry'
import { type Palette, palette } from './palette'
import { type Odds, type Plant, inDrifts, kelp, lilyPad, small, submerged, tall } from './plants'

/** What a surface biome is made of, and what grows there. */
export interface Look {
  readonly top: Palette
  /** The few blocks under the top. */
  readonly soil: Palette
  /** The top, under water. */
  readonly bed: Palette
  /** The strata that slopes too steep for soil lay bare, from the bottom up and repeating. */
  readonly rock: Palette
  /** Whether snow lies on the land and ice on the water. */
  readonly frozen?: true
  /** By the column. None of them is in a walker's way. */
  readonly plants: Odds<Plant>
  readonly waterPlants: Odds<Plant>
}

export type SurfaceBiome = keyof typeof LOOKS

export const lookOf = (biome: number): Look => looksById[biome]!

const strata = (...layers: [name: string, thickness: number][]): Palette =>
  layers.flatMap(([name, thickness]) => palette(...Array<string>(thickness).fill(name)))

const GREY_ROCK = strata(['stone', 5], ['andesite', 2], ['stone', 4], ['tuff', 1], ['stone', 3], ['andesite', 1])
const PAINTED_ROCK = strata(
  ['terracotta', 3],
  ['orange_terracotta', 2],
  ['yellow_terracotta', 1],
  ['terracotta', 2],
  ['red_terracotta', 2],
  ['white_terracotta', 1],
  ['light_gray_terracotta', 1],
  ['orange_terracotta', 3],
  ['brown_terracotta', 2],
)

const grass = small('short_grass')
const tallGrass = tall('tall_grass')
const fern = small('fern')
const deadBush = small('dead_bush')
const mushrooms = small('red_mushroom', 'brown_mushroom')
const seagrass = submerged('seagrass')
const wildflowers = inDrifts(small('cornflower', 'poppy', 'dandelion', 'oxeye_daisy', 'azure_bluet'))
const gardenFlowers = small(
  'allium',
  'pink_tulip',
  'white_tulip',
  'red_tulip',
  'orange_tulip',
  'cornflower',
  'lily_of_the_valley',
)
const coralSprigs = submerged('tube_coral', 'fire_coral_fan', 'horn_coral', 'brain_coral_fan', 'sea_pickle[pickles=3]')

const grassland: Look = {
  top: palette('grass_block'),
  soil: palette('dirt'),
  bed: palette('clay', 'sand', 'sand', 'gravel'),
  rock: GREY_ROCK,
  plants: [
    [grass, 0.2],
    [tallGrass, 0.015],
    [wildflowers, 0.09],
  ],
  waterPlants: [[seagrass, 0.2]],
}
const woodland: Look = {
  ...grassland,
  plants: [
    [grass, 0.12],
    [fern, 0.02],
    [wildflowers, 0.03],
    [tall('rose_bush'), 0.004],
  ],
}
const savanna: Look = {
  ...grassland,
  top: palette('coarse_dirt', ...Array<string>(7).fill('grass_block')),
  rock: strata(['granite', 3], ['terracotta', 1], ['stone', 2], ['granite', 2], ['packed_mud', 2]),
  plants: [
    [grass, 0.26],
    [inDrifts(tallGrass), 0.12],
  ],
}
const rainforest: Look = {
  ...grassland,
  top: palette('podzol', 'grass_block', 'grass_block', 'grass_block', 'grass_block', 'moss_block'),
  rock: strata(['stone', 3], ['mossy_cobblestone', 2], ['andesite', 2], ['moss_block', 1]),
  plants: [
    [grass, 0.2],
    [fern, 0.14],
    [tall('large_fern'), 0.03],
  ],
}
const wetland: Look = {
  ...grassland,
  bed: palette('clay', 'mud', 'mud'),
  plants: [
    [grass, 0.14],
    [inDrifts(small('blue_orchid')), 0.04],
    [mushrooms, 0.01],
  ],
  waterPlants: [
    [lilyPad, 0.07],
    [seagrass, 0.15],
  ],
}
const sands: Look = {
  ...grassland,
  top: palette('sand'),
  soil: palette('sand'),
  rock: palette('sandstone'),
  plants: [],
}
const mesa: Look = {
  ...sands,
  top: palette('terracotta', 'red_sand', 'red_sand'),
  soil: palette('orange_terracotta'),
  rock: PAINTED_ROCK,
  plants: [[deadBush, 0.015]],
}
const pinewood: Look = {
  ...grassland,
  top: palette('podzol', 'grass_block', 'grass_block', 'grass_block'),
  plants: [
    [fern, 0.12],
    [grass, 0.06],
    [tall('large_fern'), 0.02],
    [mushrooms, 0.005],
  ],
}
const tundra: Look = { ...grassland, top: palette('grass_block[snowy=true]'), frozen: true, plants: [] }
const snowfield: Look = { ...tundra, top: palette('snow_block'), soil: palette('snow_block') }
const sea: Look = {
  ...sands,
  bed: palette('gravel', 'gravel', 'sand'),
  waterPlants: [
    [kelp, 0.09],
    [seagrass, 0.18],
  ],
}

const LOOKS = {
  plains: grassland,
  sunflower_plains: { ...grassland, plants: [...grassland.plants, [inDrifts(tall('sunflower')), 0.16]] },
  meadow: {
    ...grassland,
    plants: [
      [grass, 0.25],
      [tallGrass, 0.03],
      [wildflowers, 0.25],
      [small('allium'), 0.015],
    ],
  },
  forest: woodland,
  flower_forest: {
    ...grassland,
    plants: [
      [gardenFlowers, 0.2],
      [grass, 0.08],
      [tall('lilac'), 0.01],
      [tall('peony'), 0.01],
    ],
  },
  birch_forest: woodland,
  old_growth_birch_forest: woodland,
  dark_forest: {
    ...woodland,
    plants: [
      [grass, 0.08],
      [mushrooms, 0.02],
    ],
  },
  cherry_grove: {
    ...grassland,
    plants: [
      [small('pink_petals[flower_amount=4]', 'pink_petals[flower_amount=2]'), 0.25],
      [grass, 0.12],
    ],
  },
  savanna,
  savanna_plateau: savanna,
  jungle: rainforest,
  sparse_jungle: rainforest,
  bamboo_jungle: { ...rainforest, top: palette('podzol', 'grass_block') },
  swamp: wetland,
  mangrove_swamp: {
    ...wetland,
    top: palette('mud', 'mud', 'grass_block', 'moss_block'),
    soil: palette('mud'),
    plants: [[small('moss_carpet'), 0.04]],
  },
  desert: { ...sands, plants: [[deadBush, 0.008]] },
  badlands: mesa,
  wooded_badlands: { ...mesa, top: palette('coarse_dirt', 'grass_block') },
  taiga: pinewood,
  old_growth_spruce_taiga: { ...pinewood, top: palette('coarse_dirt', 'podzol', 'podzol', 'grass_block') },
  windswept_forest: { ...pinewood, top: palette('coarse_dirt', 'grass_block', 'grass_block', 'grass_block') },
  snowy_taiga: tundra,
  snowy_plains: tundra,
  grove: snowfield,
  snowy_slopes: snowfield,
  ice_spikes: snowfield,
  jagged_peaks: snowfield,
  frozen_peaks: { ...snowfield, rock: strata(['packed_ice', 6], ['blue_ice', 1]) },
  river: {
    ...sands,
    top: palette('gravel', 'sand', 'grass_block'),
    waterPlants: [
      [seagrass, 0.25],
      [lilyPad, 0.008],
    ],
  },
  beach: sands,
  snowy_beach: { ...sands, frozen: true },
  stony_shore: {
    ...grassland,
    top: palette('gravel', 'stone', 'stone', 'andesite'),
    soil: palette('stone'),
    plants: [],
  },
  warm_ocean: {
    ...sea,
    bed: palette('sand'),
    waterPlants: [
      [seagrass, 0.14],
      [coralSprigs, 0.08],
    ],
  },
  lukewarm_ocean: { ...sea, bed: palette('sand') },
  ocean: sea,
  cold_ocean: sea,
  frozen_ocean: { ...sea, frozen: true, waterPlants: [] },
  deep_ocean: { ...sea, waterPlants: [] },
} satisfies Record<string, Look>

const looksById: Look[] = []
for (const [name, look] of Object.entries(LOOKS)) looksById[biomeId(name)] = look
