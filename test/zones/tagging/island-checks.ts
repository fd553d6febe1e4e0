import { findClusters } from '../../../src/core/clusters'
import { distance, flatDistance, type Point, standingIn } from '../../../src/core/geometry'
import { fits } from '../../../src/engine/motion/collision'
import { profileOf } from '../../../src/game/creatures/profile'
import { PLAIN } from '../../../src/game/creatures/traits'
import { stationAt } from '../../../src/game/guardians/station'
import { isHarmful, isLava, isLeaves, isSolid, isWater } from '../../../src/minecraft/block-traits'
import { biomeName } from '../../../src/minecraft/registry'
import { Island } from '../../../src/world/island/island'
import { blockIndex, type RawChunk } from '../../../src/world/terrain'
import { guardianOf } from '../../../src/zones/guardian-rules'
import { CELL, TAG_RULES, ZoneLayout } from '../../../src/zones/layout'
import { buildLayout } from '../../../src/zones/tagging/build-layout'
import { Grid } from '../../../src/zones/tagging/grid'
import { shipped } from './drawn-world'

const indexOf = (id: string) => shipped.zones.findIndex((zone) => zone.id === id)
const span = (from: number, to: number) => Array.from({ length: to - from + 1 }, (_, i) => from + i)
const disc = (radius: number) =>
  span(-radius, radius).flatMap((dx) =>
    span(-radius, radius).flatMap((dz) => (Math.hypot(dx, dz) <= radius ? [[dx, dz]] : [])),
  )

/** Holds the shipped zones, on the island of one seed, to all that players are promised. */
export function checkIsland(seed: number): void {
  const island = new Island(seed)
  const data = buildLayout(island, shipped)
  expect(data.warnings).toEqual([])
  expect(Object.keys(data.sites)).toHaveLength(14)
  const layout = new ZoneLayout(data, shipped)
  checkSites(island, layout)
  checkStart(island, layout)
}

function checkSites(island: Island, layout: ZoneLayout): void {
  const chunks: Record<string, RawChunk> = {}
  const blockAt = (x: number, y: number, z: number) =>
    (chunks[`${x >> 4} ${z >> 4}`] ??= island.chunkAt(x >> 4, z >> 4)).blocks[blockIndex(x, y, z)]
  const world = { blockAt, blockHolding: ({ x, y, z }) => blockAt(Math.floor(x), Math.floor(y), Math.floor(z)) }
  const isAir = (block: number) => !isSolid(block) && !isWater(block) && !isHarmful(block)
  const isFirm = (block: number) => isSolid(block) && !isHarmful(block) && !isLeaves(block)
  const stands = (x: number, y: number, z: number, height: number) =>
    isFirm(blockAt(x, y - 1, z)) && span(y, y + height - 1).every((up) => isAir(blockAt(x, up, z)))
  const tagAt = (at: Point) => layout.tagAt(at, island.biomeAt(at.x, at.y, at.z))
  const guardians = Object.values(layout.data.sites).map((sites) => sites.guardian)

  for (const zone of shipped.zones) {
    const { guardian, arrival } = layout.sitesOf(zone)
    const swims = shipped.lines.get(zone.guardian.species).habitat === 'water'
    const isRoomy = ([dx, dz]: number[]) =>
      swims
        ? span(-1, 2).every((dy) => isWater(blockAt(guardian.x + dx, guardian.y + dy, guardian.z + dz)))
        : span(-2, 2).some((dy) => stands(guardian.x + dx, guardian.y + dy, guardian.z + dz, 6))
    const { line, level } = guardianOf(zone, shipped)
    const alpha = profileOf(line, level, shipped, { traits: { ...PLAIN, size: shipped.rules.guardians.scale } })
    const { x, y, z } = arrival
    const facts = {
      'guardian in its zone': tagAt(guardian).zone === zone,
      'guardian has room': disc(5).every(isRoomy),
      'guardian clear of every block': fits(world, alpha.size, stationAt(world, standingIn(guardian), alpha)),
      'guardian away from the start': flatDistance(guardian, island.start) >= 55,
      'arrival in its zone': disc(1).every(([dx, dz]) => tagAt({ x: x + dx, y, z: z + dz }).zone === zone),
      'arrival in the first biome': biomeName(island.biomeAt(x, y, z)) === zone.biomes[0],
      'arrival in no speck': tagAt(arrival).rule !== 'hazard_speck',
      'arrival on its feet': stands(x, y, z, 2),
      'arrival clear of lava': !disc(4).some(([dx, dz]) =>
        span(-4, 4).some((dy) => isLava(blockAt(x + dx, y + dy, z + dz))),
      ),
      'arrival out of sight': guardians.every((spot) => distance(spot, arrival) >= 44),
      'arrival in the sun':
        zone.id !== 'sunscorch' || (y < 110 && !span(y, 319).some((up) => isSolid(blockAt(x, up, z)))),
    }
    expect(
      Object.keys(facts)
        .filter((fact) => !facts[fact])
        .map((fact) => `${zone.id}: ${fact}`),
    ).toEqual([])
  }
}

function checkStart({ bounds, start }: Island, { data }: ZoneLayout): void {
  const grid = new Grid(bounds, CELL)
  const startCell = grid.cellAt(start.x, start.z)
  const fromStart = (cell: number) => Math.hypot(grid.middleX(cell) - start.x, grid.middleZ(cell) - start.z)
  const isHazard = (cell: number) => shipped.zones[data.zones[cell]].hazard !== undefined
  const cells = [...data.zones.keys()]
  expect(shipped.zones[data.zones[startCell]].id).toBe(shipped.start_zone)

  const hazardsOnIsle = cells.filter((cell) => isHazard(cell) && fromStart(cell) < 130)
  const tags = hazardsOnIsle.map((cell) => `${shipped.zones[data.zones[cell]].id} ${TAG_RULES[data.rules[cell]]}`)
  expect([...new Set(tags)]).toEqual(['sunscorch hazard_speck'])
  expect(Math.min(...hazardsOnIsle.map(fromStart))).toBeGreaterThan(32)

  const { clusterOf, sizes } = findClusters(data.zones, grid.width, grid.rows)
  const sunscorch = indexOf('sunscorch')
  const desert = cells.filter((cell) => data.zones[cell] === sunscorch)
  const largest = desert.reduce((a, b) => (sizes[clusterOf[b]] > sizes[clusterOf[a]] ? b : a))
  expect(clusterOf[grid.cellAt(start.x, start.z - 200)]).toBe(clusterOf[largest])

  const gentle = ['button_isle', 'shoals', 'southwold', 'jungle'].map(indexOf)
  // The channel counts, but a swim round the island does not.
  const isOpenSea = (cell: number) => data.zones[cell] === indexOf('shoals') && fromStart(cell) > 200
  const isGentle = data.zones.map((zone, cell) => Number(gentle.includes(zone) && !isOpenSea(cell)))
  expect(span(0, 250).every((south) => isGentle[grid.cellAt(start.x, start.z + south)])).toBe(true)
  const walks = findClusters(isGentle, grid.width, grid.rows).clusterOf
  const reached = new Set(data.zones.filter((_, cell) => walks[cell] === walks[startCell]))
  expect([...reached].sort()).toEqual(gentle.sort())
}
