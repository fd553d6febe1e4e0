import { HOUR } from '../../../src/core/time'
import { farm } from './support'

/** Ada stands at 60 64 -2. */
const [SOIL, PLANT] = [
  [56, 63, 4],
  [56, 64, 4],
]
const above = (blocks) => [56, 64 + blocks, 4]

test('a hoe makes farmland, which water keeps wet, and which dries back to dirt unless it is planted', async () => {
  const { land, ada } = await farm()
  const [wet, dry, planted] = [
    [56, 63, 4],
    [57, 63, 4],
    [58, 63, 4],
  ]
  land.put('water', [52, 63, 4])
  for (const at of [wet, dry, planted]) await land.apply(ada, 'wooden_hoe', at)
  await land.apply(ada, 'wheat_seeds', planted)
  land.pass(10 * HOUR)
  expect([wet, dry, planted].map((at) => land.stateAt(at))).toEqual([
    'farmland[moisture=7]',
    'grass_block[snowy=false]',
    'farmland[moisture=0]',
  ])
  await land.place(ada, 'stone', PLANT)
  expect(land.nameAt(wet)).toBe('dirt')
})

test('a crop waits in the dark, and is owed nothing for that time', async () => {
  const { land } = await farm()
  land.put('stone', [55, 63, 3], [57, 65, 5])
  land.put('farmland', SOIL)
  // Wheat would drop, but a stem lives without light.
  land.put('melon_stem', PLANT)
  land.tick(5)
  land.pass(10 * HOUR)
  land.put('air', above(1))
  land.tick(10)
  expect(land.ageAt(PLANT)).toBe(0)
  land.pass(20 * HOUR)
  expect(land.ageAt(PLANT)).toBe(7)
})

test('a stem sets one fruit at a time', async () => {
  const { land } = await farm()
  const patch = [
    [55, 64, 3],
    [57, 64, 5],
  ]
  land.put('farmland', SOIL)
  land.put('melon_stem', PLANT)
  for (let harvest = 0; harvest < 2; harvest++) {
    land.pass(50 * HOUR)
    expect([land.nameAt(PLANT), land.count('melon', ...patch)]).toEqual(['attached_melon_stem', 1])
    for (const x of [55, 57]) land.put('air', [x, 64, 4])
    for (const z of [3, 5]) land.put('air', [56, 64, z])
    land.tick()
    expect(land.stateAt(PLANT)).toBe('melon_stem[age=7]')
  }
})

test('cane, cactus, bamboo and kelp grow to their heights, and again once they are cut', async () => {
  const { land } = await farm()
  land.put('water', [50, 63, 5])
  land.put('sand', [53, 63, 4])
  land.put('glass', [58, 63, 3], [60, 68, 5])
  land.put('water', [59, 64, 4], [59, 67, 4])
  const plants = { 50: 'sugar_cane', 53: 'cactus', 56: 'bamboo_sapling', 59: 'kelp' }
  for (const [x, plant] of Object.entries(plants)) land.put(plant, [Number(x), 64, 4])
  const tall = (x, block) => land.count(block, [x, 64, 4], [x, 90, 4])
  for (let harvest = 0; harvest < 2; harvest++) {
    land.tick(5)
    land.pass(10 * HOUR)
    expect([tall(50, 'sugar_cane'), tall(53, 'cactus'), tall(59, 'kelp_plant'), tall(59, 'kelp')]).toEqual([3, 3, 3, 1])
    expect(tall(56, 'bamboo')).toBeGreaterThanOrEqual(12)
    expect(tall(56, 'bamboo')).toBeLessThanOrEqual(16)
    for (const x of [50, 53, 56]) land.put('air', [x, 65, 4], [x, 90, 4])
    land.put('water', [59, 65, 4], [59, 67, 4])
  }
})

test('berries are picked and ripen again, and a vine grows down to the floor', async () => {
  const { land, ada } = await farm()
  land.fill('sweet_berry_bush[age=3]', PLANT)
  await land.use(ada, PLANT)
  expect(land.ageAt(PLANT)).toBe(1)
  land.put('stone', [52, 70, 4])
  land.put('cave_vines', [52, 69, 4])
  land.pass(10 * HOUR)
  expect([land.ageAt(PLANT), land.nameAt([52, 64, 4])]).toEqual([3, 'cave_vines'])
})

test('grass covers dirt that was laid bare, and dies under a block', async () => {
  const { land } = await farm()
  land.put('dirt', [52, 63, 2], [54, 63, 4])
  land.put('stone', PLANT)
  for (let hour = 0; hour < 2; hour++) land.pass(HOUR)
  expect([land.count('grass_block', [52, 63, 2], [54, 63, 4]), land.nameAt(SOIL)]).toEqual([9, 'dirt'])
  land.pass(HOUR)
  expect(land.fields).toEqual([])
})

test.each([
  ['oak', 1, 'oak_log'],
  ['cherry', 1, 'cherry_log'],
  ['dark_oak', 1, 'dark_oak_sapling'],
  ['dark_oak', 2, 'dark_oak_log'],
  ['jungle', 2, 'jungle_log'],
])('%s saplings, %i by as many, end as %s', async (wood, side, outcome) => {
  const { land } = await farm()
  const corner = [55 + side, 64, 3 + side]
  land.put(`${wood}_sapling`, PLANT, corner)
  land.pass(20 * HOUR)
  expect(land.count(outcome, PLANT, corner)).toBe(side * side)
  expect(land.count(`${wood}_leaves`, [52, 66, 0], [60, 99, 8]) > 20).toBe(outcome.endsWith('_log'))
})

test('bone meal is spent only on what takes it', async () => {
  const { land, ada } = await farm()
  land.put('farmland', SOIL)
  land.put('carrots', PLANT)
  const left = await land.apply(ada, 'bone_meal', PLANT, 8)
  expect(land.ageAt(PLANT)).toBe(7)
  expect([4, 5, 6]).toContain(left)

  land.put('birch_sapling', [50, 64, 4])
  await land.apply(ada, 'bone_meal', [50, 64, 4], 30)
  expect(land.nameAt([50, 64, 4])).toBe('birch_log')

  expect(await land.apply(ada, 'bone_meal', [70, 63, 4])).toBe(0)
  expect(land.count('short_grass', [66, 64, 0], [74, 64, 8])).toBeGreaterThan(8)
})
