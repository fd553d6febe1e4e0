import { MAX_STRUCTURE } from '../../content/landmarks/parts'
import { boundsAround, boundsOverlap, padded } from '../../core/bounds'
import { Random } from '../../core/random'
import { type Volume, volumeAround, volumesOverlap } from '../../core/volume'
import { biomeId } from '../../minecraft/registry'
import type { Place } from '../../world/chunk-area'
import { campBounds } from '../../world/island/camp'
import { length } from '../../world/island/spots'
import { type Structure, turned } from '../../world/structure'
import { SEA_LEVEL } from '../../world/terrain'
import { SITE_MARGIN } from '../../zones/building/fitting'
import type { FitOrder } from '../../zones/building/order'
import { CELL } from '../../zones/layout'
import { stepsWithin } from './plots'
import type { Land, Plot } from './site'

/** What a plot's range is multiplied by, in turn. Mountains have few shelves, and would be bare without a second try. */
const WIDENINGS = { needed: [1, 2, 4], scattered: [1, 2] }

/** Of the places on the surface that look most level. Each may cost the worker a chunk. */
const MAX_CANDIDATES = 150

/** However wide the range, only so many places across it are looked at. */
const MAX_STEPS_ACROSS = 32

/** A block of unevenness is as bad as this many blocks of walking. */
const COST_OF_SLOPE = 12

/** Besides the margin that every site keeps. */
const CLEAR_OF = { arrival: 0, trail: 0, guardian: 12 }

/** The ranges in which a plot is tried, one after another. */
export function rangesOf({ range, isNeeded, mayStray }: Plot): number[] {
  const factors = isNeeded ? WIDENINGS.needed : mayStray ? WIDENINGS.scattered : [1]
  return factors.map((factor) => range * factor)
}

export function orderFor(land: Land, plot: Plot, range: number, obstacles: readonly Volume[]): FitOrder {
  const { near, ground } = plot
  const structure = turned(plot.structure(), Random.seeded(land.seed).fork('facing', near.x, near.z).int(0, 3))
  const step = Math.max(CELL, Math.ceil((2 * range) / MAX_STEPS_ACROSS))
  const places = stepsWithin(range, step).map(({ x, z }) => ({ x: near.x + x, z: near.z + z }))
  const reach = boundsAround(near, range + 2 * MAX_STRUCTURE.side)
  const inReach = obstacles.filter((obstacle) => boundsOverlap(obstacle, reach))
  return {
    structure,
    ground,
    candidates: ground === 'cave' ? places : mostLevel(places, land, plot, structure, inReach),
    caveBiomes: (ground === 'cave' ? plot.zone : plot.shaftTo)?.biomes.map(biomeId) ?? [],
    obstacles: inReach,
  }
}

/** What is in a plot's way in any world: the camp, the trails, and each zone's arrival and guardian. */
export function fixedObstacles(
  { layout, content, isImported }: Land,
  trails: readonly Place[],
  { isInCamp }: Plot,
): Volume[] {
  const { start, sites } = layout.data
  const onTrail = ({ x, z }: Place) => ({ x, y: Math.max(SEA_LEVEL, layout.groundAt(x, z)), z })
  return [
    volumeAround(start, isInCamp ? 0 : Math.ceil(content.rules.trainers.camp_radius)),
    // The camp's tents and hearth are terrain. A site may stand right beside them, so its margin is taken off.
    ...(isImported ? [] : [{ ...volumeAround(start, SITE_MARGIN), ...padded(campBounds(start), -SITE_MARGIN) }]),
    ...trails.map((point) => volumeAround(onTrail(point), CLEAR_OF.trail)),
    ...Object.values(sites).flatMap(({ arrival, guardian }) => [
      volumeAround(arrival, CLEAR_OF.arrival),
      ...(guardian ? [{ ...volumeAround(guardian, CLEAR_OF.guardian), minY: guardian.y, maxY: guardian.y + 1 }] : []),
    ]),
  ]
}

function mostLevel(places: Place[], { layout }: Land, plot: Plot, { size }: Structure, obstacles: Volume[]): Place[] {
  const { near, zone, ground } = plot
  const radius = Math.max(size.x, size.z) >> 1
  const corners = stepsWithin(2 * (radius + 1), radius + 1).slice(0, 9)
  const costed = places.flatMap((place) => {
    const y = layout.groundAt(place.x, place.z)
    const isWet = y < SEA_LEVEL
    if (layout.surfaceZoneAt(place.x, place.z) !== zone || isWet !== (ground === 'water')) return []
    const room = volumeAround({ ...place, y: Math.max(y, SEA_LEVEL) }, radius)
    if (obstacles.some((obstacle) => volumesOverlap(obstacle, { ...room, ...padded(room, SITE_MARGIN) }))) return []
    const heights = corners.map(({ x, z }) => layout.groundAt(place.x + x, place.z + z))
    const slope = isWet ? 0 : Math.max(...heights) - Math.min(...heights)
    return { place, cost: slope * COST_OF_SLOPE + length(place.x - near.x, place.z - near.z) }
  })
  costed.sort((a, b) => a.cost - b.cost)
  return costed.slice(0, MAX_CANDIDATES).map(({ place }) => place)
}
