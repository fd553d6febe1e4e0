import { findClusters } from '../../core/clusters'
import type { AuthoredLayout } from './raids-schema'
import type { Complain } from './room'

export type Box = AuthoredLayout['zones'][number]['box']

/** Returns whether the drawing is sound. */
export function checkTutorialDrawing(layout: AuthoredLayout, complain: Complain): boolean {
  let faults = 0
  checkDrawing(layout, (path, message) => {
    faults++
    complain(['tutorial', ...path], message)
  })
  return faults === 0
}

function checkDrawing({ grid, zones, vault }: AuthoredLayout, complain: Complain): void {
  const size = grid.length
  const uneven = grid.findIndex((row) => row.length !== size)
  if (uneven >= 0) return complain(['grid', uneven], `the grid has ${size} rows, so each must be ${size} long`)
  const marks = grid.join('').split('')
  const isOnRing = ([x0, y0, x1, y1]: Box, cell: number) => {
    const [x, y] = [cell % size, Math.floor(cell / size)]
    return x >= x0 && x <= x1 && y >= y0 && y <= y1 && (x === x0 || x === x1 || y === y0 || y === y1)
  }
  const complainOf = (isWrong: (mark: string, cell: number) => boolean, message: string) => {
    const cell = marks.findIndex(isWrong)
    if (cell >= 0) complain(['grid', Math.floor(cell / size)], `column ${cell % size}: ${message}`)
  }
  complainOf((mark, cell) => mark !== '#' && isOnRing([0, 0, size - 1, size - 1], cell), 'the border must be closed')
  complainOf((mark, cell) => mark === 'G' && !(vault && isOnRing(vault, cell)), "a gate must be in the vault's ring")
  complainOf(
    (mark, cell) => !!vault && isOnRing(vault, cell) && !'#G'.includes(mark),
    "the vault's ring must be closed",
  )
  for (const [mark, wanted, what] of [
    ['S', 1, 'start'],
    ['G', vault ? 1 : 0, 'gate'],
  ] as const) {
    if (marks.filter((each) => each === mark).length !== wanted)
      complain(['grid'], `there must be exactly ${wanted} ${what} (${mark})`)
  }
  const { clusterOf } = findClusters(
    marks.map((mark) => Number(mark === '#')),
    size,
    size,
  )
  complainOf(
    (mark, cell) => mark !== '#' && clusterOf[cell] !== clusterOf[marks.indexOf('S')],
    'this tile cannot be reached from the start',
  )
  const boxes = [
    ...zones.map(({ box }, index) => [box, ['zones', index, 'box']] as const),
    ...(vault ? [[vault, ['vault']] as const] : []),
  ]
  for (const [index, [[x0, y0, x1, y1], path]] of boxes.entries()) {
    const centre = grid[(y0 + y1) >> 1]?.[(x0 + x1) >> 1]
    if (x1 - x0 < 4 || y1 - y0 < 4 || x1 >= size || y1 >= size || centre !== '.') {
      complain([...path], 'a box is at least 5x5, lies inside the grid, and has floor at its centre')
    }
    if (boxes.slice(0, index).some(([other]) => x0 <= other[2] && other[0] <= x1 && y0 <= other[3] && other[1] <= y1)) {
      complain([...path], 'this box overlaps an earlier one')
    }
  }
}
