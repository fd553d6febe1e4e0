import type { Content } from '../../../content/content'
import type { Zone } from '../../../content/zones-schema'
import { flatDistance, offset, type Point } from '../../../core/geometry'
import { isSolid } from '../../../minecraft/block-traits'
import type { Spot } from '../../../plugin/web/page/api'
import { middleOfChunk } from '../../../world/chunk-area'
import { MIN_Y } from '../../../world/terrain'
import { floatUp, guardianSwims } from '../../../zones/tagging/sites/guardian-spot'
import type { Survey } from '../../../zones/tagging/sites/survey'

const HEADROOM = 3

/** The block in which a guardian would stand, if it were put down here on a flat map. A cave may have no floor near. */
export function standingSpot(zone: Zone, { x, z }: Spot, survey: Survey, content: Content): Point | undefined {
  const ground = { x, y: survey.terrain.groundAt(x, z), z }
  const floor = zone.cave ? caveFloorNear(ground, zone, survey) : firstOpenBlock(ground, survey)
  if (!floor) return undefined
  return guardianSwims(zone, content) ? floatUp(floor, survey) : offset(floor, 0, survey.waterFrom(floor, 1), 0)
}

function firstOpenBlock(ground: Point, survey: Survey): Point {
  let { y } = ground
  do y++
  while (isSolid(survey.blockAt(ground.x, y, ground.z)))
  return { ...ground, y }
}

function caveFloorNear(ground: Point, zone: Zone, survey: Survey): Point | undefined {
  const middle = { ...ground, ...middleOfChunk({ x: ground.x >> 4, z: ground.z >> 4 }) }
  return survey
    .floorsIn({ middle, lowest: MIN_Y + 1, highest: ground.y }, zone)
    .sort((a, b) => flatDistance(a, ground) - flatDistance(b, ground))
    .find((floor) => survey.canStand(floor, HEADROOM))
}
