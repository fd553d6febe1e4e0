import type { Content } from '../../../content/content'
import type { Zone } from '../../../content/zones-schema'
import { type Point, distance, flatDistance, offset } from '../../../core/geometry'
import { blockName } from '../../../minecraft/block-states'
import { isSolid } from '../../../minecraft/block-traits'
import { SEA_LEVEL } from '../../../world/terrain'
import { type Found, type Wish, bestSpot, ring } from './search'
import type { Survey } from './survey'
import type { Tract } from './tracts'

const ROOM = { radius: 5, height: 6 }
const WATER = { shallowest: 5, deepest: 10, overhead: 2 }
const AWAY_FROM_START = 55
const AWAY_FROM_WAYS = 12
/** How far beyond the distance at which a guardian appears one is safely out of its sight. */
const SIGHT_MARGIN = 12

/** The cost of a tract is counted in blocks short of being well inside its zone. */
const WELL_INSIDE = 128
const COST = { perBlockFromStart: 0.05, perBlockOutToSea: 0.25, perBlockOfSlope: 6, ruledOut: 1000 }

export function guardianSwims({ guardian }: Zone, content: Content): boolean {
  return guardian !== undefined && content.lines.get(guardian.species)?.habitat === 'water'
}

export function isOutOfSight(spot: Point, guardians: readonly Point[], content: Content): boolean {
  const sight = content.rules.guardians.appear_distance + SIGHT_MARGIN
  // This is asked of every tract, and nearly all are settled by the first test.
  return guardians.every((guardian) => Math.abs(spot.x - guardian.x) >= sight || distance(spot, guardian) >= sight)
}

/** A place with room to fight, in the zone's largest cluster and away from the `others`. */
export function findGuardianSpot(
  zone: Zone,
  tracts: readonly Tract[],
  others: readonly Point[],
  survey: Survey,
  content: Content,
): Found | undefined {
  const { start } = survey.terrain
  const swims = guardianSwims(zone, content)
  const isAwayFromStart = (spot: Point) => flatDistance(spot, start) >= AWAY_FROM_START
  const perBlockFromStart = zone.id === content.sea_zone ? COST.perBlockOutToSea : COST.perBlockFromStart
  return bestSpot({
    tracts: tracts.filter((tract) => tract.inLargestCluster),
    costOf: (tract) =>
      Math.max(0, WELL_INSIDE - tract.inside) +
      flatDistance(tract.middle, start) * perBlockFromStart +
      (zone.cave ? 0 : groundCost(tract, swims)) +
      (isAwayFromStart(tract.middle) ? 0 : COST.ruledOut),
    spotsIn: (tract) => survey.floorsIn(tract, zone).map((floor) => (swims ? floatUp(floor, survey) : floor)),
    wishes: [
      { isMet: isAwayFromStart, warning: `is within ${AWAY_FROM_START} blocks of the start` },
      ...roomWishes(zone, survey, swims),
      { isMet: (spot) => isOutOfSight(spot, others, content) },
      { isMet: (spot) => zone.cave || isOffTheWay(spot, survey, swims) },
    ],
  })
}

/** A spot that zones.json gives is taken as it is, but a slip in it is worth a warning. */
export function givenGuardianSpot([x, y, z]: readonly [number, number, number], survey: Survey): Found {
  return { spot: { x, y, z }, warnings: isSolid(survey.blockAt(x, y, z)) ? ['is inside a block'] : [] }
}

function groundCost({ lowest, highest }: Tract, swims: boolean): number {
  if (!swims) return (highest - lowest) * COST.perBlockOfSlope + (lowest < SEA_LEVEL ? WELL_INSIDE : 0)
  return SEA_LEVEL - lowest >= WATER.shallowest && SEA_LEVEL - highest <= WATER.deepest ? 0 : COST.ruledOut
}

function floatUp(floor: Point, survey: Survey): Point {
  return offset(floor, 0, Math.max(0, survey.waterFrom(floor, 1) - 1 - WATER.overhead), 0)
}

/** Those who keep to a path, a bridge or the shore are left in peace. Any that comes nearer must cross this ring. */
function isOffTheWay(spot: Point, survey: Survey, swims: boolean): boolean {
  return ring(AWAY_FROM_WAYS).every(([dx, dz]) => {
    const [x, z] = [spot.x + dx, spot.z + dz]
    if (!swims) return blockName(survey.blockAt(x, survey.terrain.groundAt(x, z), z)) !== 'dirt_path'
    return [0, 1, 2, 3, 4].every((up) => !isSolid(survey.blockAt(x, spot.y + WATER.overhead + up, z)))
  })
}

/** One wish for each ring round the spot, so that where there is no room, the widest gap wins. */
function roomWishes(zone: Zone, survey: Survey, swims: boolean): Wish[] {
  const isInZone = (at: Point) => survey.tagAt(at).zone === zone
  const isClearGround = (column: Point, radius: number) => {
    const unevenness = Math.ceil(radius / 3)
    for (let dy = -unevenness; dy <= unevenness; dy++) {
      const feet = offset(column, 0, dy, 0)
      if (survey.canStand(feet, ROOM.height)) return isInZone(feet)
    }
    return false
  }
  const isOpenWater = (at: Point, radius: number) => {
    const overhead = survey.waterFrom(at, 1) - 1
    if (overhead !== WATER.overhead || isSolid(survey.blockAt(at.x, at.y + overhead + 1, at.z))) return false
    const depth = overhead + survey.waterFrom(at, -1)
    return (
      isInZone(at) && (radius > 0 ? depth >= WATER.shallowest - 1 : depth >= WATER.shallowest && depth <= WATER.deepest)
    )
  }
  const isOpen = swims ? isOpenWater : isClearGround
  return Array.from({ length: ROOM.radius + 1 }, (_, radius) => {
    const columns = ring(radius)
    return {
      isMet: (spot) => columns.every(([dx, dz]) => isOpen(offset(spot, dx, 0, dz), radius)),
      warning: swims ? 'has too little open water to fight in' : 'has too little room to fight',
    }
  })
}
