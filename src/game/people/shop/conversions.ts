import type { Content } from '../../../content/content'
import type { ItemCount } from '../../../content/fields'
import type { Item } from '../../../content/item-catalog'
import { bestBlockDrops } from '../../../minecraft/block-drops'
import { blockPlacedBy } from '../../../minecraft/block-items'
import { blockState } from '../../../minecraft/block-states'
import { foodOf } from '../../../minecraft/food'
import { type CraftingRecipe, leftoverOf } from '../../../minecraft/recipes'
import { smeltedFrom } from '../../../minecraft/smelting'
import { cutsOf } from '../../../minecraft/stonecutting'
import { isFilled, RecipeBook } from '../../inventory/recipe-book'
import type { Deal } from './deals'

/** One way to turn items into others. Tools, furnaces and fuel are taken to be free, which only flatters a loop. */
export interface Conversion {
  readonly verb: 'buy' | 'sell' | 'craft' | 'smelt' | 'cut' | 'place and dig' | 'use up'
  readonly inputs: readonly { readonly anyOf: readonly string[]; readonly count: number }[]
  readonly outputs: readonly ItemCount[]
  readonly deal?: Deal
}

/** Every one that needs no trader, read from the very tables that the game goes by. */
export function conversionsIn(content: Content): Conversion[] {
  return [...[...RecipeBook.of(content).byId.values()].map(crafting), ...content.items.all().flatMap(waysToConvert)]
}

export function dealing(deal: Deal): Conversion {
  const { kind, costs, gives } = deal
  const inputs = [{ anyOf: [costs.item], count: costs.count }]
  return { verb: kind === 'purchase' ? 'buy' : 'sell', inputs, outputs: [gives], deal }
}

function crafting({ ingredients, result }: CraftingRecipe): Conversion {
  const filled = ingredients.filter(isFilled)
  const leftovers = filled.flatMap((anyOf) => anyOf.flatMap((item) => leftoverOf(item) ?? []))
  return {
    verb: 'craft',
    inputs: filled.map((anyOf) => ({ anyOf, count: 1 })),
    outputs: [result, ...leftovers.map(one)],
  }
}

function waysToConvert({ id }: Item): Conversion[] {
  const into = (verb: Conversion['verb'], outputs: readonly ItemCount[]) => ({
    verb,
    inputs: [{ anyOf: [id], count: 1 }],
    outputs,
  })
  const block = blockPlacedBy(id)
  const smelted = smeltedFrom(id, 'furnace')
  const remains = [leftoverOf(id), foodOf(id)?.leaves].filter((left) => left !== undefined)
  return [
    ...(smelted ? [into('smelt', [one(smelted)])] : []),
    ...cutsOf(id).map((cut) => into('cut', [cut])),
    ...remains.map((left) => into('use up', [one(left)])),
    ...(block ? bestBlockDrops(blockState(block)).map((drops) => into('place and dig', drops)) : []),
  ]
}

const one = (item: string): ItemCount => ({ item, count: 1 })
