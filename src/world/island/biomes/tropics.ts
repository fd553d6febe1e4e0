import { palette } from '../../palette'
import * as features from '../features'
import { inDrifts, lilyPad, small, tall } from '../plants'
import * as trees from '../trees'
import { type Look, fern, grass, grassland, mushrooms, seagrass, strata } from './look'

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

export const TROPICS = {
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
} satisfies Record<string, Look>
