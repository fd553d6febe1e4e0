import type { ItemCatalog } from '../../content/item-catalog'
import type { CraftingRecipe, Ingredient } from '../../minecraft/recipes'
import type { Game } from '../../engine/game'
import { ARMOR, Inventory, type Stack, isSameItem, withCount } from '../../engine/items/inventory'
import { pairUp } from './pairing'
import { RecipeBook, accepts, fitsGrid, isFilled } from './recipe-book'
import { type Window, gridSide } from '../../engine/items/window'

const LARGEST_STACK = 64

/**
 * A click in the recipe book. It lays out one more batch, or as many as can be. With too few ingredients it empties the
 * grid, and if the grid cannot be put away it does nothing.
 */
export function placeRecipe(game: Game, inventory: Inventory, window: Window, id: string, makeAll: boolean): void {
  const book = RecipeBook.of(game.content)
  const recipe = book.byId.get(id)
  const side = gridSide(window)
  if (!recipe || !fitsGrid(recipe, side)) return
  const { items } = game.content
  const counts = inventory.grid.flatMap((stack) => stack?.count ?? [])
  const laidOut = book.match(inventory.grid, side) === recipe ? Math.min(...counts) : 0

  const oldGrid = [...inventory.grid]
  const draft = new Inventory()
  Object.assign(draft.slots, inventory.slots)
  const stock = totals([...oldGrid, ...draft.slots.slice(0, ARMOR)])
  // Finds and what was brought make nothing together, so a mix comes last.
  const chosen = [stock.filter(({ found }) => !found), stock.filter(({ found }) => found), stock]
    .map((kinds) => choose(recipe.ingredients.filter(isFilled), kinds, makeAll ? LARGEST_STACK : laidOut + 1, items))
    .find(Boolean)
  for (const [index, place] of placesOf(recipe, side).entries()) {
    const stack = (draft.grid[place] = chosen?.[index])
    withdraw(draft.slots, withdraw(oldGrid, stack))
  }
  if (oldGrid.some((stack) => stack && draft.add(stack, items))) return
  Object.assign(inventory.slots, draft.slots)
  Object.assign(inventory.grid, draft.grid)
}

/** A stack for each ingredient, all of one size: the largest up to `most` that the stock allows. */
function choose(ingredients: Ingredient[], stock: Stack[], most: number, items: ItemCatalog): Stack[] | undefined {
  for (let count = most; count > 0; count--) {
    const portions = stock.flatMap((kind) => {
      if (count > items.get(kind.item).stackSize) return []
      const length = Math.min(ingredients.length, Math.floor(kind.count / count))
      return Array.from({ length }, () => ({ ...kind, count }))
    })
    const chosen = pairUp(ingredients, portions, accepts)
    if (chosen) return chosen
  }
  return undefined
}

/** Where in the grid each ingredient goes. A narrow shape is centred, as a client draws it. */
function placesOf({ ingredients, width }: CraftingRecipe, side: number): number[] {
  if (width === undefined) return [...ingredients.keys()]
  const margin = (length: number) => Math.floor((side - length) / 2)
  const [left, top] = [margin(width), margin(ingredients.length / width)]
  return ingredients.flatMap((ingredient, place) =>
    isFilled(ingredient) ? (top + Math.floor(place / width)) * side + left + (place % width) : [],
  )
}

/** One stack of each kind, however large. */
function totals(stacks: (Stack | undefined)[]): Stack[] {
  const present = stacks.filter((stack) => stack !== undefined)
  const kinds = present.filter((stack, index) => present.findIndex((other) => isSameItem(other, stack)) === index)
  return kinds.map((kind) => ({
    ...kind,
    count: present.reduce((sum, stack) => sum + (isSameItem(stack, kind) ? stack.count : 0), 0),
  }))
}

/** Returns what is still owed. */
function withdraw(slots: (Stack | undefined)[], owed: Stack | undefined): Stack | undefined {
  for (const [index, stack] of slots.entries()) {
    if (!owed || !stack || !isSameItem(stack, owed)) continue
    slots[index] = withCount(stack, stack.count - owed.count)
    owed = withCount(owed, owed.count - stack.count)
  }
  return owed
}
