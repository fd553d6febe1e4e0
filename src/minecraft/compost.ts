import { FLOWERS } from './block-items'

/** Vanilla's odds that an item adds a layer to a composter. The first match counts. */
const ODDS: [number, RegExp][] = [
  [1, /^(cake|pumpkin_pie)$/],
  [0.85, /^(baked_potato|bread|cookie|hay_block|flowering_azalea|torchflower|pitcher_plant)$|_(mushroom|wart)_block$/],
  [
    0.5,
    /^(cactus|dried_kelp_block|flowering_azalea_leaves|glow_lichen|melon_slice|nether_sprouts|sugar_cane|tall_grass|vine)$|_vines$/,
  ],
  [
    0.3,
    /_(leaves|sapling|seeds|berries)$|^((dried_)?kelp|short_grass|seagrass|moss_carpet|pink_petals|small_dripleaf|pitcher_pod|hanging_roots|mangrove_(roots|propagule))$/,
  ],
  [
    0.65,
    /^(apple|azalea|beetroot|big_dripleaf|carrot|cocoa_beans|(large_)?fern|lily_pad|melon|moss_block|(red|brown)_mushroom|mushroom_stem|nether_wart|potato|(carved_)?pumpkin|sea_pickle|shroomlight|spore_blossom|wheat|wither_rose|(crimson|warped)_(fungus|roots))$/,
  ],
  [0.65, FLOWERS],
]

/** Undefined for what does not rot. */
export const compostOddsOf = (item: string): number | undefined => ODDS.find(([, items]) => items.test(item))?.[0]
