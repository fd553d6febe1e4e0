import type { Content } from '../../../content/content'
import { findClusters } from '../../../core/clusters'
import type { Point } from '../../../core/geometry'
import { nearestSources, NO_SOURCE } from '../../../core/nearest'
import { biomeId } from '../../../minecraft/registry'
import type { BiomeSource } from '../../../world/terrain'
import { CELL } from '../../layout'
import type { Grid } from '../grid'
import { CAVE_STEP, type CaveSoundings, caveSoundingsOf, heightOfSample } from '../soundings'
import { HAZARD_SPECK, type Surface } from '../surface'

/** The part of a zone that lies in one chunk, as far as biomes and heights tell. Searches start from these. */
export interface Tract {
  readonly middle: Point
  /** The heights of the ground, or those between which a cave biome lies. */
  readonly lowest: number
  readonly highest: number
  /** The size of the largest cluster of the zone that it is part of, in samples. */
  readonly clusterSize: number
  /** The share of it that has the zone's first biome and is no hazard speck. */
  readonly typical: number
  /** How many blocks it is from the zone's edge. */
  readonly inside: number
}

const CELLS_IN_CHUNK = (16 / CELL) ** 2

/** The tracts of each zone, by its index. */
export function findTracts(surfaces: readonly Surface[], source: BiomeSource, content: Content): Tract[][] {
  const caves = caveSoundingsOf(source)
  const byPatch = surfaces.map((surface, patch) => tractsIn(surface, caves[patch]!, content))
  return content.zones.map((_, zone) => byPatch.flatMap((tracts) => tracts[zone]!))
}

function tractsIn(surface: Surface, caves: CaveSoundings, content: Content): Tract[][] {
  const { chunks } = caves
  const tallies = content.zones.map((): Tally[] => [])
  const byChunk = content.zones.map(() => Array<Tally | undefined>(chunks.size))
  const record: Recorder = (zone, chunk, y, clusterSize, isTypical) => {
    let tally = byChunk[zone]![chunk]
    if (!tally) {
      tally = byChunk[zone]![chunk] = { chunk, samples: 0, typical: 0, lowest: y, highest: y, clusterSize }
      tallies[zone]!.push(tally)
    }
    tally.samples++
    tally.typical += Number(isTypical)
    tally.lowest = Math.min(tally.lowest, y)
    tally.highest = Math.max(tally.highest, y)
    tally.clusterSize = Math.max(tally.clusterSize, clusterSize)
  }
  sampleSurface(surface, chunks, content, record)
  sampleCaves(caves, content, record)
  return content.zones.map((zone, index) => summarize(tallies[index]!, chunks, zone.cave))
}

interface Tally {
  readonly chunk: number
  samples: number
  typical: number
  lowest: number
  highest: number
  clusterSize: number
}

type Recorder = (zone: number, chunk: number, y: number, clusterSize: number, isTypical: boolean) => void

function sampleSurface(surface: Surface, chunks: Grid, content: Content, record: Recorder): void {
  const { grid, zones, rules, biomes, ground } = surface
  const firstBiomes = firstBiomesOf(content)
  const { clusterOf, sizes } = findClusters(zones, grid.width, grid.rows)
  // The sea in a patch's corner goes on outside it, and joins that of every other patch.
  const openSea = content.zones[zones[0]!]!.id === content.sea_zone ? clusterOf[0] : undefined
  for (let cell = 0; cell < grid.size; cell++) {
    const zone = zones[cell]!
    const chunk = chunks.cellAt(grid.middleX(cell), grid.middleZ(cell))
    const isTypical = biomes[cell] === firstBiomes[zone] && rules[cell] !== HAZARD_SPECK
    record(zone, chunk, ground[cell]!, clusterOf[cell] === openSea ? Infinity : sizes[clusterOf[cell]!]!, isTypical)
  }
}

function sampleCaves({ chunks, biomes }: CaveSoundings, content: Content, record: Recorder): void {
  const zoneOfBiome = new Uint8Array(256).fill(NO_SOURCE)
  content.zones.forEach(({ cave, biomes }, zone) => {
    if (cave) for (const biome of biomes) zoneOfBiome[biomeId(biome)] = zone
  })
  const zones = new Uint8Array(biomes.length)
  for (let sample = 0; sample < zones.length; sample++) zones[sample] = zoneOfBiome[biomes[sample]!]!
  const firstBiomes = firstBiomesOf(content)
  const { clusterOf, sizes } = findClusters(zones, chunks.width, chunks.rows)
  for (let sample = 0; sample < zones.length; sample++) {
    const zone = zones[sample]!
    if (zone === NO_SOURCE) continue
    const isTypical = biomes[sample] === firstBiomes[zone]
    record(zone, sample % chunks.size, heightOfSample(sample, chunks), sizes[clusterOf[sample]!]!, isTypical)
  }
}

function firstBiomesOf(content: Content): (number | undefined)[] {
  return content.zones.map(({ biomes: [first] }) => (first === undefined ? undefined : biomeId(first)))
}

function summarize(tallies: readonly Tally[], chunks: Grid, isCave: boolean): Tract[] {
  const edges = new Uint8Array(chunks.size)
  for (const { chunk, samples } of tallies) if (isCave || samples === CELLS_IN_CHUNK) edges[chunk] = NO_SOURCE
  const nearestEdges = nearestSources(edges, chunks.width)
  const margin = isCave ? CAVE_STEP / 2 : 0
  return tallies.map(({ chunk, samples, typical, lowest, highest, clusterSize }) => {
    const [x, z, edge] = [chunks.middleX(chunk), chunks.middleZ(chunk), nearestEdges[chunk]!]
    return {
      middle: { x, y: (lowest + highest) >> 1, z },
      lowest: lowest - margin,
      highest: highest + margin,
      clusterSize,
      typical: typical / samples,
      inside: edge < 0 ? Infinity : Math.hypot(chunks.middleX(edge) - x, chunks.middleZ(edge) - z),
    }
  })
}
