import type { z } from 'zod'
import { findClusters } from '../../core/clusters'
import { clamp } from '../../core/geometry'
import { type FloorSpec, floorSpec, guardCount, openCounts, rungsOf, tutorialSpec } from './ladder'
import type { AuthoredLayout, RaidBiome, Raids, Theme, Tier } from './raids-schema'

type Complain = (path: PropertyKey[], message: string) => void
type Box = AuthoredLayout['zones'][number]['box']

/** A share of the map. */
const MOST_COVER = 0.4
/** A share of the floor outside the zones and the vault. */
const MOST_OCCUPIED = 0.2
/** The share of the unsafe ground round a box that is on the map, since boxes keep to the edges. */
const REACH_ON_MAP = 0.75
/** A portal, a chest and a zone's core each need 3x3 tiles of floor. */
const CLEARING = 9

/** Refuses at load what would leave a floor without room for all that belongs on it. */
export function checkRaidsFit(raids: Raids, context: z.RefinementCtx): void {
  const said = new Set<string>()
  const complain: Complain = (path, message) => {
    if (!said.has(path.join())) context.addIssue({ code: 'custom', path, message })
    said.add(path.join())
  }
  if (raids.biomes.length !== raids.ladder.sizes.length) {
    return complain(
      ['biomes'],
      `the ladder has ${raids.ladder.sizes.length} biomes, but ${raids.biomes.length} recipes are given`,
    )
  }
  for (const rung of rungsOf(raids)) {
    const spec = floorSpec(raids, rung)
    if (checkBoxes(raids, spec, complain)) checkRecipe(raids, spec, complain)
  }
  // What is wrong with every floor is not also blamed on the tutorial.
  const isLadderSound = said.size === 0
  checkLayout(raids.tutorial, (path, message) => complain(['tutorial', ...path], message))
  if (isLadderSound && said.size === 0) checkTutorialRoom(raids, complain)
}

/** The last box must have a place left, even if each earlier one ruled out as many as it can. */
function checkBoxes({ generation }: Raids, spec: FloorSpec, complain: Complain): boolean {
  const { size, halfWidth, halfHeight, zones, vaultSize } = spec
  const hasPlace = (across: number, down: number, earlier: number) => {
    const centres = (half: number) => Math.max(0, size - 2 * (1 + generation.border_gap + half))
    const ruledOut = (half: number, other: number) => 2 * (half + other + generation.box_gap) + 1
    return centres(across) * centres(down) > earlier * ruledOut(across, halfWidth) * ruledOut(down, halfHeight)
  }
  const vaultHalf = (vaultSize - 1) / 2
  const vaultFits = vaultSize === 0 || hasPlace(vaultHalf, vaultHalf, zones.length)
  if (vaultFits && hasPlace(halfWidth, halfHeight, zones.length - 1)) return true
  const contents = `${zones.length} zones of ${2 * halfWidth + 1}x${2 * halfHeight + 1}${vaultSize > 0 ? ' and a vault' : ''}`
  complain(['ladder', 'sizes', spec.biome, spec.floor - 1], `${mapOf(spec)} cannot always fit ${contents}`)
  return false
}

