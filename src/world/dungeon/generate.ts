import type { FloorSpec } from '../../content/raids/ladder'
import type { RaidBiome, Raids, Theme } from '../../content/raids/raids-schema'
import { Random } from '../../core/random'
import { CARVES, drawLine } from './carves'
import { BUSH, type Box, FLOOR, type FloorMap, GATE, type RaidZone, type Tile, WALL } from './floor'
import { joinUp } from './join-up'
import { TileGrid } from './tile-grid'
import { SIDES, boxAround, centreOf, contains, padded, tileDistance } from './tiles'

/** The tiles and zones of a floor. A function of its arguments alone. */
export function generate(raids: Raids, spec: FloorSpec, seed: number): FloorMap {
  const random = Random.seeded(seed).fork('generate', spec.biome, spec.floor)
  const recipe = raids.biomes[spec.biome]!
  const grid = new TileGrid(spec.size, WALL)
  grid.fill(padded(grid.bounds, -1), FLOOR)
  scatterCover(grid, recipe, raids.generation, random.fork('cover'))

  const themes = dealThemes(recipe.themes, spec.zones.length, random.fork('themes'))
  const zones: RaidZone[] = []
  for (const [index, { tier, mini_boss }] of spec.zones.entries()) {
    const box = spreadBox(raids.generation, spec, zones, random.fork('zone', index))
    const theme = themes[index]!
    grid.fill(box, FLOOR)
    CARVES[theme](grid, box, random.fork('carve', index), raids.themes)
    grid.fill(boxAround(centreOf(box), 1), FLOOR)
    zones.push(asItsTierAllows(raids, { tier, theme, mini_boss, box }))
  }

  const vault = spec.vaultSize > 0 ? buildVault(grid, raids.generation, spec, zones, random.fork('vault')) : undefined
  const churches = zones.filter(({ theme }) => theme === 'church').map(({ box }) => box)
  joinUp(grid, centreOf(zones[0]!.box), [grid.bounds, ...churches, ...(vault ? [vault.box] : [])])
  return { tiles: grid.rows, zones, vault }
}

/** The other way to a map: one that is drawn out in the content. */
export function fromLayout(raids: Raids): FloorMap {
  const { grid, vault } = raids.tutorial
  const zones = raids.tutorial.zones.map((zone) => asItsTierAllows(raids, zone))
  const find = (mark: string): Tile => {
    const row = grid.findIndex((marks) => marks.includes(mark))
    return [grid[row]!.indexOf(mark), row]
  }
  const tiles = grid.map((row) => row.replaceAll('*', BUSH).replace('S', FLOOR))
  return { tiles, zones, vault: vault && { box: vault, gate: find(GATE) }, start: find('S') }
}

function asItsTierAllows({ tiers }: Raids, zone: RaidZone): RaidZone {
  return { ...zone, mini_boss: zone.mini_boss && tiers[zone.tier].allows_mini_boss }
}

function scatterCover(
  grid: TileGrid,
  { cover }: RaidBiome,
  { cover_tiles }: Raids['generation'],
  random: Random,
): void {
  const inside = padded(grid.bounds, -1)
  const scatter = (kind: keyof typeof cover, draw: (at: Tile, tiles: number) => void) => {
    for (let left = Math.round(cover[kind] * grid.size ** 2); left > 0; left--) {
      draw([random.int(1, grid.size - 2), random.int(1, grid.size - 2)], random.int(...cover_tiles[kind]))
    }
  }
  const clusterOf = (mark: string) => (at: Tile, tiles: number) => {
    const cluster = [at]
    while (cluster.length < tiles) {
      const [[x, y], [dx, dy]] = [random.pick(cluster), random.pick(SIDES)]
      if (!cluster.some((tile) => tile[0] === x + dx && tile[1] === y + dy)) cluster.push([x + dx, y + dy])
    }
    for (const tile of cluster) grid.set(tile, mark, inside)
  }
  scatter('bush_lines', (at, tiles) => drawLine(grid, at, random.pick(SIDES), tiles, BUSH, inside))
  scatter('bush_clusters', clusterOf(BUSH))
  scatter('wall_clusters', clusterOf(WALL))
}

/** No theme comes again until the pool has run out. */
function dealThemes(pool: readonly Theme[], count: number, random: Random): Theme[] {
  const dealt: Theme[] = []
  while (dealt.length < count) dealt.push(...random.shuffled([...new Set(pool)]))
  return dealt
}

/** Of many places, the one whose nearest zone is furthest away. */
function spreadBox(rules: Raids['generation'], spec: FloorSpec, placed: readonly RaidZone[], random: Random): Box {
  const centres = placed.map(({ box }) => centreOf(box))
  const nextCandidate = freeCentres(rules, spec.size, [spec.halfWidth, spec.halfHeight], placed, random)
  const candidates = Array.from({ length: rules.zone_candidates }, nextCandidate)
  const room = candidates.map((candidate) => Math.min(...centres.map((centre) => tileDistance(centre, candidate))))
  return boxAround(candidates[room.indexOf(Math.max(...room))]!, spec.halfWidth, spec.halfHeight)
}

function buildVault(
  grid: TileGrid,
  rules: Raids['generation'],
  spec: FloorSpec,
  zones: readonly RaidZone[],
  random: Random,
) {
  const half = spec.vaultSize >> 1
  const centre = freeCentres(rules, spec.size, [half, half], zones, random)()
  const box = boxAround(centre, half)
  const gates = SIDES.map(([dx, dy]): Tile => [centre[0] + dx * half, centre[1] + dy * half])
  const middle = centreOf(grid.bounds)
  const gate = gates.sort((a, b) => tileDistance(a, middle) - tileDistance(b, middle))[0]!
  grid.fill(padded(box, 1), FLOOR)
  grid.fill(box, WALL)
  grid.fill(padded(box, -1), FLOOR)
  grid.set(gate, GATE)
  return { box, gate }
}

/** Draws centres for a box that keeps its gaps. The content's checks have made sure that there is one. */
function freeCentres(
  { border_gap, box_gap }: Raids['generation'],
  size: number,
  [halfWidth, halfHeight]: Tile,
  placed: readonly RaidZone[],
  random: Random,
): () => Tile {
  const tooNear = placed.map(({ box: [x0, y0, x1, y1] }) =>
    padded([x0 - halfWidth, y0 - halfHeight, x1 + halfWidth, y1 + halfHeight], box_gap),
  )
  const along = (half: number) => random.int(1 + border_gap + half, size - 2 - border_gap - half)
  return () => {
    for (;;) {
      const centre: Tile = [along(halfWidth), along(halfHeight)]
      if (!tooNear.some((box) => contains(box, centre))) return centre
    }
  }
}
