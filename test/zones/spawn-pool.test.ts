import { loadContent } from '../../src/game/load-content'
import { Random } from '../../src/core/random'
import { rollSpawn, spawnOdds } from '../../src/zones/spawn-pool'

const { spawning } = loadContent().rules
const line = (id, rarity, conditions = {}) => ({ id, rarity, habitat: 'land', ...conditions })

function percentages(pool, conditions = {}) {
  const odds = spawnOdds(pool, { habitat: 'land', hour: 6000, light: 15, ...conditions }, spawning)
  return Object.fromEntries([...odds].map(([{ id }, chance]) => [id, Math.round(chance * 100)]))
}

test("a bucket's odds are shared by its lines, and an empty bucket falls to the next commoner one", () => {
  expect(percentages([line('a', 'common'), line('b', 'common'), line('c', 'rare')])).toEqual({ a: 46, b: 46, c: 8 })
})

test('a rare line stays rare where nothing common fits', () => {
  expect(percentages([line('a', 'common'), line('b', 'rare', { habitat: 'water' })], { habitat: 'water' })).toEqual({
    b: 8,
  })
})

test('lines keep to their hours and light', () => {
  const pool = [
    line('a', 'common'),
    line('owl', 'uncommon', { hours: 'night' }),
    line('mole', 'rare', { light: 'dark' }),
  ]
  expect(percentages(pool)).toEqual({ a: 100 })
  expect(percentages(pool, { hour: 18000 })).toEqual({ a: 70, owl: 30 })
  expect(percentages(pool, { light: 7 })).toEqual({ a: 92, mole: 8 })
})

test('rolls follow the odds, and cover the band', () => {
  const random = Random.seeded(1)
  const pool = [line('a', 'common'), line('b', 'rare')]
  const noon = { habitat: 'land', hour: 6000, light: 15 }
  const rolls = Array.from({ length: 2000 }, () => rollSpawn({ levels: [3, 5] }, pool, noon, spawning, random))
  expect(rolls.filter((roll) => roll.line.id === 'b').length / rolls.length).toBeCloseTo(0.08, 1.5)
  expect(new Set(rolls.map(({ level }) => level))).toEqual(new Set([3, 4, 5]))
})
