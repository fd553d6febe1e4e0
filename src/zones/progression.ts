import type { Content } from '../content/content'
import type { ItemCount } from '../content/fields'
import type { Recipe } from '../content/items-schema'
import type { Zone } from '../content/zones-schema'
import { attachment } from '../core/attachment'
import { groupBy, remembered } from '../core/collections'

/** The zones in which an item drops, easiest first. */
export interface Sources {
  readonly guardians: readonly Zone[]
  readonly wilds: readonly Zone[]
}

export interface Material extends ItemCount, Sources {}

/** One use of a recipe. */
export interface Craft {
  readonly ingredients: readonly ItemCount[]
  readonly result: ItemCount
}

export interface Supplies {
  /** In an order in which they can be made. */
  readonly crafts: readonly Craft[]
  /** All that must be found. One with no sources is dug, or cannot be had. */
  readonly materials: readonly Material[]
}

/**
 * The order in which to take the zones: the start, then always the easiest that is open. Any one of its `after` opens a
 * zone. Those that nothing leads to are left out. The sea is a long swim, so it comes last unless it leads somewhere.
 */
export function zonesInOrder({
  zones,
  start_zone,
  sea_zone,
}: Pick<Content, 'zones' | 'start_zone' | 'sea_zone'>): Zone[] {
  const order = zones.filter(({ id }) => id === start_zone)
  const isDetour = ({ id }: Zone) => id === sea_zone && !zones.some(({ after }) => after.includes(id))
  const byPreference = zones.toSorted((a, b) => Number(isDetour(a)) - Number(isDetour(b)) || byDifficulty(a, b))
  const isOpen = ({ after }: Zone) => after.length === 0 || order.some(({ id }) => after.includes(id))
  for (;;) {
    const next = byPreference.find((zone) => !order.includes(zone) && isOpen(zone))
    if (!next) return order
    order.push(next)
  }
}

export function sourcesOf(item: string, { zones }: Pick<Content, 'zones'>): Sources {
  const isIn = (drops: readonly { item: string }[] = []) => drops.some((drop) => drop.item === item)
  return {
    guardians: zones.filter(({ guardian }) => isIn(guardian?.drops)).sort(byDifficulty),
    wilds: zones.filter(({ signature_drops }) => isIn(signature_drops)).sort(byDifficulty),
  }
}

/**
 * What it takes to get one of each item, such as a hazard's gear. Whatever drops is found rather than made.
 * The materials are those that are lacking from `stock`.
 */
export function suppliesFor(
  items: readonly string[],
  content: Pick<Content, 'zones' | 'recipes'>,
  stock: (item: string) => number = () => 0,
): Supplies {
  const known = knownIn(content)
  const crafts = known.crafts(items.join())

  // From the finished pieces backwards, so that all the uses of a part are known before its batches are counted.
  const wanted = new Map(items.map((item) => [item, 1]))
  for (const { ingredients, result } of crafts.toReversed()) {
    const batches = Math.ceil(Math.max(0, wanted.get(result.item)! - stock(result.item)) / result.count)
    wanted.delete(result.item)
    for (const { item, count } of ingredients) wanted.set(item, (wanted.get(item) ?? 0) + count * batches)
  }
  return {
    crafts,
    materials: [...wanted]
      .map(([item, count]) => ({ item, count: count - stock(item), ...known.sources(item) }))
      .filter(({ count }) => count > 0),
  }
}

/** The guide asks for each player several times a second. */
const knownIn = attachment((content: Pick<Content, 'zones' | 'recipes'>) => ({
  crafts: remembered((items: string) => craftsFor(items.split(','), content)),
  sources: remembered((item: string) => sourcesOf(item, content)),
}))

/** Each comes after those that make its ingredients. It keeps its own stack, since a chain of recipes may be long. */
function craftsFor(items: readonly string[], content: Pick<Content, 'zones' | 'recipes'>): Craft[] {
  const recipes = groupBy(content.recipes, ({ result }) => result.item)
  const crafts: Craft[] = []
  const visited = new Set<string>()
  const pending: (string | Craft)[] = items.toReversed()
  for (let next = pending.pop(); next !== undefined; next = pending.pop()) {
    if (typeof next !== 'string') crafts.push(next)
    else if (!visited.has(next)) {
      visited.add(next)
      const recipe = recipes.get(next)?.[0]
      if (!recipe || isDropped(next, content)) continue
      const ingredients = ingredientsOf(recipe, content)
      pending.push({ ingredients, result: recipe.result }, ...ingredients.map(({ item }) => item).reverse())
    }
  }
  return crafts
}

/** Where a slot takes any of several items, one that drops stands for them. */
function ingredientsOf({ pattern, key }: Recipe, content: Pick<Content, 'zones'>): ItemCount[] {
  return Object.entries(key)
    .map(([letter, accepted]) => ({
      item: accepted.find((item) => isDropped(item, content)) ?? accepted[0]!,
      count: pattern.join('').split(letter).length - 1,
    }))
    .filter(({ count }) => count > 0)
}

function isDropped(item: string, content: Pick<Content, 'zones'>): boolean {
  const { guardians, wilds } = sourcesOf(item, content)
  return guardians.length + wilds.length > 0
}

function byDifficulty({ levels: [lowA, highA] }: Zone, { levels: [lowB, highB] }: Zone): number {
  return highA - highB || lowA - lowB
}
