import type { Content } from '../../content/content'
import type { Recipe } from '../../content/items-schema'
import { type CraftingRecipe, type Ingredient, vanillaRecipes } from '../../minecraft/recipes'
import type { Stack } from '../../engine/items/inventory'
import { pairUp } from './pairing'

export interface BookRecipe extends CraftingRecipe {
  /** Such as `minecraft:stick`, `minecraft:stick_2` or `cobblesurvival:goat_fur`. */
  readonly id: string
  /** To have carried one of these reveals it. Our own recipes have none, and show from the start. */
  readonly clues?: readonly string[]
}

type Grid = readonly (Stack | undefined)[]

/** Every crafting recipe. Where one of ours and one of vanilla's fit the same grid, ours wins. */
export class RecipeBook {
  private static readonly books = new WeakMap<Content['recipes'], RecipeBook>()

  readonly byId = new Map<string, BookRecipe>()
  /** By `indexKey`. */
  private readonly index = new Map<string, BookRecipe[]>()

  static of({ recipes }: Content): RecipeBook {
    let book = RecipeBook.books.get(recipes)
    if (!book) RecipeBook.books.set(recipes, (book = new RecipeBook(recipes)))
    return book
  }

  private constructor(ours: readonly Recipe[]) {
    const vanilla = vanillaRecipes()
    const repeats = new Set(vanilla.map(signatureOf))
    for (const recipe of ours.flatMap(fromPattern)) {
      if (!repeats.has(signatureOf(recipe))) this.add('cobblesurvival', recipe)
    }
    for (const recipe of vanilla) this.add('minecraft', { ...recipe, clues: cluesTo(recipe) })
  }

  /** The recipe that a square grid holds. A shape may lie anywhere in it, and may be mirrored. */
  match(grid: Grid, side: number): BookRecipe | undefined {
    const stacks = grid.filter((stack) => stack !== undefined)
    const candidates = stacks[0] && this.index.get(indexKey(stacks.length, stacks[0].item))
    if (!candidates) return undefined
    const { cells, width } = trimmed(grid, side, (stack) => stack !== undefined)
    const mirrored = cells.map((_, place) => cells[place + width - 1 - 2 * (place % width)])
    return candidates.find(({ ingredients, width: wanted }) => {
      if (wanted === undefined) return pairUp(ingredients, stacks, accepts)
      if (wanted !== width || ingredients.length !== cells.length) return false
      return [cells, mirrored].some((laid) => ingredients.every((wants, place) => accepts(wants, laid[place])))
    })
  }

  private add(namespace: string, recipe: Omit<BookRecipe, 'id'>): void {
    const name = `${namespace}:${recipe.result.item}`
    let id = name
    for (let copy = 2; this.byId.has(id); copy++) id = `${name}_${copy}`
    const entry = { ...recipe, id }
    this.byId.set(id, entry)
    const filled = recipe.ingredients.filter(isFilled)
    for (const item of new Set(filled.flat())) {
      const key = indexKey(filled.length, item)
      if (!this.index.get(key)?.push(entry)) this.index.set(key, [entry])
    }
  }
}

export function isRevealed({ clues, result }: BookRecipe, itemsKnown: ReadonlySet<string>): boolean {
  return !clues || itemsKnown.has(result.item) || clues.some((item) => itemsKnown.has(item))
}

export function fitsGrid({ ingredients, width }: CraftingRecipe, side: number): boolean {
  return width === undefined ? ingredients.length <= side * side : Math.max(width, ingredients.length / width) <= side
}

export const isFilled = (ingredient: Ingredient): boolean => ingredient.length > 0

export const accepts = (ingredient: Ingredient, stack: Stack | undefined): boolean =>
  stack ? ingredient.includes(stack.item) : !isFilled(ingredient)

const indexKey = (filledCells: number, item: string): string => `${filledCells} ${item}`

const signatureOf = ({ ingredients, width, result }: CraftingRecipe): string =>
  JSON.stringify([ingredients, width, result.item, result.count])

/** What sets a recipe apart: the iron of a shield, and not its planks. Sticks go into too much to tell anything. */
function cluesTo({ ingredients }: CraftingRecipe): string[] {
  const telling = ingredients.filter((ingredient) => isFilled(ingredient) && !ingredient.includes('stick'))
  const exact = telling.filter((ingredient) => ingredient.length === 1)
  return [...new Set((exact.length > 0 ? exact : telling.length > 0 ? telling : ingredients).flat())]
}

/** A blank pattern is no recipe. */
function fromPattern({ pattern, key, result }: Recipe): CraftingRecipe[] {
  const padded = Array.from(pattern.join(''), (letter) => (letter === ' ' ? [] : key[letter]!))
  if (!padded.some(isFilled)) return []
  const { cells, width } = trimmed(padded, pattern[0]!.length, isFilled)
  return [{ ingredients: cells, width, result }]
}

/** Cuts away the empty rows and columns round a shape. */
function trimmed<Cell>(cells: readonly Cell[], width: number, isUsed: (cell: Cell) => boolean) {
  const used = [...cells.keys()].filter((place) => isUsed(cells[place]!))
  const columns = used.map((place) => place % width)
  const [left, right] = [Math.min(...columns), Math.max(...columns)]
  const [first, last] = [used[0]! - columns[0]!, used.at(-1)! - columns.at(-1)! + right]
  const isInside = (place: number) => place >= first && place <= last && place % width >= left && place % width <= right
  return { cells: cells.filter((_, place) => isInside(place)), width: right - left + 1 }
}
