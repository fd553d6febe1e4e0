import fc from 'fast-check'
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

test('agrees with spreading the lowest number between neighbours until nothing changes', () => {
  const placeOf = (cell: number) => [cell % 6, Math.floor(cell / 6) % 5, Math.floor(cell / 30)]
  const touch = (a: number, b: number) =>
    placeOf(a).reduce((sum, part, i) => sum + Math.abs(part - placeOf(b)[i]), 0) === 1
  const cells = [...Array(60).keys()]
  const pairs = cells.flatMap((a) => cells.filter((b) => touch(a, b)).map((b) => [a, b]))
  fc.assert(
    fc.property(fc.array(fc.nat(1), { minLength: 60, maxLength: 60 }), (keys) => {
      const firsts = [...cells]
      for (let round = 0; round < cells.length; round++) {
        for (const [a, b] of pairs) if (keys[a] === keys[b]) firsts[a] = Math.min(firsts[a], firsts[b])
      }
      const order = [...new Set(firsts)]
      expect([...findClusters(keys, 6, 5).clusterOf]).toEqual(firsts.map((first) => order.indexOf(first)))
    }),
    { seed: 1 },
  )
})
