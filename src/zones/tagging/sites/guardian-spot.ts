import type { Content } from '../../../content/content'
import type { Zone } from '../../../content/zones-schema'
import { distance, flatDistance, offset, type Point } from '../../../core/geometry'
import { blockName } from '../../../minecraft/block-states'
import { isSolid, isWater } from '../../../minecraft/block-traits'
import { SEA_LEVEL } from '../../../world/terrain'
import type { Home } from '../../layout'
import type { BuiltLand } from './built-land'
import { bestSpot, type Found, ring, type Search, warningsOf, type Wish } from './search'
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

/** How far from its spot a guardian can be, and notice someone. */
export const guardianReach = ({ rules }: Content): number => rules.guardians.leash + rules.guardians.notice_distance

/** Chooses where the guardians of one world stand. */
export class GuardianSpots {
  /** Those chosen so far. A search keeps away from them. */
  readonly taken: Point[] = []
  /** For each zone that was searched, homes that between them account for every spot that was refused for one. */
  readonly homesInTheWay = new Map<Zone, Home[]>()
  private readonly reach: number

  constructor(
    private readonly survey: Survey,
    private readonly built: BuiltLand,
    private readonly content: Content,
  ) {
    this.reach = guardianReach(content)
  }

  /** A spot that zones.json gives is taken as it is, but a slip in it is worth a warning. */
  given([x, y, z]: readonly [number, number, number]): Found {
    const spot = { x, y, z }
    const warnings = [
      ...(isSolid(this.survey.blockAt(x, y, z)) ? ['is inside a block'] : []),
      ...(this.threatensStart(spot) ? ['is so near the start that the guardian can reach new players'] : []),
      ...(this.built.findNear('homes', spot, this.reach) ? ['is so near a home that the guardian can reach it'] : []),
    ]
    return { spot, warnings }
  }

  /** An earlier spot, if it is still in its zone and clear of the start. What was built there since does not count. */
  kept(zone: Zone, spot: Point): Found | undefined {
    if (this.survey.tagAt(spot).zone !== zone || this.threatensStart(spot)) return undefined
    return { spot, warnings: warningsOf(this.wishes(zone).filter(({ isMet }) => !isMet(spot))) }
  }

  /** Whether a spot is in water for a guardian that swims, or on dry ground for any other. */
  suits(zone: Zone, { x, y, z }: Point): boolean {
    const block = this.survey.blockAt(x, y, z)
    if (guardianSwims(zone, this.content)) return isWater(block)
    return !isWater(block) && !isSolid(block) && isSolid(this.survey.blockAt(x, y - 1, z))
  }

  /**
   * A place with room to fight, from which the guardian can reach neither the start nor a home. The zone's largest
   * cluster comes first, and in each, land that nobody has changed.
   */
  search(zone: Zone, tracts: readonly Tract[]): Found | undefined {
    const { built, reach } = this
    const largest = tracts.reduce((size, { clusterSize }) => Math.max(size, clusterSize), 0)
    const homes: Home[] = []
    this.homesInTheWay.set(zone, homes)
    const isFree = (spot: Point) => {
      if (homes.some((home) => distance(home, spot) <= reach)) return false
      const home = built.findNear('homes', spot, reach)
      if (home) homes.push(home)
      return !home
    }
    const isUntouched = (spot: Point) => isFree(spot) && !built.findNear('works', spot, reach)
    for (const isInLargest of [true, false]) {
      const where = tracts.filter(({ clusterSize }) => (clusterSize === largest) === isInLargest)
      const untouched = this.searchIn(zone, where, isUntouched)
      if (untouched) return untouched
      const free = this.searchIn(zone, where, isFree)
      if (free) return { ...free, warnings: [...free.warnings, 'is near land that players have changed'] }
    }
    return undefined
  }

  private searchIn(zone: Zone, tracts: readonly Tract[], isAllowed: Search['isAllowed']): Found | undefined {
    const { survey, content } = this
    const swims = guardianSwims(zone, content)
    const perBlockFromStart = zone.id === content.sea_zone ? COST.perBlockOutToSea : COST.perBlockFromStart
    return bestSpot({
      tracts,
      costOf: (tract) =>
        Math.max(0, WELL_INSIDE - tract.inside) +
        flatDistance(tract.middle, survey.terrain.start) * perBlockFromStart +
        (zone.cave ? 0 : groundCost(tract, swims)) +
        (this.isAwayFromStart(tract.middle) && !this.threatensStart(tract.middle) ? 0 : COST.ruledOut),
      spotsIn: (tract) =>
        survey
          .floorsIn(tract, zone)
          .map((floor) => (swims ? floatUp(floor, survey) : floor))
          .filter((spot) => !this.threatensStart(spot) && survey.tagAt(spot).zone === zone),
      wishes: this.wishes(zone),
      isAllowed,
    })
  }

  private wishes(zone: Zone): Wish[] {
    const { survey, content } = this
    const swims = guardianSwims(zone, content)
    return [
      { isMet: (spot) => this.isAwayFromStart(spot), warning: `is within ${AWAY_FROM_START} blocks of the start` },
      ...roomWishes(zone, survey, swims),
      { isMet: (spot) => isOutOfSight(spot, this.taken, content) },
      { isMet: (spot) => zone.cave || isOffTheWay(spot, survey, swims) },
    ]
  }

  private isAwayFromStart(spot: Point): boolean {
    return flatDistance(spot, this.survey.terrain.start) >= AWAY_FROM_START
  }

  private threatensStart(spot: Point): boolean {
    return distance(spot, this.survey.terrain.start) <= this.reach + this.content.rules.trainers.camp_radius
  }
}

function groundCost({ lowest, highest }: Tract, swims: boolean): number {
  if (!swims) return (highest - lowest) * COST.perBlockOfSlope + (lowest < SEA_LEVEL ? WELL_INSIDE : 0)
  return SEA_LEVEL - lowest >= WATER.shallowest && SEA_LEVEL - highest <= WATER.deepest ? 0 : COST.ruledOut
}

export function floatUp(floor: Point, survey: Survey): Point {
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
