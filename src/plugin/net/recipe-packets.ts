import type { Content } from '../../content/content'
import type { Item, ItemCatalog } from '../../content/item-catalog'
import { type BookRecipe, RecipeBook } from '../../game/inventory/recipe-book'
import { registry } from '../../minecraft/registry'
import { CAMPFIRE_FOODS, CAMPFIRE_TICKS } from '../../minecraft/smelting'
import { encode } from './encode'
import { toWireSlot } from './item-slots'
import type { Clientbound } from './packet-types'

type WireRecipe = Clientbound['declare_recipes']['recipes'][number]

/** The tabs of a client's recipe book. */
const TAB = { building: 0, redstone: 1, equipment: 2, misc: 3 }
const TOOLS = /(_pickaxe|_shovel|_hoe|bow|arrow|shield|shears|fishing_rod|flint_and_steel|compass|clock|spyglass)$/
const MECHANISMS = /(door|_gate|_button|_plate|lever|piston|repeater|comparator|observer|hopper|dropper|dispenser)$/
const FURNISHINGS = /(torch|lantern|chest|barrel|_table|furnace|smoker|campfire|_bed|ladder|_sign|_banner|candle)$/

/** Serializer 18, which to a client is campfire cooking. The library lists one too many before it, and so misnames it. */
const CAMPFIRE_COOKING = 'minecraft:smoking'
const FOOD_TAB = 0

const declarations = new WeakMap<Content, Buffer>()

/** Encoded once for everyone. A furnace's recipes are left out. */
export function recipeDeclaration(content: Content): Buffer {
  let frame = declarations.get(content)
  if (!frame) {
    const recipes = [...RecipeBook.of(content).byId.values()].map((recipe) => toWireRecipe(recipe, content.items))
    recipes.push(...campfireRecipes(content.items))
    declarations.set(content, (frame = encode('declare_recipes', { recipes })))
  }
  return frame
}

/** Without these, a client that clicks a campfire with raw food goes on to eat it, or to plant it. */
function campfireRecipes(items: ItemCatalog): WireRecipe[] {
  const one = (item: string) => toWireSlot({ item, count: 1 }, items)
  return [...CAMPFIRE_FOODS].map(([raw, done]) => ({
    name: `minecraft:${done}_from_campfire_cooking`,
    type: CAMPFIRE_COOKING,
    data: {
      group: '',
      category: FOOD_TAB,
      ingredient: [one(raw)],
      result: one(done),
      experience: 0,
      cookTime: CAMPFIRE_TICKS,
    },
  }))
}

function toWireRecipe({ id: name, ingredients: choices, width, result }: BookRecipe, items: ItemCatalog): WireRecipe {
  const ingredients = choices.map((choice) => choice.map((item) => toWireSlot({ item, count: 1 }, items)))
  const shared = { group: result.item, category: tabOf(items.get(result.item)), result: toWireSlot(result, items) }
  if (width === undefined) return { name, type: 'minecraft:crafting_shapeless', data: { ...shared, ingredients } }
  // The wire holds the cells row by row, in one run. The library wants that run cut into `width` pieces.
  const height = ingredients.length / width
  const pieces = Array.from({ length: width }, (_, piece) => ingredients.slice(piece * height, (piece + 1) * height))
  const data = { ...shared, gridWidth: width, gridHeight: height, ingredients: pieces, showNotification: true }
  return { name, type: 'minecraft:crafting_shaped', data }
}

function tabOf({ id, isVanilla, armor, weapon, orb }: Item): number {
  if (armor ?? weapon ?? orb) return TAB.equipment
  if (!isVanilla || FURNISHINGS.test(id)) return TAB.misc
  if (TOOLS.test(id)) return TAB.equipment
  if (MECHANISMS.test(id)) return TAB.redstone
  return id in registry.blocksByName ? TAB.building : TAB.misc
}
