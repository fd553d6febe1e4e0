import { type BlockState, blockState } from '../../minecraft/block-states'
import { biomeId } from '../../minecraft/registry'
import { type Palette, WATER, palette } from '../palette'
import { type Growth, glowBerries, inFloor, inRoof, soulLamp, stalactite, stalagmite, stump } from './cave-growths'
import type { Odds } from './odds'

/** One storey of the caves, which has one biome throughout. */
export interface CaveLayer {
  readonly biome: number
  readonly floor: Palette
  readonly walls: Palette
  readonly pools: BlockState
  /** How far the floor sinks off the paths, on average. The more, the wider the pools. */
  readonly flooding: number
  /** By the column. These are in no walker's way, and include lights so that every tunnel has some. */
  readonly anywhere: Odds<Growth>
  /** These keep off the tunnels and the middle of each room. */
  readonly offPath: Odds<Growth>
  readonly overhead: Odds<Growth>
}

/** A whole number of biome cells. */
export const LAYER_HEIGHT = 28

const LAVA = blockState('lava')

/** From the bottom of the world upwards. */
export const CAVE_LAYERS: readonly CaveLayer[] = [
  {
    biome: biomeId('deep_dark'),
    floor: palette('deepslate_tiles', 'cobbled_deepslate', 'sculk', 'sculk', 'sculk'),
    walls: palette('sculk', 'deepslate', 'deepslate', 'sculk'),
    pools: WATER,
    flooding: -1,
    anywhere: [
      [inFloor('sculk_catalyst[bloom=true]'), 0.012],
      [inFloor('sea_lantern'), 0.004],
      [inFloor('deepslate', 'sculk_vein[down=true]'), 0.03],
    ],
    offPath: [
      [inFloor('sculk', 'sculk_sensor'), 0.015],
      [inFloor('sculk', 'sculk_shrieker'), 0.005],
      [inFloor('soul_soil', 'soul_fire'), 0.006],
      [inFloor('deepslate_tiles', 'chiseled_deepslate', 'deepslate_tile_wall', 'soul_lantern'), 0.008],
      [stump('deepslate_bricks', 14), 0.012],
      [stump('bone_block', 4), 0.004],
    ],
    overhead: [[soulLamp, 0.008]],
  },
  {
    biome: biomeId('basalt_deltas'),
    floor: palette('netherrack', 'blackstone', 'basalt', 'smooth_basalt', 'blackstone'),
    walls: palette('blackstone', 'basalt', 'basalt', 'blackstone', 'deepslate'),
    pools: LAVA,
    flooding: 2.5,
    anywhere: [
      [inFloor('shroomlight'), 0.008],
      [inFloor('gilded_blackstone'), 0.006],
      [inFloor('crimson_nylium', 'crimson_roots'), 0.008],
    ],
    offPath: [
      [stump('basalt', 6), 0.2],
      [inFloor('magma_block'), 0.14],
      [inFloor('netherrack', 'fire'), 0.006],
    ],
    overhead: [
      [inRoof('glowstone'), 0.015],
      [inRoof('magma_block'), 0.04],
    ],
  },
  {
    biome: biomeId('dripstone_caves'),
    floor: palette('tuff', 'dripstone_block', 'dripstone_block', 'dripstone_block', 'packed_mud'),
    walls: palette('calcite', 'stone', 'dripstone_block', 'dripstone_block', 'granite'),
    pools: WATER,
    flooding: 0,
    anywhere: [
      [inFloor('ochre_froglight'), 0.008],
      [inFloor('dripstone_block', 'glow_lichen[down=true]'), 0.02],
    ],
    offPath: [
      [stalagmite, 0.13],
      [inFloor('amethyst_block', 'amethyst_cluster'), 0.015],
    ],
    overhead: [
      [stalactite, 0.12],
      [inRoof('ochre_froglight'), 0.006],
    ],
  },
  {
    biome: biomeId('lush_caves'),
    floor: palette('clay', 'moss_block', 'moss_block', 'moss_block', 'moss_block', 'rooted_dirt'),
    walls: palette('clay', 'stone', 'moss_block', 'moss_block', 'mossy_cobblestone'),
    pools: WATER,
    flooding: 1.5,
    anywhere: [
      [inFloor('verdant_froglight'), 0.004],
      [inFloor('moss_block', 'short_grass'), 0.16],
      [inFloor('moss_block', 'moss_carpet'), 0.07],
      [inFloor('moss_block', 'blue_orchid'), 0.012],
    ],
    offPath: [
      [inFloor('moss_block', 'flowering_azalea'), 0.04],
      [inFloor('moss_block', 'azalea'), 0.03],
      [inFloor('clay', 'big_dripleaf_stem', 'big_dripleaf'), 0.025],
      [inFloor('moss_block', 'tall_grass[half=lower]', 'tall_grass[half=upper]'), 0.08],
    ],
    overhead: [
      [glowBerries, 0.05],
      [inRoof('moss_block', 'spore_blossom'), 0.008],
      [inRoof('rooted_dirt', 'hanging_roots'), 0.02],
    ],
  },
]
