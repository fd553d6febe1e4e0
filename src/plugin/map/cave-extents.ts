import type { Zone } from '../../content/zones-schema'
import { CELL } from '../../zones/layout'
import type { Atlas } from './atlas'
import type { View } from './view'

export interface Extent {
  /** The pixels under which the zone lies. */
  readonly pixels: Set<number>
  lowest: number
  highest: number
}

/** Where each cave zone lies, found by sounding under every pixel of a view. */
export function findExtents(view: View, atlas: Atlas): Map<Zone, Extent> {
  const extents = new Map<Zone, Extent>()
  for (let pixel = 0; pixel < view.size ** 2; pixel++) {
    const [x, z] = [Math.floor(view.xOf(pixel % view.size)), Math.floor(view.zOf(Math.floor(pixel / view.size)))]
    atlas.forEachCaveCell(x, z, (zone, y) => {
      const extent = extents.get(zone) ?? { pixels: new Set(), lowest: y, highest: y }
      extent.pixels.add(pixel)
      extent.lowest = Math.min(extent.lowest, y)
      extent.highest = Math.max(extent.highest, y + CELL - 1)
      extents.set(zone, extent)
    })
  }
  return extents
}
