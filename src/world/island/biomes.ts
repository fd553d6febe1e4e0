import { biomeId } from '../../minecraft/registry'
import * as features from './features'
import { type Palette, palette } from './palette'
import { type Odds, type Plant, inDrifts, kelp, lilyPad, small, submerged, tall } from './plants'
import type { Feature } from './shapes'
import * as trees from './trees'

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
  /** By the 4x4 cell. */
  readonly features: Odds<Feature>
  readonly waterFeatures: Odds<Feature>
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
  features: [],
  waterFeatures: [],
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
  rock: strata(['stone', 2], ['mossy_cobblestone', 2], ['moss_block', 3], ['mossy_cobblestone', 1]),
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
  plains: {
    ...grassland,
    features: [
      [trees.greatOak, 0.004],
      [trees.oak, 0.006],
      [trees.bush, 0.012],
      [features.boulder, 0.003],
      [features.pumpkin, 0.002],
      [features.mossyRuin, 0.0003],
    ],
  },
  sunflower_plains: {
    ...grassland,
    plants: [...grassland.plants, [inDrifts(tall('sunflower')), 0.16]],
    features: [
      [trees.oak, 0.006],
      [trees.bush, 0.008],
    ],
  },
  meadow: {
    ...grassland,
    plants: [
      [grass, 0.25],
      [tallGrass, 0.03],
      [wildflowers, 0.25],
      [small('allium'), 0.015],
    ],
    features: [
      [trees.tallBirch, 0.004],
      [features.boulder, 0.005],
      [features.mossyRuin, 0.0005],
    ],
  },
  forest: {
    ...woodland,
    features: [
      [trees.oak, 0.17],
      [trees.birch, 0.04],
      [trees.greatOak, 0.03],
      [trees.bush, 0.03],
      [features.fallenLog, 0.008],
    ],
  },
  flower_forest: {
    ...grassland,
    plants: [
      [gardenFlowers, 0.2],
      [grass, 0.08],
      [tall('lilac'), 0.01],
      [tall('peony'), 0.01],
    ],
    features: [
      [trees.azalea, 0.035],
      [trees.birch, 0.03],
      [trees.greatOak, 0.01],
      [trees.cherry, 0.004],
    ],
  },
  birch_forest: {
    ...woodland,
    features: [
      [trees.birch, 0.24],
      [trees.bush, 0.02],
    ],
  },
  old_growth_birch_forest: {
    ...woodland,
    features: [
      [trees.tallBirch, 0.22],
      [trees.birch, 0.04],
      [features.mossyBoulder, 0.008],
    ],
  },
  dark_forest: {
    ...woodland,
    plants: [
      [grass, 0.08],
      [mushrooms, 0.02],
    ],
    features: [
      [trees.darkOak, 0.17],
      [features.hugeMushroom, 0.025],
      [trees.oak, 0.03],
      [features.fallenLog, 0.01],
      [features.mossyRuin, 0.001],
    ],
  },
  cherry_grove: {
    ...grassland,
    plants: [
      [small('pink_petals[flower_amount=4]', 'pink_petals[flower_amount=2]'), 0.25],
      [grass, 0.12],
    ],
    features: [[trees.cherry, 0.055]],
  },
  savanna: {
    ...savanna,
    features: [
      [trees.acacia, 0.02],
      [trees.bush, 0.008],
      [features.boulder, 0.002],
    ],
  },
  savanna_plateau: { ...savanna, features: [[trees.acacia, 0.035]] },
  jungle: {
    ...rainforest,
    features: [
      [trees.giantJungleTree, 0.06],
      [trees.jungleTree, 0.15],
      [trees.bush, 0.2],
      [features.melon, 0.01],
      [features.bamboo, 0.04],
      [features.mossyRuin, 0.001],
    ],
  },
  sparse_jungle: {
    ...rainforest,
    features: [
      [trees.giantJungleTree, 0.008],
      [trees.jungleTree, 0.04],
      [trees.palm, 0.02],
      [trees.bush, 0.1],
      [features.melon, 0.015],
    ],
  },
  bamboo_jungle: {
    ...rainforest,
    top: palette('podzol', 'grass_block'),
    features: [
      [trees.giantJungleTree, 0.012],
      [trees.bush, 0.05],
      [features.bamboo, 0.93],
    ],
  },
  swamp: {
    ...wetland,
    waterFeatures: [[trees.willow, 0.03]],
    features: [
      [trees.willow, 0.06],
      [features.hugeMushroom, 0.004],
      [features.fallenLog, 0.01],
    ],
  },
  mangrove_swamp: {
    ...wetland,
    top: palette('mud', 'mud', 'grass_block', 'moss_block'),
    soil: palette('mud'),
    plants: [
      [small('moss_carpet'), 0.04],
      [fern, 0.04],
    ],
    waterFeatures: [[trees.mangrove, 0.12]],
    features: [[trees.mangrove, 0.1]],
  },
  desert: {
    ...sands,
    plants: [[deadBush, 0.008]],
    features: [
      [features.cactus, 0.05],
      [features.sandstoneCrag, 0.004],
      [features.desertRuin, 0.0006],
    ],
  },
  badlands: {
    ...mesa,
    features: [
      [features.cactus, 0.02],
      [features.hoodoo, 0.008],
    ],
  },
  wooded_badlands: { ...mesa, top: palette('coarse_dirt', 'grass_block'), features: [[trees.oak, 0.06]] },
  taiga: {
    ...pinewood,
    features: [
      [trees.spruce, 0.24],
      [features.berryBush, 0.02],
      [features.mossyBoulder, 0.005],
    ],
  },
  old_growth_spruce_taiga: {
    ...pinewood,
    top: palette('coarse_dirt', 'podzol', 'podzol', 'grass_block'),
    features: [
      [trees.giantSpruce, 0.07],
      [trees.spruce, 0.08],
      [features.mossyBoulder, 0.025],
    ],
  },
  windswept_forest: {
    ...pinewood,
    top: palette('coarse_dirt', 'grass_block', 'grass_block', 'grass_block'),
    features: [
      [trees.spruce, 0.06],
      [trees.oak, 0.02],
      [features.boulder, 0.025],
    ],
  },
  snowy_taiga: { ...tundra, features: [[trees.snowySpruce, 0.17]] },
  snowy_plains: {
    ...tundra,
    features: [
      [trees.snowySpruce, 0.008],
      [features.boulder, 0.004],
    ],
  },
  grove: { ...snowfield, features: [[trees.snowySpruce, 0.14]] },
  snowy_slopes: { ...snowfield, features: [[trees.snowySpruce, 0.006]] },
  ice_spikes: {
    ...snowfield,
    features: [
      [features.iceSpike, 0.05],
      [features.greatIceSpike, 0.014],
    ],
  },
  jagged_peaks: snowfield,
  frozen_peaks: { ...snowfield, rock: strata(['packed_ice', 6], ['blue_ice', 1]) },
  river: {
    ...sands,
    top: palette('sand', 'grass_block'),
    waterPlants: [
      [seagrass, 0.25],
      [lilyPad, 0.008],
    ],
  },
  beach: { ...sands, features: [[trees.palm, 0.015]] },
  snowy_beach: { ...sands, frozen: true },
  stony_shore: {
    ...grassland,
    top: palette('gravel', 'stone', 'stone', 'andesite'),
    soil: palette('stone'),
    plants: [],
    features: [[features.boulder, 0.03]],
  },
  warm_ocean: {
    ...sea,
    bed: palette('sand'),
    waterPlants: [
      [seagrass, 0.14],
      [coralSprigs, 0.08],
    ],
    waterFeatures: [[features.coral, 0.25]],
  },
  lukewarm_ocean: { ...sea, bed: palette('sand') },
  ocean: { ...sea, waterFeatures: [[features.seaStack, 0.003]] },
  cold_ocean: { ...sea, waterFeatures: [[features.seaStack, 0.004]] },
  frozen_ocean: { ...sea, frozen: true, waterPlants: [], waterFeatures: [[features.greatIceSpike, 0.003]] },
  deep_ocean: { ...sea, waterPlants: [] },
} satisfies Record<string, Look>

const looksById: Look[] = []
for (const [name, look] of Object.entries(LOOKS)) looksById[biomeId(name)] = look
