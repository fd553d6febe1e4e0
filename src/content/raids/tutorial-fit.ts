import { clamp } from '../../core/geometry'
import { openCounts, tutorialSpec } from './ladder'
import type { Raids, Tier } from './raids-schema'
import { CLEARING, type Complain, checkGuards } from './room'
import type { Box } from './tutorial-drawing'

/** Takes a sound drawing, and checks that it has room for all that will stand in it. */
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
