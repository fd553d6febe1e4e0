import * as features from '../features'
import { inDrifts, small, tall } from '../plants'
import * as trees from '../trees'
import { type Look, fern, grass, grassland, mushrooms, tallGrass, wildflowers } from './look'

const gardenFlowers = small(
  'allium',
  'pink_tulip',
  'white_tulip',
  'red_tulip',
  'orange_tulip',
  'cornflower',
  'lily_of_the_valley',
)

const woodland: Look = {
  ...grassland,
  plants: [
    [grass, 0.12],
    [fern, 0.02],
    [wildflowers, 0.03],
    [tall('rose_bush'), 0.004],
  ],
}

export const LOWLANDS = {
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
} satisfies Record<string, Look>
