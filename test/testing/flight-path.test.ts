import { featsIn } from '../../src/testing/checks/support/flight-path'

const START = { x: 0, y: 0, z: 0, height: 0 }
const fix = (x, z, height, ground = 0) => ({ x, z, y: ground + height, height })
/** A twelfth of a turn for each height. */
const round = (heights, groundAt = () => 0) =>
  heights.map((height, i) => fix(6 * Math.cos(i * 0.52), 6 * Math.sin(i * 0.52), height, groundAt(i)))
const level = (fixes, height) => Array(fixes).fill(height)

test.each([
  ['a walker going round', round(level(14, 0)), []],
  ['a hopper', round([0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1]), []],
  ['one that hovers', level(14, fix(3, 0, 5)), ['flew']],
  ['one that flies to and fro', [4, 8, 4, -4, -8, -4, 4, 8].map((x) => fix(x, 1, 5)), ['flew']],
  ['one that only circles', round(level(14, 5)), ['flew', 'circled']],
  ['one that passes over a roof', round([5, 5, 5, 1, 5, 5], (i) => (i === 3 ? 4 : 0)), ['flew']],
  ['one that dips', round([5, 5, 3, 1, 3, 5]), ['flew', 'swooped']],
  ['one that comes down to stay', [...round([5, 5, 5, 3, 1]), fix(1, 1, 0), fix(1, 1, 0)], ['flew', 'landed']],
])('judges %s', (_, path, feats) => {
  expect(featsIn([START, ...path])).toEqual(feats)
})
