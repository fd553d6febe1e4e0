import { registry } from './registry'

/** The items of which any one will do. In a shape, an empty list is a gap. */
export type Ingredient = readonly string[]

export interface CraftingRecipe {
  /** Row by row. */
  readonly ingredients: readonly Ingredient[]
  /** A shapeless recipe has none. */
  readonly width?: number
  readonly result: { readonly item: string; readonly count: number }
}

/** As minecraft-data lists it, with one item id in each place. */
interface Variant {
  readonly inShape?: (number | null)[][]
  readonly ingredients?: number[]
  readonly result: { id: number; count: number }
}

const ITEMS = registry.itemsArray.map(({ name }) => name)
const DYE_COLORS = ITEMS.filter((item) => item.endsWith('_dye')).map((dye) => dye.replace('_dye', ''))
const LEFTOVERS = new Map([
  ['milk_bucket', 'bucket'],
  ['water_bucket', 'bucket'],
  ['lava_bucket', 'bucket'],
  ['honey_bottle', 'glass_bottle'],
])

/** What stays behind when an item is used up in a recipe or a furnace. */
export const leftoverOf = (item: string): string | undefined => LEFTOVERS.get(item)

/** minecraft-data lists a recipe once for each kind of plank or stone. Here those are one, and the kinds can be mixed. */
export function vanillaRecipes(): CraftingRecipe[] {
  const merged = new Map<string, CraftingRecipe>()
  for (const variant of Object.values(registry.recipes).flat() as unknown as Variant[]) {
    const result = { item: nameOf(variant.result.id), count: variant.result.count }
    const width = variant.inShape?.[0]!.length
    const ids = variant.inShape?.flat() ?? variant.ingredients!
    // Zooming a map out is listed as if it made a blank one.
    if (ids.includes(registry.itemsByName.filled_map!.id)) continue
    const key = JSON.stringify([result, width, ids.map((id) => id && ids.indexOf(id))])
    const ingredients = ids.map((id, place) => {
      const more = id === null ? [] : alternativesTo(nameOf(id), result.item)
      return [...new Set([...(merged.get(key)?.ingredients[place] ?? []), ...more])]
    })
    merged.set(key, { ingredients, width, result })
  }
  return [...merged.values()]
}

const nameOf = (id: number): string => registry.items[id]!.name

/** Spells out the tags of which minecraft-data names only one member. */
function alternativesTo(item: string, result: string): string[] {
  if (result.endsWith('_planks')) {
    const barked = item.replace(/_log$/, '_wood').replace(/_stem$/, '_hyphae')
    return [item, barked, `stripped_${item}`, `stripped_${barked}`]
  }
  const dyed = /_(wool|carpet|bed)$/.exec(result)?.[0]
  if (dyed && item.endsWith(dyed)) return DYE_COLORS.map((color) => color + dyed).filter((other) => other !== result)
  if (item === 'coal' && result !== 'coal_block') return ['coal', 'charcoal']
  if (item === 'soul_sand') return ['soul_sand', 'soul_soil']
  return [item]
}
