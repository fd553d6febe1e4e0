import type { Content } from '../../../content/content'
import type { Zone } from '../../../content/zones-schema'
import { type Point, flatDistance } from '../../../core/geometry'
import { biomeId } from '../../../minecraft/registry'
import {
  type ChunkPosition,
  type Place,
  middleOfChunk,
  nearestFirst,
  overlaps,
  squareAround,
} from '../../../world/chunk-area'
import { MAX_Y, MIN_Y, type Terrain } from '../../../world/terrain'
import { BlockSurvey } from './block-survey'
import { hasFootingAround, isSafe, seesSky } from './footing'

const PLAYER_HEIGHT = 2
/** Safe ground this near to a spawn point is taken to be the place that its owner meant. */
const NEAR_THE_SPAWN = 32

/**
 * Where players begin in an imported world: at `terrain.start` if that `isGiven` and they can stand there, or else on
 * safe ground near it. Failing that, or with nothing given, the start zone's biomes come first, and then mild ones.
 */
export function findStart(
  terrain: Terrain,
  chunks: readonly ChunkPosition[],
  isGiven: boolean,
  content: Content,
): Point | undefined {
  const { start } = terrain
  const survey = new BlockSurvey(terrain)
  const byDistance = nearestFirst(chunks, start)
  const around = (radius: number) =>
    isGiven ? byDistance.filter((chunk) => overlaps(squareAround(start, radius), chunk)) : []
  if (around(0).length > 0 && survey.canStand(start, PLAYER_HEIGHT)) return start

  const isOpen = (spot: Point) => isSafe(spot, survey) && seesSky(spot, survey) && hasFootingAround(spot, survey)
  const onGround = (x: number, z: number) => terrain.groundAt(x, z) + 1
  const onAnything = (x: number, z: number) => {
    let y = MAX_Y
    while (y > MIN_Y && !survey.canStand({ x, y, z }, PLAYER_HEIGHT)) y--
    return y
  }
  const search = (where: readonly ChunkPosition[], feetAt: typeof onGround, suits: (spot: Point) => boolean) => {
    for (const chunk of where) {
      const spots = spotsIn(chunk, feetAt).filter((spot) => survey.canStand(spot, PLAYER_HEIGHT))
      const best = spots.sort((a, b) => flatDistance(a, start) - flatDistance(b, start)).find(suits)
      if (best) return best
    }
    return undefined
  }
  const searchZones = (zones: readonly Zone[]) => {
    const biomes = new Set(zones.flatMap((zone) => zone.biomes.map(biomeId)))
    const hasBiome = ({ x, z }: Place) => biomes.has(terrain.surfaceBiomeAt(x, z))
    const where = byDistance.filter((chunk) => hasBiome(middleOfChunk(chunk)))
    return search(where, onGround, (spot) => hasBiome(spot) && isOpen(spot))
  }
  return (
    search(around(NEAR_THE_SPAWN), onGround, isOpen) ??
    searchZones(content.zones.filter(({ id }) => id === content.start_zone)) ??
    searchZones(content.zones.filter(({ hazard, cave }) => !hazard && !cave)) ??
    search(byDistance, onGround, isOpen) ??
    search(byDistance, onAnything, (spot) => isSafe(spot, survey))
  )
}

function spotsIn(chunk: ChunkPosition, feetAt: (x: number, z: number) => number): Point[] {
  return Array.from({ length: 256 }, (_, i) => {
    const [x, z] = [chunk.x * 16 + (i & 15), chunk.z * 16 + (i >> 4)]
    return { x, y: feetAt(x, z), z }
  })
}
