import type { Land, SiteKind, Whereabouts } from '../sites/site'
import { drawStructure } from '../sites/sketch'

const RANGE = 12

/** Beside the start, or as near to it as there is room. */
export function inCamp({ layout }: Land): Whereabouts & { isInCamp: true } {
  const { start } = layout.data
  const zone = layout.surfaceZoneAt(start.x, start.z)
  return { zone, near: start, range: RANGE, ground: 'land', isNeeded: true, isInCamp: true, name: 'camp' }
}

export const CAMP: SiteKind = {
  id: 'camp',
  plots: (land) =>
    land.isImported
      ? [{ ...inCamp(land), label: 'The camp', structure: () => drawStructure(land.content.travel.camp) }]
      : [],
}
