import fc from 'fast-check'
import { NO_SOURCE, nearestSources } from '../../src/core/nearest'

test('finds nothing in a grid with no source', () => {
  expect([...nearestSources(new Uint8Array(4).fill(NO_SOURCE), 2)]).toEqual([-1, -1, -1, -1])
})

test('agrees with trying every source, ties included', () => {
  const rank = fc.oneof({ weight: 12, arbitrary: fc.constant(NO_SOURCE) }, fc.constantFrom(0, 1, 2, NO_SOURCE - 1))
  const grids = fc
    .tuple(fc.integer({ min: 1, max: 14 }), fc.integer({ min: 1, max: 14 }))
    .chain(([width, rows]) =>
      fc.tuple(fc.constant(width), fc.array(rank, { minLength: width * rows, maxLength: width * rows })),
    )
  fc.assert(
    fc.property(grids, ([width, ranks]) => {
      const sources = [...ranks.keys()].filter((cell) => ranks[cell] !== NO_SOURCE)
      fc.pre(sources.length > 0)
      const cost = (cell: number, source: number) => {
        const [dx, dz] = [(cell % width) - (source % width), Math.floor(cell / width) - Math.floor(source / width)]
        return (dx ** 2 + dz ** 2) * 1000 + ranks[source]
      }
      const found = [...nearestSources(Uint8Array.from(ranks), width)].map((source, cell) => cost(cell, source))
      expect(found).toEqual(ranks.map((_, cell) => Math.min(...sources.map((source) => cost(cell, source)))))
    }),
    { seed: 1, numRuns: 200 },
  )
})
