import { tileRoute } from '../../src/testing/checks/support/tile-route'

const TILES = ['######', '#..#.#', '#..G.#', '#.####', '#..."#', '######']

describe("a walking bot's route", () => {
  test('goes diagonally in the open, but round the corner of a wall, and through bushes', () => {
    expect(tileRoute(TILES, [2, 1], [4, 4]).join(' ')).toBe('2,1 1,2 1,3 1,4 2,4 3,4 4,4')
  })

  test('does not lead through a shut gate', () => {
    expect(tileRoute(TILES, [1, 1], [4, 1])).toBeUndefined()
  })
})
