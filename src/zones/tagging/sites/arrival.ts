import type { Content } from '../../../content/content'
import type { Zone } from '../../../content/zones-schema'
import { remembered } from '../../../core/collections'
import { type Point, distance, flatDistance, offset } from '../../../core/geometry'
import { biomeName } from '../../../minecraft/registry'
import { chunksWithin } from '../../../world/chunk-area'
import { SEA_LEVEL, chunkKey } from '../../../world/terrain'
import { HEADROOM, hasFootingAround, isSafe, seesSky } from './footing'
import { isOutOfSight } from './guardian-spot'
import { type Found, bestSpot, ring } from './search'
import { SPOT_SPACING, type Survey } from './survey'
import type { Tract } from './tracts'

const CLEAR_OF_BORDERS = 8
/** In square blocks, within the distances at which creatures spawn. */
const PLENTY_OF_FLOOR = 800
const CHUNK_DIAGONAL = 23

/** The cost of a tract is counted in blocks short of being well inside its zone. */
const WELL_INSIDE = 48
const COST = { perBlockFromStart: 0.05, perBlockOfSlope: 2, untypical: 200, ruledOut: 1000 }

/** Safe and typical ground, which none of the `guardians` can see. */
export function findArrival(
  zone: Zone,
  tracts: readonly Tract[],
  guardians: readonly Point[],
  survey: Survey,
  content: Content,
): Found | undefined {
  const { terrain } = survey
  const hasFirstBiome = tracts.some((tract) => tract.typical > 0)
  const isInFirstBiome = ({ x, y, z }: Point) => biomeName(terrain.biomeAt(x, y, z)) === zone.biomes[0]
  // Thin air would take the edge off a hot zone.
  const ceiling = zone.hazard?.kind === 'heat' ? content.rules.hazards.temperature.height_chill.above : Infinity
  const isPromising = ({ middle, highest }: Tract) =>
    (zone.cave || highest >= SEA_LEVEL) && middle.y < ceiling && isOutOfSight(middle, guardians, content)
  const surroundings = [CLEAR_OF_BORDERS, CLEAR_OF_BORDERS / 2, 1].flatMap(ring)

  return bestSpot({
    tracts,
    costOf: (tract) =>
      Math.max(0, WELL_INSIDE - tract.inside) +
      flatDistance(tract.middle, terrain.start) * COST.perBlockFromStart +
      (zone.cave ? 0 : (tract.highest - tract.lowest) * COST.perBlockOfSlope) +
      (1 - tract.typical) * COST.untypical +
      (isPromising(tract) ? 0 : COST.ruledOut),
    spotsIn: (tract) => survey.floorsIn(tract, zone).map((floor) => offset(floor, 0, survey.waterFrom(floor, 1), 0)),
    wishes: [
      { isMet: (spot) => isSafe(spot, survey), warning: 'is not on safe, dry ground' },
      { isMet: (spot) => isOutOfSight(spot, guardians, content), warning: 'is in sight of a guardian' },
      { isMet: (spot) => survey.tagAt(spot).rule !== 'hazard_speck', warning: 'is in a speck where nothing spawns' },
      // Spawn protection would hide what the zone is like.
      { isMet: (spot) => distance(spot, terrain.start) > content.rules.trainers.camp_radius + CLEAR_OF_BORDERS },
      { isMet: (spot) => !hasFirstBiome || isInFirstBiome(spot) },
      { isMet: (spot) => spot.y < ceiling },
      { isMet: (spot) => zone.cave || seesSky(spot, survey) },
      { isMet: (spot) => hasFootingAround(spot, survey) },
      { isMet: (spot) => surroundings.every(([dx, dz]) => survey.tagAt(offset(spot, dx, 0, dz)).zone === zone) },
      { isMet: floorCounter(zone, tracts, survey, content) },
    ],
  })
}

/** Tells whether creatures have plenty of places to spawn round a spot. The sea's creatures need no dry floor. */
function floorCounter(
  zone: Zone,
  tracts: readonly Tract[],
  survey: Survey,
  content: Content,
): (spot: Point) => boolean {
  const [nearest, farthest] = content.rules.spawning.distance
  const floorsIn = remembered((tract: Tract) =>
    survey.floorsIn(tract, zone).filter((floor) => zone.id === content.sea_zone || survey.canStand(floor, HEADROOM)),
  )
  const byChunk = new Map(tracts.map((tract) => [chunkKey(tract.middle.x >> 4, tract.middle.z >> 4), tract]))
  const nearChunk = new Map<number, Tract[]>()
  /** All that may be in range of any spot in this one's chunk, nearest first. */
  const tractsNear = (spot: Point) => {
    const key = chunkKey(spot.x >> 4, spot.z >> 4)
    if (!nearChunk.has(key)) {
      const near = chunksWithin(farthest + CHUNK_DIAGONAL, spot).flatMap(
        ({ x, z }) => byChunk.get(chunkKey(x, z)) ?? [],
      )
      nearChunk.set(
        key,
        near.sort((a, b) => flatDistance(a.middle, spot) - flatDistance(b.middle, spot)),
      )
    }
    return nearChunk.get(key)!
  }
  return (spot) => {
    let area = 0
    for (const tract of tractsNear(spot)) {
      if (flatDistance(tract.middle, spot) > farthest) continue
      for (const floor of floorsIn(tract)) {
        const away = distance(floor, spot)
        if (away >= nearest && away <= farthest) area += SPOT_SPACING ** 2
      }
      if (area >= PLENTY_OF_FLOOR) return true
    }
    return false
  }
}
