import { type Point, offset } from '../../../core/geometry'
import { isHarmful, isLava, isSolid } from '../../../minecraft/block-traits'
import { MAX_Y } from '../../../world/terrain'
import type { BlockSurvey } from './block-survey'
import { ring } from './search'

// What makes a spot fit to put a player on.

export const HEADROOM = 3
const CLEAR_OF_LAVA = 4

export function isSafe(spot: Point, survey: BlockSurvey): boolean {
  if (!survey.canStand(spot, HEADROOM)) return false
  for (let dx = -CLEAR_OF_LAVA; dx <= CLEAR_OF_LAVA; dx++) {
    for (let dz = -CLEAR_OF_LAVA; dz <= CLEAR_OF_LAVA; dz++) {
      for (let dy = -CLEAR_OF_LAVA; dy <= CLEAR_OF_LAVA; dy++) {
        const block = survey.blockAt(spot.x + dx, spot.y + dy, spot.z + dz)
        if (isLava(block) || (isHarmful(block) && Math.hypot(dx, dy, dz) < 2)) return false
      }
    }
  }
  return true
}

export function hasFootingAround(spot: Point, survey: BlockSurvey): boolean {
  return ring(1).every(([dx, dz]) => [0, 1, -1].some((dy) => survey.canStand(offset(spot, dx, dy, dz), HEADROOM)))
}

export function seesSky({ x, y, z }: Point, survey: BlockSurvey): boolean {
  for (let above = y; above <= MAX_Y; above++) if (isSolid(survey.blockAt(x, above, z))) return false
  return true
}
