import { groupBy, sumOf } from '../core/collections'
import type { Random } from '../core/random'
import { type BlockState, propertiesOf } from './block-states'
import { DIRECTIONS } from './directions'
import { canHarvest } from './mining'
import { registry } from './registry'

export interface BlockDrop {
  readonly item: string
  readonly count: number
}

interface Roll {
  readonly item: string
  readonly count?: number | readonly [least: number, most: number]
  readonly chance?: number
}

type Luck = Pick<Random, 'chance'>

type Rule = (name: string, properties: Record<string, string>, luck: Luck, tool: string) => Roll[]

const SHEARED =
  /_leaves$|^(cobweb|short_grass|fern|dead_bush|seagrass|vine|hanging_roots|nether_sprouts|small_dripleaf|(weeping|twisting)_vines)$/
/** Shears cut a tall plant into two short ones. */
const HALVED: Record<string, string> = { tall_grass: 'short_grass', large_fern: 'fern', tall_seagrass: 'seagrass' }
const SAPLINGS: Record<string, Roll[]> = {
  jungle_leaves: [{ item: 'jungle_sapling', chance: 0.025 }],
  azalea_leaves: [{ item: 'azalea', chance: 0.05 }],
  flowering_azalea_leaves: [{ item: 'flowering_azalea', chance: 0.05 }],
  mangrove_leaves: [],
}
/** The odds of each of the three more seeds that a ripe crop may give. */
const BUMPER_CROP = 4 / 7

/** Vanilla's facts, where the registry's one plain drop for each block is not the whole story. The first match counts. */
const RULES: [RegExp, Rule][] = [
  [/_bed$/, (item) => [{ item }]],
  [/_slab$/, (item, { type }) => [{ item, count: type === 'double' ? 2 : 1 }]],
  [/_leaves$/, leafLitter],
  [/^gravel$/, (item, _, luck) => [{ item: luck.chance(0.1) ? 'flint' : item }]],
  [/^(short_grass|tall_grass|fern|large_fern)$/, () => [{ item: 'wheat_seeds', chance: 0.125 }]],
  [/^dead_bush$/, () => [{ item: 'stick', count: [0, 2] }]],
  [/^(red|brown)_mushroom_block$/, (name) => [{ item: name.replace('_block', ''), count: [1, 2], chance: 2 / 9 }]],
  [/copper_ore$/, () => [{ item: 'raw_copper', count: [2, 5] }]],
  [/lapis_ore$/, () => [{ item: 'lapis_lazuli', count: [4, 9] }]],
  [/redstone_ore$/, () => [{ item: 'redstone', count: [4, 5] }]],
  [/^nether_gold_ore$/, () => [{ item: 'gold_nugget', count: [2, 6] }]],
  [/^gilded_blackstone$/, (item, _, luck) => [luck.chance(0.1) ? { item: 'gold_nugget', count: [2, 5] } : { item }]],
  [/^amethyst_cluster$/, (_, __, ___, tool) => [{ item: 'amethyst_shard', count: tool.endsWith('_pickaxe') ? 4 : 2 }]],
  [/^sea_lantern$/, () => [{ item: 'prismarine_crystals', count: [2, 3] }]],
  [
    /^decorated_pot$/,
    (item, _, __, tool) => [/_(sword|axe|pickaxe|shovel|hoe)$/.test(tool) ? { item: 'brick', count: 4 } : { item }],
  ],
  [/^composter$/, (item, { level }) => [{ item }, { item: 'bone_meal', count: level === '8' ? 1 : 0 }]],
  [
    /candle$|^(sea_pickle|pink_petals)$/,
    (item, { candles, pickles, flower_amount }) => [{ item, count: Number(candles ?? pickles ?? flower_amount) }],
  ],
  [/^(weeping|twisting)_vines/, (name) => [{ item: name.replace('_plant', ''), chance: 0.33 }]],
  [/^chorus_plant$/, () => [{ item: 'chorus_fruit', count: [0, 1] }]],
  [/^chorus_flower$/, (item) => [{ item }]],
  [/^mangrove_propagule$/, (item, { age }) => (age === '4' ? [{ item }] : [])],
  [/^wheat$/, (_, { age }) => crop('wheat_seeds', age === '7', { item: 'wheat' })],
  [/^beetroots$/, (_, { age }) => crop('beetroot_seeds', age === '3', { item: 'beetroot' })],
  [/^carrots$/, (_, { age }) => crop('carrot', age === '7', { item: 'carrot' })],
  [
    /^potatoes$/,
    (_, { age }) => crop('potato', age === '7', { item: 'potato' }, { item: 'poisonous_potato', chance: 0.02 }),
  ],
  [
    /(melon|pumpkin)_stem$/,
    (name, { age = '7' }) => thrice(name.replace(/^(?:attached_)?(.+)_stem$/, '$1_seeds'), (Number(age) + 1) / 15),
  ],
  [/^nether_wart$/, (item, { age }) => [{ item, count: age === '3' ? [2, 4] : 1 }]],
  [/^glowstone$/, () => [{ item: 'glowstone_dust', count: [2, 4] }]],
  [/^melon$/, () => [{ item: 'melon_slice', count: [3, 7] }]],
  [/^clay$/, () => [{ item: 'clay_ball', count: 4 }]],
  [/^snow_block$/, () => [{ item: 'snowball', count: 4 }]],
  [/^snow$/, (_, { layers }) => [{ item: 'snowball', count: Number(layers) }]],
  [/^bookshelf$/, () => [{ item: 'book', count: 3 }]],
  [/^campfire$/, () => [{ item: 'charcoal', count: 2 }]],
  [/^ender_chest$/, () => [{ item: 'obsidian', count: 8 }]],
  [/^cocoa$/, (_, { age }) => [{ item: 'cocoa_beans', count: age === '2' ? 3 : 1 }]],
  [/^cave_vines/, (_, { berries }) => (berries === 'true' ? [{ item: 'glow_berries' }] : [])],
  [
    /^sweet_berry_bush$/,
    (_, { age }) => (Number(age) >= 2 ? [{ item: 'sweet_berries', count: [Number(age) - 1, Number(age)] }] : []),
  ],
]

