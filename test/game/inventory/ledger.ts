import { registry } from '../../../src/minecraft/registry'

// The ledger's own idea of the rules. It shares no code with the game, and knows only the items that the test deals out.

const SMELTS = { raw_iron: 'iron_ingot', beef: 'cooked_beef', oak_log: 'charcoal', oak_wood: 'charcoal' }
const BURNS = {
  ...{ lava_bucket: 20000, coal: 1600, charcoal: 1600, wooden_axe: 200, oak_slab: 150, stick: 100, oak_button: 100 },
  ...{ oak_log: 300, oak_wood: 300, oak_planks: 300, oak_pressure_plate: 300, chest: 300, crafting_table: 300 },
}
const LEAVES = { honey_bottle: 'glass_bottle', lava_bucket: 'bucket' }
const FOODS = ['beef', 'cooked_beef', 'honey_bottle']
const COOKING_TICKS = 200

/** Results, by `shapeOf` or `mixOf` the ingredients. */
const RECIPES = new Map([
  [shapeOf(Array(2).fill(['goat_fur', '', 'goat_fur'])), { item: 'fur_boots', count: 1 }],
  [shapeOf([Array(3).fill('goat_fur'), ['goat_fur', '', 'goat_fur']]), { item: 'fur_hood', count: 1 }],
  [mixOf(['oak_wood']), { item: 'oak_planks', count: 4 }],
])
for (const { inShape, ingredients, result } of Object.values(registry.recipes).flat()) {
  const name = (id) => registry.items[id]?.name ?? ''
  const rows = inShape?.map((row) => row.map(name))
  const keys = rows ? [rows, rows.map((row) => row.toReversed())].map(shapeOf) : [mixOf(ingredients.map(name))]
  for (const key of keys) RECIPES.set(key, { item: name(result.id), count: result.count })
}

/** How many of each item there should be. Every change to it names its cause. */
export class Ledger {
  counts = {}
  furnace = { burnLeft: 0, cooked: 0, input: undefined }

  constructor(private readonly causesSeen: Set<string>) {}

  enter(cause, item, change) {
    this.causesSeen.add(cause)
    this.counts[item] = (this.counts[item] ?? 0) + change
    if (this.counts[item] === 0) delete this.counts[item]
  }

  /** Takes the grid before and after a click on its result. The number of batches is read off the first ingredient. */
  craft(before, after, side, most) {
    const names = before.slice(0, side * side).map((stack) => stack?.item ?? '')
    const rows = Array.from({ length: side }, (_, row) => names.slice(row * side, (row + 1) * side))
    const made = names.some(Boolean) && (RECIPES.get(shapeOf(rows)) ?? RECIPES.get(mixOf(names)))
    if (!made) return
    const first = names.findIndex(Boolean)
    const left = after[first]?.item === names[first] ? after[first].count : 0
    for (let batch = 0; batch < Math.min(most, before[first].count - left); batch++) {
      for (const item of names.filter(Boolean)) this.useUp('recipe', item)
      this.enter('recipe', made.item, made.count)
    }
  }

  eat(item) {
    if (FOODS.includes(item)) this.useUp('eating', item)
  }

  /** Cooking starts over when the input is changed. */
  watchInput(input) {
    if (input?.item !== this.furnace.input) Object.assign(this.furnace, { input: input?.item, cooked: 0 })
  }

  /** One tick of a furnace that holds these. */
  smelt([input, fuel, output] = []) {
    const { furnace } = this
    const product = SMELTS[input?.item]
    const hasWork = product && (!output || (output.item === product && output.count < 64))
    if (furnace.burnLeft > 0) furnace.burnLeft--
    if (furnace.burnLeft === 0 && hasWork && BURNS[fuel?.item]) {
      furnace.burnLeft = BURNS[fuel.item]
      this.useUp('fuel', fuel.item)
    }
    if (furnace.burnLeft === 0) furnace.cooked = Math.max(0, furnace.cooked - 2)
    else furnace.cooked = hasWork ? furnace.cooked + 1 : 0
    if (furnace.cooked < COOKING_TICKS) return
    furnace.cooked = 0
    this.enter('smelting', input.item, -1)
    this.enter('smelting', product, 1)
  }

  private useUp(cause, item) {
    this.enter(cause, item, -1)
    if (LEAVES[item]) this.enter('leftover', LEAVES[item], 1)
  }
}

function shapeOf(rows) {
  const cells = rows.flatMap((row, y) => row.flatMap((item, x) => (item ? { item, x, y } : [])))
  const left = Math.min(...cells.map(({ x }) => x))
  return cells.map(({ item, x, y }) => `${item}@${x - left},${y - cells[0].y}`).join()
}

function mixOf(items) {
  return items.filter(Boolean).sort().join('+')
}
