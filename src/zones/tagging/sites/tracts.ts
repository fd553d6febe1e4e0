import type { Content } from '../../../content/content'
import { findClusters } from '../../../core/clusters'
import type { Point } from '../../../core/geometry'
import { NO_SOURCE, nearestSources } from '../../../core/nearest'
import { biomeId } from '../../../minecraft/registry'
import { type BiomeSource, MIN_Y } from '../../../world/terrain'
import { CELL } from '../../layout'
import { Grid } from '../grid'
import { HAZARD_SPECK, type Surface } from '../surface'

/** The part of a zone that lies in one chunk, as far as biomes and heights tell. Searches start from these. */
export interface Tract {
  readonly middle: Point
  /** The heights of the ground, or those between which a cave biome lies. */
  readonly lowest: number
  readonly highest: number
  readonly inLargestCluster: boolean
  /** The share of it that has the zone's first biome and is no hazard speck. */
  readonly typical: number
  /** How many blocks it is from the zone's edge. */
  readonly inside: number
}

const CHUNK = 16
const CELLS_IN_CHUNK = (CHUNK / CELL) ** 2
/** Cave biomes are sampled in the middle of each chunk, this many blocks apart. */
const CAVE_STEP = 8

/** The tracts of each zone, by its index. */
export function findTracts(surface: Surface, source: BiomeSource, content: Content): Tract[][] {
  const chunks = new Grid(source.bounds, CHUNK)
  const tallies = content.zones.map(() => new Map<number, Tally>())
  const record: Recorder = (zone, chunk, y, inLargestCluster, isTypical) => {
    let tally = tallies[zone]!.get(chunk)
    if (!tally) tallies[zone]!.set(chunk, (tally = { samples: 0, typical: 0, lowest: y, highest: y, inLargestCluster }))
    tally.samples++
    tally.typical += Number(isTypical)
    tally.lowest = Math.min(tally.lowest, y)
    tally.highest = Math.max(tally.highest, y)
    tally.inLargestCluster ||= inLargestCluster
  }
  sampleSurface(surface, chunks, content, record)
  sampleCaves(surface, chunks, source, content, record)
  return content.zones.map((zone, index) => summarize(tallies[index]!, chunks, zone.cave))
}

interface Tally {
  samples: number
  typical: number
  lowest: number
  highest: number
  inLargestCluster: boolean
}

type Recorder = (zone: number, chunk: number, y: number, inLargestCluster: boolean, isTypical: boolean) => void

function sampleSurface(surface: Surface, chunks: Grid, content: Content, record: Recorder): void {
  const { grid, zones, rules, biomes, ground } = surface
  const firstBiomes = firstBiomesOf(content)
  const inLargestCluster = largestClusters(zones, grid)
  zones.forEach((zone, cell) => {
    const chunk = chunks.cellAt(grid.middleX(cell), grid.middleZ(cell))
    const isTypical = biomes[cell] === firstBiomes[zone] && rules[cell] !== HAZARD_SPECK
    record(zone, chunk, ground[cell]!, inLargestCluster(cell), isTypical)
  })
}

function sampleCaves(surface: Surface, chunks: Grid, source: BiomeSource, content: Content, record: Recorder): void {
  const zoneOfBiome = new Uint8Array(256).fill(NO_SOURCE)
  content.zones.forEach(({ cave, biomes }, zone) => {
    if (cave) for (const biome of biomes) zoneOfBiome[biomeId(biome)] = zone
  })
  const heightOf = (sample: number) => MIN_Y + Math.floor(sample / chunks.size) * CAVE_STEP + CAVE_STEP / 2
  const top = surface.ground.reduce((highest, y) => Math.max(highest, y), MIN_Y)
  const biomes = new Uint8Array(chunks.size * Math.ceil((top - MIN_Y) / CAVE_STEP))
  const zones = new Uint8Array(biomes.length).fill(NO_SOURCE)
  for (let chunk = 0; chunk < chunks.size; chunk++) {
    const [x, z] = [chunks.middleX(chunk), chunks.middleZ(chunk)]
    const ground = surface.ground[surface.grid.cellAt(x, z)]!
    for (let sample = chunk; heightOf(sample) < ground; sample += chunks.size) {
      biomes[sample] = source.biomeAt(x, heightOf(sample), z)
      zones[sample] = zoneOfBiome[biomes[sample]!]!
    }
  }
  const firstBiomes = firstBiomesOf(content)
  const inLargestCluster = largestClusters(zones, chunks)
  zones.forEach((zone, sample) => {
    if (zone === NO_SOURCE) return
    record(zone, sample % chunks.size, heightOf(sample), inLargestCluster(sample), biomes[sample] === firstBiomes[zone])
  })
}

function firstBiomesOf(content: Content): (number | undefined)[] {
  return content.zones.map(({ biomes: [first] }) => (first === undefined ? undefined : biomeId(first)))
}

/** Tells whether a cell is in the largest cluster of its own zone. */
function largestClusters(zones: Uint8Array, grid: Grid): (cell: number) => boolean {
  const { clusterOf, sizes } = findClusters(zones, grid.width, grid.rows)
  const largest = new Int32Array(256).fill(-1)
  clusterOf.forEach((cluster, cell) => {
    const zone = zones[cell]!
    if (largest[zone] === -1 || sizes[cluster]! > sizes[largest[zone]!]!) largest[zone] = cluster
  })
  return (cell) => clusterOf[cell] === largest[zones[cell]!]
}

function summarize(tallies: Map<number, Tally>, chunks: Grid, isCave: boolean): Tract[] {
  const edges = new Uint8Array(chunks.size)
  for (const [chunk, { samples }] of tallies) if (isCave || samples === CELLS_IN_CHUNK) edges[chunk] = NO_SOURCE
  const nearestEdges = nearestSources(edges, chunks.width)
  const margin = isCave ? CAVE_STEP / 2 : 0
  return [...tallies].map(([chunk, { samples, typical, lowest, highest, inLargestCluster }]) => {
    const [x, z, edge] = [chunks.middleX(chunk), chunks.middleZ(chunk), nearestEdges[chunk]!]
    return {
      middle: { x, y: (lowest + highest) >> 1, z },
      lowest: lowest - margin,
      highest: highest + margin,
      inLargestCluster,
      typical: typical / samples,
      inside: edge < 0 ? Infinity : Math.hypot(chunks.middleX(edge) - x, chunks.middleZ(edge) - z),
    }
  })
}
