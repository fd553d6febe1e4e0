import { palette } from '../../palette'
import * as features from '../features'
import { kelp, lilyPad, submerged } from '../plants'
import * as trees from '../trees'
import { type Look, grassland, sands, seagrass } from './look'

const coralSprigs = submerged('tube_coral', 'fire_coral_fan', 'horn_coral', 'brain_coral_fan', 'sea_pickle[pickles=3]')

const sea: Look = {
  ...sands,
  bed: palette('gravel', 'gravel', 'sand'),
  waterPlants: [
    [kelp, 0.09],
    [seagrass, 0.18],
  ],
}

export const WATERS = {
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
