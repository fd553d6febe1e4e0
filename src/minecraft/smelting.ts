import { registry } from './registry'

export const FURNACE_KINDS = ['furnace', 'smoker', 'blast_furnace'] as const

export type FurnaceKind = (typeof FURNACE_KINDS)[number]

/** A pattern that must match an item's whole name, and what follows from it. */
type Rule<Outcome> = readonly [pattern: string, outcome: Outcome]

const TICKS_PER_ITEM = 200
export const CAMPFIRE_TICKS = 600
/** Progress that is lost in each tick without a fire. */
export const COOLING = 2
/** The nether's woods do not burn. */
const WOOD = '(?:oak|spruce|birch|jungle|acacia|cherry|dark_oak|mangrove|bamboo)'
const LOG = `(?:stripped_)?${WOOD}_(?:log|wood)`
const GEAR = '(?:sword|pickaxe|axe|shovel|hoe|helmet|chestplate|leggings|boots|horse_armor)'

const FOODS = products([
  ['(beef|porkchop|chicken|mutton|rabbit|cod|salmon)', 'cooked_$1'],
  ['potato', 'baked_potato'],
  ['kelp', 'dried_kelp'],
])

const ORES = products([
  ['raw_(iron|gold|copper)', '$1_ingot'],
  ['(?:deepslate_|nether_)?(iron|gold|copper)_ore', '$1_ingot'],
  ['(?:deepslate_|nether_)?(coal|diamond|emerald|redstone|quartz)_ore', '$1'],
  ['(?:deepslate_)?lapis_ore', 'lapis_lazuli'],
  ['ancient_debris', 'netherite_scrap'],
  [`(?:iron|chainmail)_${GEAR}`, 'iron_nugget'],
  [`golden_${GEAR}`, 'gold_nugget'],
])

const MATERIALS = products([
  [LOG, 'charcoal'],
  ['(?:red_)?sand', 'glass'],
  ['cobblestone', 'stone'],
  ['cobbled_deepslate', 'deepslate'],
  ['(stone|sandstone|red_sandstone|basalt)', 'smooth_$1'],
  ['quartz_block', 'smooth_quartz'],
  ['((?:stone|nether|deepslate|polished_blackstone)_bricks|deepslate_tiles)', 'cracked_$1'],
  ['clay_ball', 'brick'],
  ['clay', 'terracotta'],
  ['(?!.*glazed)(.+)_terracotta', '$1_glazed_terracotta'],
  ['netherrack', 'nether_brick'],
  ['cactus', 'green_dye'],
  ['sea_pickle', 'lime_dye'],
  ['wet_sponge', 'sponge'],
  ['chorus_fruit', 'popped_chorus_fruit'],
])

const PRODUCTS = { furnace: new Map([...FOODS, ...ORES, ...MATERIALS]), smoker: FOODS, blast_furnace: ORES }

/** Ticks in a plain furnace. */
const FUELS = fuels([
  ['lava_bucket', 20000],
  ['coal_block', 16000],
  ['dried_kelp_block', 4001],
  ['blaze_rod', 2400],
  ['coal|charcoal', 1600],
  [`${WOOD}_(?:chest_)?(?:boat|raft)`, 1200],
  [`${WOOD}_hanging_sign`, 800],
  [`${LOG}|(?:stripped_)?bamboo_block|bamboo_mosaic(?:_stairs)?|mangrove_roots`, 300],
  [`${WOOD}_(?:planks|stairs|fence|fence_gate|trapdoor|pressure_plate)`, 300],
  ['(?:crafting|cartography|fletching|smithing)_table|(?:trapped_)?chest|barrel|(?:chiseled_)?bookshelf', 300],
  ['lectern|loom|composter|jukebox|note_block|daylight_detector|ladder|.+_banner|(?:cross)?bow|fishing_rod', 300],
  [`${WOOD}_(?:door|sign)|wooden_${GEAR}`, 200],
  [`${WOOD}_(?:mosaic_)?slab`, 150],
  [`${WOOD}_(?:button|sapling|propagule)|(?:flowering_)?azalea|dead_bush|stick|bowl|.+_wool`, 100],
  ['(?!moss).+_carpet', 67],
  ['bamboo|scaffolding', 50],
])

export const isFurnaceKind = (block: string): block is FurnaceKind => Object.hasOwn(PRODUCTS, block)

export const isCampfire = (block: string): boolean => block.endsWith('campfire')

/** What each becomes. */
export const CAMPFIRE_FOODS: ReadonlyMap<string, string> = FOODS

export const smeltedFrom = (item: string, kind: FurnaceKind): string | undefined => PRODUCTS[kind].get(item)

export const cookingTicks = (kind: FurnaceKind): number => TICKS_PER_ITEM / speedOf(kind)

/** 0 for what is no fuel. */
export const burningTicks = (item: string, kind: FurnaceKind): number =>
  Math.floor((FUELS.get(item) ?? 0) / speedOf(kind))

const speedOf = (kind: FurnaceKind): number => (kind === 'furnace' ? 1 : 2)

/** In a product, `$1` stands for the pattern's first group. */
function products(rules: readonly Rule<string>[]): Map<string, string> {
  return new Map(
    rules.flatMap(([pattern, product]) =>
      itemsLike(pattern).map((match) => [match[0], product.replace('$1', match[1] ?? '')]),
    ),
  )
}

function fuels(rules: readonly Rule<number>[]): Map<string, number> {
  return new Map(rules.flatMap(([pattern, ticks]) => itemsLike(pattern).map(([item]) => [item, ticks])))
}

function itemsLike(pattern: string): RegExpExecArray[] {
  const whole = new RegExp(`^(?:${pattern})$`)
  return registry.itemsArray.map(({ name }) => whole.exec(name)).filter((match) => match !== null)
}
