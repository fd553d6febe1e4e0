import { remembered } from '../core/collections'
import { registry } from './registry'

export interface Cut {
  readonly item: string
  readonly count: number
}

/** What a stonecutter makes of each stone, besides its stairs, slabs and walls. It also makes all that those lead to. */
const DRESSED: [stone: RegExp, products: string[]][] = [
  [/^stone$/, ['stone_bricks']],
  [/^(granite|diorite|andesite|blackstone|basalt|tuff)$/, ['polished_$1']],
  [/^cobbled_deepslate$/, ['polished_deepslate', 'chiseled_deepslate']],
  [/^polished_(deepslate|tuff)$/, ['$1_bricks']],
  [/^deepslate_bricks$/, ['deepslate_tiles']],
  [/^(polished_blackstone|end_stone)$/, ['$1_bricks']],
  [/^((?:stone|nether|tuff)_bricks|tuff|polished_blackstone)$/, ['chiseled_$1']],
  [/^((?:red_)?sandstone)$/, ['cut_$1', 'chiseled_$1']],
  [/^quartz_block$/, ['quartz_bricks', 'quartz_pillar', 'chiseled_quartz_block']],
  [/^purpur_block$/, ['purpur_pillar']],
  [/^(.*)cut_copper$/, ['$1chiseled_copper']],
]
/** A whole block of copper is cut into four. The group is its wax and its age. */
const COPPER = /^((?:waxed_)?(?:exposed_|weathered_|oxidized_)?)copper(?:_block)?$/
const SHAPES = { stairs: 1, slab: 2, wall: 1 }

/** What one of an item can be cut into. */
export const cutsOf = remembered((stone: string): readonly Cut[] => {
  const further = ({ item, count }: Cut) => cutsOf(item).map((cut) => ({ ...cut, count: count * cut.count }))
  return [...shapesOf(stone), ...dressingsOf(stone).flatMap((cut) => [cut, ...further(cut)])]
})

function shapesOf(stone: string): Cut[] {
  const isStone =
    Object.hasOwn(registry.blocksByName, stone) && registry.blocksByName[stone]!.harvestTools !== undefined
  const stem = stone.replace(/s$|(?<=quartz|purpur)_block$/, '')
  const shapes = Object.entries(SHAPES).map(([shape, count]) => ({ item: `${stem}_${shape}`, count }))
  return isStone ? shapes.filter(({ item }) => Object.hasOwn(registry.itemsByName, item)) : []
}

function dressingsOf(stone: string): Cut[] {
  const copper = COPPER.exec(stone)?.[1]
  if (copper !== undefined) return ['cut_copper', 'copper_grate'].map((form) => ({ item: copper + form, count: 4 }))
  return DRESSED.filter(([stones]) => stones.test(stone)).flatMap(([stones, products]) =>
    products.map((product) => ({ item: stone.replace(stones, product), count: 1 })),
  )
}
