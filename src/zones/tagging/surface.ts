import type { Content } from '../../content/content'
import { findClusters } from '../../core/clusters'
import type { Point } from '../../core/geometry'
import { nearestSources } from '../../core/nearest'
import { CELL, type LayoutData, TAG_RULES } from '../layout'
import { cellRunsIn } from './areas'
import { BiomeOwners, NO_OWNER } from './biome-owners'
import type { Soundings } from './soundings'

export type Surface = Soundings & Pick<LayoutData, 'zones' | 'rules'>

export const HAZARD_SPECK = TAG_RULES.indexOf('hazard_speck')
const HAZARD = TAG_RULES.indexOf('hazard')
const BIOME = TAG_RULES.indexOf('biome')
const REGION = TAG_RULES.indexOf('region')
const NEAREST = TAG_RULES.indexOf('nearest')
const SEA = TAG_RULES.indexOf('sea')

const AREA = TAG_RULES.indexOf('area')
const CELL_AREA = CELL * CELL

/** Gives every cell of one patch of the surface a zone. */
export function tagSurface(soundings: Soundings, start: Point, content: Content): Surface {
  const { size } = soundings.grid
  const surface = { ...soundings, zones: new Uint8Array(size), rules: new Uint8Array(size) }
  claimClusters(surface, start, content)
  markHazardSpecks(surface, content)
  fillFromNearest(surface, content)
  drawAreas(surface, content)
  return surface
}

function claimClusters({ grid, biomes, zones, rules }: Surface, start: Point, content: Content): void {
  const { whole_cluster_area, speck_area } = content.rules.tagging
  const owners = new BiomeOwners(content.zones)
  const kinds = new Uint8Array(grid.size)
  for (let cell = 0; cell < grid.size; cell++) kinds[cell] = owners.kindOf[biomes[cell]!]!
  const { clusterOf, sizes } = findClusters(kinds, grid.width, grid.rows)
  const areaAround = (cell: number) => sizes[clusterOf[cell]!]! * CELL_AREA

  const tallies = new Map<number, Uint32Array>()
  for (let cell = 0; cell < grid.size; cell++) {
    const zone = owners.claimant(kinds[cell]!, grid.middleX(cell) - start.x, grid.middleZ(cell) - start.z)
    zones[cell] = zone
    if (zone === NO_OWNER || areaAround(cell) >= whole_cluster_area) continue
    const tally = tallies.get(clusterOf[cell]!) ?? new Uint32Array(content.zones.length)
    tally[zone]!++
    tallies.set(clusterOf[cell]!, tally)
  }
  const winners = Array<number | undefined>(sizes.length)
  for (const [cluster, tally] of tallies) winners[cluster] = tally.indexOf(Math.max(...tally))

  for (let cell = 0; cell < grid.size; cell++) {
    const zone = winners[clusterOf[cell]!] ?? zones[cell]!
    const isHazard = zone !== NO_OWNER && content.zones[zone]!.hazard !== undefined
    zones[cell] = isHazard || areaAround(cell) >= speck_area ? zone : NO_OWNER
    rules[cell] = isHazard ? HAZARD : owners.isShared(kinds[cell]!) ? REGION : BIOME
  }
}

function markHazardSpecks({ grid, zones, rules }: Surface, content: Content): void {
  const { clusterOf, sizes } = findClusters(zones, grid.width, grid.rows)
  for (let cell = 0; cell < grid.size; cell++) {
    const isSmall = sizes[clusterOf[cell]!]! * CELL_AREA < content.rules.tagging.quiet_hazard_area
    if (isSmall && rules[cell] === HAZARD) rules[cell] = HAZARD_SPECK
  }
}

function fillFromNearest({ grid, zones, rules }: Surface, content: Content): void {
  const seaZone = content.zones.findIndex((zone) => zone.id === content.sea_zone)
  nearestSources(zones, grid.width).forEach((source, cell) => {
    if (source === cell) return
    zones[cell] = source < 0 ? seaZone : zones[source]!
    // A river bank that takes a speck's zone must stay as quiet as the speck.
    rules[cell] = source < 0 ? SEA : rules[source] === HAZARD_SPECK ? HAZARD_SPECK : NEAREST
  })
}

/** It comes last, so that an area moves no border outside itself. Where two overlap, the zone listed first wins. */
function drawAreas({ grid, zones, rules }: Surface, content: Content): void {
  for (const [zone, { areas }] of [...content.zones.entries()].reverse()) {
    for (const [from, to] of areas.flatMap((area) => [...cellRunsIn(area, grid)])) {
      zones.fill(zone, from, to)
      rules.fill(AREA, from, to)
    }
  }
}
