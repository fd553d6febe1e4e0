import { Random } from '../../src/core/random'

test('a fork depends on its labels, and not on what was drawn before', () => {
  const [fresh, used] = [Random.seeded(5), Random.seeded(5)]
  used.next()
  expect(used.fork('trees', 1, 2).next()).toBe(fresh.fork('trees', 1, 2).next())
  const firstDraws = [
    ['trees', 1, 2],
    ['trees', 2, 1],
    ['ores', 1, 2],
  ].map((labels) => fresh.fork(...labels).next())
  expect(new Set(firstDraws).size).toBe(3)
})

test('the first draws of neighbouring forks are spread evenly', () => {
  const tenths = new Array(10).fill(0)
  for (let x = 0; x < 5000; x++) tenths[Random.seeded(1).fork('cell', x).int(0, 9)]++
  expect(tenths.filter((count) => Math.abs(count - 500) > 80)).toEqual([])
})
