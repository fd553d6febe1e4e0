import { registry } from '../../minecraft/registry'

/** The same block as in 1.21.1, under the name that an earlier or a later version gives it. */
export const RENAMED_BLOCKS = new Map([
  ['grass', 'short_grass'],
  ['iron_chain', 'chain'],
])

export const RENAMED_ITEMS = new Map([
  ...RENAMED_BLOCKS,
  ['scute', 'turtle_scute'],
  ...['archer', 'arms_up', 'prize', 'skull'].map((art) => [`pottery_shard_${art}`, `${art}_pottery_sherd`] as const),
])

const BLOCK_OF_LAST_RESORT = 'stone'
const BIOME_OF_LAST_RESORT = 'plains'

/** Tried in order: first the blocks of later versions, and then the shapes that any version or mod may add to. */
const BLOCKS: [RegExp, string][] = [
  [/pale_oak/, 'dark_oak'],
  [/^pale_moss/, 'moss'],
  [/^pale_hanging_moss$/, 'hanging_roots'],
  [/^(potted_)?.*_eyeblossom$/, '$1azure_bluet'],
  [/golden_dandelion$/, 'dandelion'],
  [/^creaking_heart$/, 'dark_oak_log'],
  [/^(firefly_)?bush$/, 'fern'],
  [/^.*_dry_grass$/, 'dead_bush'],
  [/^wildflowers$/, 'pink_petals'],
  [/^(leaf_litter|cactus_flower|resin_clump|dried_ghast|.*golem_statue)$/, 'air'],
  [/^resin_block$/, 'orange_terracotta'],
  [/^(chiseled_)?resin_brick/, 'brick'],
  [/^sulfur_spike$/, 'pointed_dripstone'],
  [/^(\w+_)?sulfur(_bricks)?$/, 'yellow_terracotta'],
  [/^(\w+_)?cinnabar(_bricks)?$/, 'red_terracotta'],
  [/((red|orange|yellow)_)?poplar/, 'birch'],
  [/^red_shrub$/, 'dead_bush'],
  [/^shelf_mushroom$/, 'air'],
  [/^.*copper_(bars)$/, 'iron_$1'],
  [/^.*_shelf$/, 'bookshelf'],
  [/^.*?_(wall_torch|torch|chain|lantern|chest|lightning_rod)$/, '$1'],
  [/^.*?_(wall_hanging_sign|hanging_sign|wall_sign|sign|log|wood|leaves|planks|sapling)$/, 'oak_$1'],
  [/^.*_(fence|fence_gate|door|trapdoor)$/, 'oak_$1'],
  [/^.*_(stairs|slab|button|pressure_plate)$/, 'stone_$1'],
  [/^.*_wall$/, 'cobblestone_wall'],
  [/^.*_(carpet|bed)$/, 'white_$1'],
  [/^.*(glass|glass_pane)$/, '$1'],
  [/^potted_.*$/, 'flower_pot'],
  [/^.*(grass|bush|flower|fern|vines?|plant|roots|crop)$/, 'air'],
]

const BIOMES = new Map([
  ['pale_garden', 'dark_forest'],
  ['sulfur_caves', 'dripstone_caves'],
])

/** The likest block of 1.21.1 to one that it lacks. The name has no namespace. */
export function standInBlock(name: string): string {
  const guesses = BLOCKS.filter(([pattern]) => pattern.test(name)).map(([pattern, like]) => name.replace(pattern, like))
  return [name, ...guesses].find((guess) => Object.hasOwn(registry.blocksByName, guess)) ?? BLOCK_OF_LAST_RESORT
}

/** A data pack's `volcanic_desert` is taken for a desert, so that it lands in a fitting zone. */
export function standInBiome(name: string): string {
  const endings = name.split(/[_/]/).map((_, i, words) => words.slice(i).join('_'))
  const ending = endings.find((guess) => Object.hasOwn(registry.biomesByName, guess))
  return BIOMES.get(name) ?? ending ?? BIOME_OF_LAST_RESORT
}
