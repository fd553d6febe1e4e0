import { palette } from '../../palette'
import * as features from '../features'
import { tall } from '../plants'
import * as trees from '../trees'
import { type Look, fern, grass, grassland, mushrooms, strata } from './look'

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

export const HIGHLANDS = {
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
} satisfies Record<string, Look>
