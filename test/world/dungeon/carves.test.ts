import { loadContent } from '../../../src/game/load-content'
import { Random } from '../../../src/core/random'
import { CARVES } from '../../../src/world/dungeon/carves'
import { BUSH, FLOOR, WALL } from '../../../src/world/dungeon/floor'
import { joinUp } from '../../../src/world/dungeon/join-up'
import { TileGrid } from '../../../src/world/dungeon/tile-grid'
import { boxAround, contains, isOnRing, padded, tilesIn } from '../../../src/world/dungeon/tiles'

const { themes } = loadContent().raids
const MIDDLE = [10, 10]
const BOX = boxAround(MIDDLE, 6, 5)

/** What the carve leaves in a clear field, for each of many seeds. */
function carved(theme, changes = {}, box = BOX) {
  return Array.from({ length: 100 }, (_, seed) => {
    const grid = new TileGrid(21, FLOOR)
    CARVES[theme](grid, box, Random.seeded(seed), { ...themes, [theme]: { ...themes[theme], ...changes } })
    const all = (mark) => tilesIn(grid.bounds).filter((tile) => grid.at(tile) === mark)
    return { grid, walls: all(WALL), bushes: all(BUSH) }
  })
}

const mean = (numbers) => numbers.reduce((sum, each) => sum + each) / numbers.length

test.each(Object.keys(CARVES))('the %s stays in its box, however small', (theme) => {
  for (const box of [BOX, boxAround(MIDDLE, 4, 3), boxAround(MIDDLE, 2)]) {
    const drawn = carved(theme, {}, box).flatMap(({ walls, bushes }) => [...walls, ...bushes])
    expect(drawn.filter((tile) => !contains(box, tile))).toEqual([])
  }
})

test('a graveyard has 18 graves and 14 bushes', () => {
  for (const { walls, bushes } of carved('graveyard', { second_stone_chance: 0 })) {
    expect([walls.length, bushes.length]).toEqual([18, 14])
  }
})

test('two graves in five have a second stone, just below', () => {
  const pairs = carved('graveyard', { graves: 1 }).filter(({ walls }) => walls.length === 2)
  for (const { walls } of pairs) expect(walls[1]).toEqual([walls[0][0], walls[0][1] + 1])
  // A second stone adds nothing where it falls below the box, or on another grave.
  const expected = 18 + 18 * 0.4 * (10 / 11) * (1 - 17 / 142)
  expect(mean(carved('graveyard').map(({ walls }) => walls.length))).toBeCloseTo(expected, 0)
  expect(pairs.length).toBeGreaterThan(20)
})

test("a witch's swamp is half bush, round a clearing of 5x5", () => {
  const swamps = carved('witchs_swamp')
  expect(swamps.flatMap(({ walls }) => walls)).toEqual([])
  expect(mean(swamps.map(({ bushes }) => bushes.length)) / (143 - 25)).toBeCloseTo(0.5, 1)
  const everBush = new Set(swamps.flatMap(({ bushes }) => bushes.map(String)))
  expect(tilesIn(BOX).filter((tile) => !everBush.has(String(tile)))).toEqual(tilesIn(boxAround(MIDDLE, 2)))
})

test('a church is a ring with three doors, and pews inside', () => {
  for (const { grid, walls } of carved('church')) {
    expect(tilesIn(BOX).filter((tile) => isOnRing(BOX, tile) && grid.at(tile) === FLOOR)).toHaveLength(3)
    expect(walls.filter((tile) => contains(padded(BOX, -2), tile))).toHaveLength(24)
  }
})

test('ruins are ten straight pieces of wall', () => {
  for (const { walls } of carved('ruins', { segment_length: [1, 1] })) expect(walls).toHaveLength(10)
  const pieces = carved('ruins', { segments: 1 }).map(({ walls }) => walls)
  for (const walls of pieces)
    expect([0, 1].some((axis) => walls.every((tile) => tile[axis] === walls[0][axis]))).toBe(true)
  expect(Math.max(...pieces.map(({ length }) => length))).toBe(4)
})

test('ten walls make three huts and the start of a fourth', () => {
  const corners = [
    [4, 5],
    [14, 5],
    [4, 13],
    [14, 13],
  ].map(([x, y]) => [x, y, x + 2, y + 2])
  for (const { walls } of carved('village')) {
    expect(corners.map((corner) => walls.filter((tile) => contains(corner, tile)).length).sort()).toEqual([3, 7, 7, 7])
  }
})

test('joining up opens the thinnest wall, but never a sealed ring', () => {
  const rows = [
    '#########',
    '#...#.#.#',
    '#.#######',
    '#.#...###',
    '#.#...###',
    '#.##.####',
    '#########',
    '#########',
    '#########',
  ]
  const grid = new TileGrid(9, WALL)
  for (const [x, y] of tilesIn(grid.bounds)) grid.set([x, y], rows[y][x])
  joinUp(grid, [1, 1], [grid.bounds, [2, 2, 6, 5]])
  expect(grid.rows).toEqual(rows.with(1, '#.......#').with(6, '#....####'))
})
