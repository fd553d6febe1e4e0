import { inflateSync } from 'node:zlib'
import { RecipeBook } from '../../../src/game/inventory/recipe-book'
import { registry } from '../../../src/minecraft/registry'
import { recipeDeclaration } from '../../../src/plugin/net/recipe-packets'
import { carried, click, shipped } from '../../support/testbed'
import { holding, MODE, open, shown, stack, windowIdOf } from './support'

const book = RecipeBook.of(shipped)
const TABLE = [2, 64, 0]

/** Takes rows of item ids, with `_` for a gap. */
function madeFrom(...rows) {
  const grid = Array.from({ length: 9 }, (_, place) => rows[Math.floor(place / 3)]?.split(' ')[place % 3] ?? '_')
  const made = book.match(
    grid.map((item) => (item === '_' ? undefined : stack(item))),
    3,
  )?.result
  return made && `${made.item} ${made.count}`
}

describe('matching', () => {
  test('every recipe in minecraft-data gives its result', () => {
    const name = (id) => registry.items[id]?.name ?? '_'
    const wrong = Object.values(registry.recipes)
      .flat()
      .flatMap(({ inShape, ingredients, result }) => {
        const rows =
          inShape ?? [0, 3, 6].map((from) => ingredients.toReversed().slice(from, from + 3)).filter((row) => row.length)
        const made = madeFrom(...rows.map((row) => row.map(name).join(' ')))
        return made === `${name(result.id)} ${result.count}` ? [] : name(result.id)
      })
    // That one is really the zooming out of a filled map.
    expect(wrong).toEqual(['map'])
  })

  test.each([
    ['crafting_table 1', ['_', '_ oak_planks birch_planks', '_ cherry_planks oak_planks']],
    ['spruce_planks 4', ['_ _ stripped_spruce_wood']],
    ['warped_planks 4', ['warped_hyphae']],
    ['stone_axe 1', ['cobblestone blackstone', 'stick cobbled_deepslate', 'stick']],
    ['campfire 1', ['_ stick', 'stick charcoal stick', 'oak_log birch_wood jungle_log']],
    ['red_wool 1', ['white_wool', '_ _ red_dye']],
    [undefined, ['red_wool red_dye']],
    [undefined, ['oak_planks birch_planks oak_planks']],
    [undefined, ['bamboo', 'oak_planks']],
    [undefined, ['oak_planks', '_', 'oak_planks']],
    [undefined, ['hoglin_hide hoglin_hide', 'hoglin_hide hoglin_hide']],
    [undefined, ['rabbit_hide _ rabbit_hide', 'rabbit_hide _ rabbit_hide']],
  ])('%s comes of %j', (made, rows) => expect(madeFrom(...rows)).toBe(made))

  test('every ingredient is an item', () => {
    const ingredients = [...book.byId.values()].flatMap((recipe) => recipe.ingredients.flat())
    expect(ingredients.filter((item) => !shipped.items.has(item))).toEqual([])
  })
})

test('a bottle is left over, and what is made of a find is a find', async () => {
  const { testbed, ada } = await holding()
  ada.player.inventory.grid[3] = { ...stack('honey_bottle 2'), found: true }
  click(ada, 0, { mode: MODE.shift })
  testbed.tick()
  expect(carried(ada)).toEqual({ sugar: 6, glass_bottle: 2 })
  expect(shown(ada).filter((slot) => slot && !slot.found)).toEqual([])
  expect(shown(ada)[4].item).toBe('glass_bottle')
})

