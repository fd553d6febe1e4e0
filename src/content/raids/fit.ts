import type { z } from 'zod'
import { findClusters } from '../../core/clusters'
import { type FloorSpec, floorSpec, rungsOf } from './ladder'
import type { AuthoredLayout, RaidBiome, Raids } from './raids-schema'

type Complain = (path: PropertyKey[], message: string) => void

/** Shares of a map's area, which together leave room for the zones and the vault. */
const MOST_COVER = 0.4
const MOST_OCCUPIED = 0.1

/** Refuses at load whatever could fail to generate on some seed. */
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
    checkBoxes(raids, spec, complain)
    checkRecipe(raids, raids.biomes[spec.biome]!, spec, complain)
  }
  checkLayout(raids.tutorial, (path, message) => complain(['tutorial', ...path], message))
}

/** The last box must have a place left, even if each earlier one ruled out as many as it can. */
function checkBoxes({ generation }: Raids, spec: FloorSpec, complain: Complain): void {
  const { size, halfWidth, halfHeight, zones, vaultSize } = spec
  const hasPlace = (across: number, down: number, earlier: number) => {
    const centres = (half: number) => Math.max(0, size - 2 * (1 + generation.border_gap + half))
    const ruledOut = (half: number, other: number) => 2 * (half + other + generation.box_gap) + 1
    return centres(across) * centres(down) > earlier * ruledOut(across, halfWidth) * ruledOut(down, halfHeight)
  }
  const vaultHalf = (vaultSize - 1) / 2
  if (
    hasPlace(halfWidth, halfHeight, zones.length - 1) &&
    (vaultSize === 0 || hasPlace(vaultHalf, vaultHalf, zones.length))
  )
    return
  const contents = `${zones.length} zones of ${2 * halfWidth + 1}x${2 * halfHeight + 1}${vaultSize > 0 ? ' and a vault' : ''}`
  complain(['ladder', 'sizes', spec.biome, spec.floor - 1], `a map of ${size}x${size} cannot always fit ${contents}`)
}

function checkRecipe({ generation, population }: Raids, recipe: RaidBiome, spec: FloorSpec, complain: Complain): void {
  const kinds = ['wall_clusters', 'bush_lines', 'bush_clusters'] as const
  const cover = kinds.reduce((sum, kind) => sum + recipe.cover[kind] * generation.cover_tiles[kind][1], 0)
  if (cover > MOST_COVER) {
    complain(
      ['biomes', spec.biome, 'cover'],
      `this could cover ${Math.round(cover * 100)}% of the map; at most ${MOST_COVER * 100}% fits`,
    )
  }
  const area = spec.size ** 2
  const inRecipe = (key: keyof RaidBiome) => ['biomes', spec.biome, key]
  const wanted: [PropertyKey[], number][] = [
    [inRecipe('tiles_per_roamer'), area / recipe.tiles_per_roamer],
    [inRecipe('tiles_per_rival'), Math.min(population.most_rivals, area / recipe.tiles_per_rival)],
    // A portal keeps the tiles round it clear.
    [
      recipe.exit_portals ? inRecipe('exit_portals') : ['population', 'exit_portals'],
      9 * (recipe.exit_portals ?? population.exit_portals),
    ],
    [['population', 'tiles_per_chest'], (area * spec.lootMul) / population.tiles_per_chest],
    [['population', 'tiles_per_ground_loot'], (area * spec.lootMul) / population.tiles_per_ground_loot],
  ]
  const total = Math.ceil(wanted.reduce((sum, [, tiles]) => sum + tiles, 0))
  const room = Math.floor(area * MOST_OCCUPIED)
  const [greediest] = wanted.sort(([, a], [, b]) => b - a)[0]!
  if (total > room) {
    complain(
      greediest,
      `portals, enemies and loot need ${total} tiles, but a map of ${spec.size}x${spec.size} has room for ${room}`,
    )
  }
}

function checkLayout({ grid, zones, vault }: AuthoredLayout, complain: Complain): void {
  const size = grid.length
  const uneven = grid.findIndex((row) => row.length !== size)
  if (uneven >= 0) return complain(['grid', uneven], `the grid has ${size} rows, so each must be ${size} long`)
  const marks = grid.join('').split('')
  const isOnRing = ([x0, y0, x1, y1]: readonly [number, number, number, number], cell: number) => {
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
  for (const [[x0, y0, x1, y1], path] of boxes) {
    const centre = grid[(y0 + y1) >> 1]?.[(x0 + x1) >> 1]
    if (x1 - x0 < 4 || y1 - y0 < 4 || x1 >= size || y1 >= size || centre !== '.') {
      complain([...path], 'a box is at least 5x5, lies inside the grid, and has floor at its centre')
    }
  }
}