/** What a block leaves when it is broken with `tool`, a vanilla item. */
export function rollBlockDrops(state: BlockState, tool: string | undefined, random: Random): BlockDrop[] {
  if (!canHarvest(state, tool)) return []
  const drops = rollsOf(state, tool, random)
    .filter(({ item, chance = 1 }) => item !== 'air' && random.chance(chance))
    .map(({ item, count = 1 }) => ({ item, count: typeof count === 'number' ? count : random.int(...count) }))
    .filter(({ count }) => count > 0)
  return [...groupBy(drops, ({ item }) => item)].map(([item, alike]) => ({
    item,
    count: sumOf(alike, ({ count }) => count),
  }))
}

/** Each way in which breaking a block can turn out, with any tool and every roll at its best. */
export function bestBlockDrops(state: BlockState): BlockDrop[][] {
  const outcomes = [
    rollsOf(state, 'shears', { chance: () => false }),
    rollsOf(state, 'diamond_pickaxe', { chance: () => true }),
  ]
  return outcomes.map((rolls) =>
    rolls.map(({ item, count = 1 }) => ({ item, count: typeof count === 'number' ? count : count[1] })),
  )
}

function rollsOf(state: BlockState, tool: string | undefined, luck: Luck): Roll[] {
  const { name, drops } = registry.blocksByStateId[state]!
  if (tool === 'shears' && name === 'glow_lichen')
    return [{ item: name, count: DIRECTIONS.filter((face) => propertiesOf(state)[face] === 'true').length }]
  if (tool === 'shears' && SHEARED.test(name)) return [{ item: name }]
  if (tool === 'shears' && Object.hasOwn(HALVED, name)) return [{ item: HALVED[name]!, count: 2 }]
  const rule = RULES.find(([names]) => names.test(name))?.[1]
  return (
    rule?.(name, propertiesOf(state), luck, tool ?? '') ??
    drops.map((id) => ({ item: registry.items[id as number]!.name }))
  )
}

function leafLitter(name: string): Roll[] {
  return [
    { item: 'stick', count: [1, 2], chance: 0.02 },
    ...(SAPLINGS[name] ?? [{ item: name.replace('leaves', 'sapling'), chance: 0.05 }]),
    ...(name.endsWith('oak_leaves') ? [{ item: 'apple', chance: 0.005 }] : []),
  ]
}

/** An unripe crop gives back only its seed. */
function crop(seed: string, isRipe: boolean, ...harvest: Roll[]): Roll[] {
  return isRipe ? [...harvest, { item: seed }, ...thrice(seed, BUMPER_CROP)] : [{ item: seed }]
}

function thrice(item: string, chance: number): Roll[] {
  return Array.from({ length: 3 }, () => ({ item, chance }))
}
