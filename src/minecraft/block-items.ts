import { type BlockState, propertiesOf } from './block-states'
import { registry } from './registry'

export const FLOWERS =
  /^(dandelion|poppy|blue_orchid|allium|azure_bluet|\w+_tulip|oxeye_daisy|cornflower|lily_of_the_valley|torchflower|sunflower|lilac|rose_bush|peony|pitcher_plant|pink_petals)$/

/** The items that are planted, and what each becomes. */
const PLANTED = new Map([
  ['wheat_seeds', 'wheat'],
  ['beetroot_seeds', 'beetroots'],
  ['carrot', 'carrots'],
  ['potato', 'potatoes'],
  ['melon_seeds', 'melon_stem'],
  ['pumpkin_seeds', 'pumpkin_stem'],
  ['torchflower_seeds', 'torchflower_crop'],
  ['sweet_berries', 'sweet_berry_bush'],
  ['glow_berries', 'cave_vines'],
  ['cocoa_beans', 'cocoa'],
])

/** Items that share a name with a block that they do not place, and blocks that need what this game lacks. */
const NOT_PLACED = /^wheat$|shulker_box$/

/** The name of the block that an item is built as, when it is not on a wall. */
export function blockPlacedBy(item: string): string | undefined {
  return PLANTED.get(item) ?? (Object.hasOwn(registry.blocksByName, item) && !NOT_PLACED.test(item) ? item : undefined)
}

/** Torches, signs and the like are another block on a wall. */
export function wallFormOf(block: string): string | undefined {
  const onWall = block.replace(/(torch|sign|banner|skull|head|fan)$/, 'wall_$1')
  return onWall !== block && Object.hasOwn(registry.blocksByName, onWall) ? onWall : undefined
}

/** The property that counts how many items a block is made of, where more can be added to it. */
export function pileOf(state: BlockState): { property: string; count: number; isFull: boolean } | undefined {
  const { states = [] } = registry.blocksByStateId[state]!
  const counter = states.find(({ name }) => /^(candles|pickles|eggs|flower_amount|layers)$/.test(name))
  if (!counter) return undefined
  const count = Number(propertiesOf(state)[counter.name])
  return { property: counter.name, count, isFull: count === counter.num_values }
}
