import { palette } from '../../palette'
import * as features from '../features'
import { inDrifts, small } from '../plants'
import * as trees from '../trees'
import { type Look, grass, grassland, sands, strata, tallGrass } from './look'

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

const deadBush = small('dead_bush')

const savanna: Look = {
  ...grassland,
  top: palette('coarse_dirt', ...Array<string>(7).fill('grass_block')),
  rock: strata(['granite', 3], ['terracotta', 1], ['stone', 2], ['granite', 2], ['packed_mud', 2]),
  plants: [
    [grass, 0.26],
    [inDrifts(tallGrass), 0.12],
  ],
}

const mesa: Look = {
  ...sands,
  top: palette('terracotta', 'red_sand', 'red_sand'),
  soil: palette('orange_terracotta'),
  rock: PAINTED_ROCK,
  plants: [[deadBush, 0.015]],
}

export const DRYLANDS = {
  savanna: {
    ...savanna,
    features: [
      [trees.acacia, 0.02],
      [trees.bush, 0.008],
      [features.boulder, 0.002],
    ],
  },
  savanna_plateau: { ...savanna, features: [[trees.acacia, 0.035]] },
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
} satisfies Record<string, Look>
