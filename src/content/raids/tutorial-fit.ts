import { findClusters } from '../../core/clusters'
import { clamp } from '../../core/geometry'
import { openCounts, tutorialSpec } from './ladder'
import type { AuthoredLayout, Raids, Tier } from './raids-schema'
import { CLEARING, type Complain, checkGuards } from './room'

type Box = AuthoredLayout['zones'][number]['box']

/** Returns whether the drawing is sound. */
export function checkLayout(layout: AuthoredLayout, complain: Complain): boolean {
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

export function checkTutorialRoom(raids: Raids, complain: Complain): void {
  const { grid, zones, vault } = raids.tutorial
  const reach = raids.population.safe_start
  const spec = tutorialSpec(raids)
  const tiles = grid.flatMap((row, y) => row.split('').map((mark, x) => ({ x, y, mark })))
  const start = tiles.find(({ mark }) => mark === 'S')!
  const floor = tiles.filter(({ mark }) => mark === '.')
  const boxes = [...zones.map(({ box }) => box), ...(vault ? [vault] : [])]
  if (boxes.some((box) => distanceTo(box, start) < Math.max(1, reach))) {
    const message = `column ${start.x}: the start must be outside the zones and the vault, by safe_start (${reach}) tiles`
    complain(['tutorial', 'grid', start.y], message)
  }
  const checkBox = (tier: Tier, box: Box, place: 'zone' | 'vault', path: PropertyKey[]) => {
    const area = (box[2] - box[0] + 1) * (box[3] - box[1] + 1)
    const floorInBox = floor.filter((tile) => distanceTo(box, tile) === 0).length
    checkGuards(raids, tier, area, floorInBox, place, (_, message) => complain(['tutorial', ...path], message))
  }
  zones.forEach(({ tier, box }, index) => checkBox(tier, box, 'zone', ['zones', index, 'box']))
  if (vault) checkBox('legendary', [vault[0] + 1, vault[1] + 1, vault[2] - 1, vault[3] - 1], 'vault', ['vault'])

  const open = new Set(floor.filter((tile) => boxes.every((box) => distanceTo(box, tile) > 0)))
  const isOpen = (x: number, y: number) => open.has(tiles[y * spec.size + x]!)
  const isFar = ({ x, y }: typeof start) => Math.hypot(x - start.x, y - start.y) >= reach
  const clearings = [...open].filter(({ x, y }) =>
    [-1, 0, 1].every((dx) => [-1, 0, 1].every((dy) => isOpen(x + dx, y + dy))),
  )
  const { exits, descents, roamers, rivals, chests, groundLoot } = openCounts(raids, spec)
  const inClearings = CLEARING * (exits + descents + chests)
  const needs = [
    [inClearings, clearings.length, 'with floor all round them, for portals and chests'],
    [
      descents,
      clearings.filter((tile) => isFar({ ...tile, y: tile.y + 1 })).length,
      'in a clearing far from the start, for the descent',
    ],
    [2 * (CLEARING * descents + roamers + rivals), [...open].filter(isFar).length, 'far from the start, for enemies'],
    [inClearings + roamers + rivals + groundLoot, open.size, 'in all, for portals, enemies and loot'],
  ] as const
  for (const [needed, found, what] of needs) {
    if (found < needed)
      complain(['tutorial', 'grid'], `outside its boxes it needs ${needed} floor tiles ${what}, but has ${found}`)
  }
}

const distanceTo = ([x0, y0, x1, y1]: Box, { x, y }: { x: number; y: number }): number =>
  Math.hypot(x - clamp(x, x0, x1), y - clamp(y, y0, y1))