describe('the recipe book', () => {
  async function request(testbed, client, recipe, makeAll = false) {
    client.send('craft_recipe_request', { windowId: windowIdOf(client), recipe, makeAll })
    await testbed.settle()
    return client.player.inventory.grid.map((cell) => cell?.count ?? 0).join(' ')
  }

  async function atTable(...stacks) {
    const { testbed, ada } = await holding(...stacks)
    testbed.fill('crafting_table', TABLE)
    await open(testbed, ada, TABLE)
    return { testbed, ada }
  }

  test('a shape and a shapeless recipe have the bytes that a client reads', () => {
    const frame = recipeDeclaration(shipped)
    const packet = inflateSync(frame.subarray(frame.indexOf(Buffer.from([0x78]), 4)))
    const text = (words) => [words.length, ...Buffer.from(words)]
    const slot = (item, count = 1) => {
      const { id } = registry.itemsByName[item]
      return [count, ...(id < 128 ? [id] : [(id & 127) | 128, id >> 7]), 0, 0]
    }
    const [iron, stick, gap] = [[1, ...slot('iron_ingot')], [1, ...slot('stick')], [0]]
    // Serializer, group, tab, width, height, the cells by rows, the result, and whether it is announced.
    const hoe = [
      text('minecraft:iron_hoe'),
      0,
      text('iron_hoe'),
      2,
      2,
      3,
      iron,
      iron,
      gap,
      stick,
      gap,
      stick,
      slot('iron_hoe'),
      1,
    ]
    const nuggets = [text('minecraft:iron_nugget'), 1, text('iron_nugget'), 3, 1, iron, slot('iron_nugget', 9)]
    expect([hoe, nuggets].map((bytes) => packet.includes(Buffer.from(bytes.flat())))).toEqual([true, true])
  })

  test("ours show from the start, and vanilla's once their ingredient is carried, with the book left open", async () => {
    const { testbed, ada } = await holding('stick', 'birch_log')
    const [start] = ada.packets('unlock_recipes')
    expect(ada.all.filter(({ name }) => name.endsWith('_recipes')).map(({ name }) => name)).toEqual([
      'declare_recipes',
      'unlock_recipes',
    ])
    expect(start.recipes1).toContain('cobblesurvival:fur_coat')
    expect(start.recipes1).not.toContain('minecraft:birch_planks')
    ada.send('recipe_book', { bookId: 0, bookOpen: true, filterActive: false })
    testbed.tick(10)
    const news = ada.packets('unlock_recipes').at(-1)
    expect(news).toMatchObject({ action: 1, craftingBookOpen: true, filteringCraftable: false })
    expect(news.recipes1).toContain('minecraft:birch_planks')
    expect(news.recipes1).not.toContain('minecraft:diamond_sword')
  })

  test('each click lays out one more batch, and a shift click as many as can be, of mixed planks', async () => {
    const { testbed, ada } = await atTable('oak_planks 9', 'birch_planks 5', 'stick 64')
    expect(await request(testbed, ada, 'minecraft:wooden_pickaxe')).toBe('1 1 1 0 1 0 0 1 0')
    expect(await request(testbed, ada, 'minecraft:wooden_pickaxe')).toBe('2 2 2 0 2 0 0 2 0')
    expect(await request(testbed, ada, 'minecraft:wooden_pickaxe', true)).toBe('4 4 4 0 4 0 0 4 0')
    expect(await request(testbed, ada, 'minecraft:wooden_sword')).toBe('0 1 0 0 1 0 0 1 0')
    expect(shown(ada)[0]).toEqual(stack('wooden_sword'))
    expect(carried(ada)).toEqual({ oak_planks: 9, birch_planks: 5, stick: 64 })
    expect(ada.packets('craft_recipe_response')).toEqual([])
  })

  test('with only a look-alike at hand, the grid is emptied and shows a ghost', async () => {
    const { testbed, ada } = await atTable('phantom_membrane 8', 'oak_log')
    await request(testbed, ada, 'minecraft:oak_planks')
    expect(await request(testbed, ada, 'cobblesurvival:fur_boots')).toBe('0 0 0 0 0 0 0 0 0')
    expect(ada.packets('craft_recipe_response')).toMatchObject([{ recipe: 'cobblesurvival:fur_boots' }])
  })

  test('nothing happens if the recipe is too large or unknown, or the grid cannot be put away', async () => {
    const { testbed, ada } = await holding(...Array(36).fill('oak_planks 64'))
    ada.player.inventory.grid[0] = stack('dirt')
    for (const recipe of ['minecraft:chest', 'minecraft:nonsense', 'minecraft:crafting_table'])
      expect(await request(testbed, ada, recipe)).toBe('1 0 0 0 0 0 0 0 0')
    expect(carried(ada)).toEqual({ oak_planks: 36 * 64, dirt: 1 })
  })
})
