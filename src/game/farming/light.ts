import type { Point } from '../../core/geometry'
import type { World } from '../../engine/world/world'

/** What nearly every plant needs. */
const ENOUGH = 9
/** Of a whole day, the share in which the open sky gives that much. */
const DAYLIGHT_SHARE = 0.56

/** Crops go by the sky as it is at noon, so they grow all night. */
export function isBright(world: World, at: Point): boolean {
  return shareOfLight(world, at) > 0
}

/** The share of the time for which it is light enough for trees and grass, which rest in the dark of night. */
export function shareOfLight(world: World, at: Point): number {
  const { x, y, z } = at
  const column = world.columnAt(at)!
  if (column.blockLightAt(x, y, z) >= ENOUGH) return 1
  return column.skyLightAt(x, y, z) >= ENOUGH ? DAYLIGHT_SHARE : 0
}
