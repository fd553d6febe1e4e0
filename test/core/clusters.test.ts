import { findClusters } from '../../src/core/clusters'

const clustersOf = (...layers: string[][]) => {
  const keys = [...layers.flat().join('')].map((letter) => letter.charCodeAt(0))
  const { clusterOf, sizes } = findClusters(keys, layers[0][0].length, layers[0].length)
  return { numbers: clusterOf.join(''), sizes }
}

test('joins cells that share a side, however the way winds', () => {
  expect(clustersOf(['a.a', 'a.a', 'aaa'])).toEqual({ numbers: '010' + '010' + '000', sizes: [7, 2] })
})

test('does not join corners, or the end of a row to the start of the next', () => {
  expect(clustersOf(['.a', 'a.']).sizes).toEqual([1, 1, 1, 1])
})

test('joins a cell to the one above it, but not the last row of a layer to the first of the next', () => {
  expect(clustersOf(['a', 'b'], ['a', 'b']).numbers).toBe('0101')
  expect(clustersOf(['a', 'b'], ['b', 'a']).numbers).toBe('0123')
})