function checkRecipe(raids: Raids, spec: FloorSpec, complain: Complain): void {
  const { generation, population } = raids
  const recipe = raids.biomes[spec.biome]!
  const kinds = ['wall_clusters', 'bush_lines', 'bush_clusters'] as const
  const cover = sum(kinds.map((kind) => recipe.cover[kind] * generation.cover_tiles[kind][1]))
  if (cover > MOST_COVER) {
    const message = `this could cover ${Math.round(cover * 100)}% of the map; at most ${MOST_COVER * 100}% fits`
    return complain(['biomes', spec.biome, 'cover'], message)
  }

  const [width, height] = [2 * spec.halfWidth + 1, 2 * spec.halfHeight + 1]
  const floor = Math.min(...recipe.themes.map((theme) => leastFloor(raids, theme, width, height)))
  for (const { tier } of spec.zones) checkGuards(raids, tier, width * height, floor, 'zone', complain)
  const boxes = spec.zones.map(() => ({ width, height }))
  if (spec.vaultSize > 0) {
    checkGuards(raids, 'legendary', (spec.vaultSize - 2) ** 2, (spec.vaultSize - 2) ** 2, 'vault', complain)
    boxes.push({ width: spec.vaultSize, height: spec.vaultSize })
  }

  const inside = (spec.size - 2) ** 2
  const open = (inside - sum(boxes.map((box) => box.width * box.height))) * (1 - cover)
  if (!checkCrowding(raids, spec, open, complain)) return
  // An estimate: a floor that turns out to have no start is rolled again.
  const reach = population.safe_start
  const unsafe = boxes.map(
    ({ width, height }) => width * height + 2 * reach * (width + height - 2) + Math.PI * reach ** 2,
  )
  if (
    unsafe.reduce((safe, area) => safe * Math.max(0, 1 - (area * REACH_ON_MAP) / inside), inside * (1 - cover)) <
    CLEARING
  ) {
    complain(['population', 'safe_start'], `${mapOf(spec)} may have no start that is ${reach} tiles from every enemy`)
  }
}

/** The floor tiles that a theme's carve is sure to leave. */
function leastFloor({ themes }: Raids, theme: Theme, width: number, height: number): number {
  const { graveyard, witchs_swamp, ruins, village } = themes
  const least: Record<Theme, number> = {
    graveyard: width * height - 2 * graveyard.graves - graveyard.bushes,
    witchs_swamp: Math.min(width, witchs_swamp.clearing) * Math.min(height, witchs_swamp.clearing),
    church: (width - 2) * (height - 2) - ((width - 5) * (height - 5)) / 2,
    ruins: width * height - ruins.segments * ruins.segment_length[1],
    village: width * height - 3 * village.segments,
  }
  return Math.max(CLEARING, least[theme])
}

function checkGuards(
  raids: Raids,
  tier: Tier,
  area: number,
  floor: number,
  place: 'zone' | 'vault',
  complain: Complain,
): void {
  const guards = guardCount(raids, raids.tiers[tier].count[1], area)
  // Each has a chest, and a zone may also have an Elder and the keykeeper.
  const room = Math.max(0, floor - (place === 'zone' ? 3 : 1))
  if (guards > room)
    complain(['tiers', tier, 'count'], `up to ${guards} guards would stand in a ${place} that has room for ${room}`)
}

function checkCrowding(raids: Raids, spec: FloorSpec, open: number, complain: Complain): boolean {
  const counts = openCounts(raids, spec)
  const inRecipe = (key: keyof RaidBiome) => ['biomes', spec.biome, key]
  const exitsAt = raids.biomes[spec.biome]!.exit_portals ? inRecipe('exit_portals') : ['population', 'exit_portals']
  const wanted: [PropertyKey[], number][] = [
    [exitsAt, CLEARING * (counts.exits + counts.descents)],
    [inRecipe('tiles_per_roamer'), counts.roamers],
    [inRecipe('tiles_per_rival'), counts.rivals],
    [['population', 'tiles_per_chest'], CLEARING * counts.chests],
    [['population', 'tiles_per_ground_loot'], counts.groundLoot],
  ]
  const [total, room] = [sum(wanted.map(([, tiles]) => tiles)), Math.floor(open * MOST_OCCUPIED)]
  const [greediest] = wanted.sort(([, a], [, b]) => b - a)[0]!
  if (total > room)
    complain(greediest, `portals, enemies and loot need ${total} tiles, but ${mapOf(spec)} has room for ${room}`)
  return total <= room
}

function checkLayout({ grid, zones, vault }: AuthoredLayout, complain: Complain): void {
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

function checkTutorialRoom(raids: Raids, complain: Complain): void {
  const { grid, zones, vault } = raids.tutorial
  const reach = raids.population.safe_start
  const spec = tutorialSpec(raids)
  const tiles = grid.flatMap((row, y) => [...row].map((mark, x) => ({ x, y, mark })))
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

const mapOf = ({ size }: FloorSpec): string => `a map of ${size}x${size}`

const sum = (numbers: readonly number[]): number => numbers.reduce((total, each) => total + each, 0)
