import { remembered } from '../../core/collections'
import { blockName, blockState, type BlockState, propertiesOf } from '../../minecraft/block-states'
import { isLeaves, isSolid, isWater } from '../../minecraft/block-traits'

const GROWTH =
  /_(log|wood|leaves|stem|wall)$|^(mangrove_roots|bamboo|cactus|cocoa|pointed_dripstone|amethyst_cluster|bee_nest|pumpkin|melon|snow|(soul_)?lantern|chain|sea_pickle|sculk_s\w+)$|mushroom_block|azalea$|dripleaf/

/** What Minecraft itself puts in open country and in caves. */
const WILD = new RegExp(
  [
    /^(cave_)?air$|^(water|lava|bubble_column|bedrock|obsidian|magma_block|clay|mud|gravel|(red_)?sand(stone)?)$/,
    /^(stone|deepslate|granite|diorite|andesite|tuff|calcite|smooth_basalt|basalt|blackstone|netherrack|mossy_cobblestone)$/,
    /^((coarse_|rooted_)?dirt|grass_block|podzol|mycelium|(powder_)?snow|snow_block|(packed_|blue_)?ice)$/,
    /^((white|orange|yellow|brown|red|light_gray)_)?terracotta$|_ore$|^raw_|^infested_(stone|deepslate)$/,
    /^(?!stripped)\w+_log$|_leaves$|_roots$|mushroom|vine|azalea$|dripleaf|dripstone|amethyst|^sculk|coral|^moss_/,
    /grass$|fern$|_bush$|kelp|lily|^(?!potted)\w+_tulip$|_propagule$|^(bamboo|cactus|cocoa|sugar_cane|pumpkin|melon)$/,
    /^(dandelion|poppy|blue_orchid|allium|azure_bluet|oxeye_daisy|cornflower|sunflower|lilac|peony|pink_petals)$/,
    /^(bee_nest|sea_pickle|glow_lichen|spore_blossom)$/,
  ]
    .map(({ source }) => source)
    .join('|'),
)

/** Takes the place of a trunk that was sunk into the ground. */
export const STUMP = blockState('rooted_dirt')

/** Rock or soil, as against what grows or stands on it. */
export const isGround = remembered((state: BlockState) => isSolid(state) && !GROWTH.test(blockName(state)))

export const isTrunk = remembered((state: BlockState) => /_(log|wood)$|^mushroom_stem$/.test(blockName(state)))

/** What would hang in the air without its trunk. */
export const isCrown = remembered(
  (state: BlockState) =>
    isLeaves(state) || /^(vine|cocoa|bee_nest|mangrove_propagule)$|mushroom_block$/.test(blockName(state)),
)

/** Water, or the ice on it. */
export const isSea = remembered(
  (state: BlockState) => (isWater(state) && !isSolid(state)) || blockName(state) === 'ice',
)

/** A log on its side is a beam, and leaves that never decay are a hedge. */
export const isWild = remembered((state: BlockState) => {
  const { persistent, axis = 'y' } = propertiesOf(state)
  return WILD.test(blockName(state)) && !blockName(state).startsWith('potted_') && persistent !== 'true' && axis === 'y'
})
