import type { Zone } from '../../content/zones-schema'
import { NO_SOURCE, nearestSources } from '../../core/nearest'
import type { Atlas } from './atlas'
import { type Canvas, type Pixel, textWidth } from './canvas'
import type { View } from './view'

/** A rectangle round its middle. */
interface Patch extends Pixel {
  readonly width: number
  readonly height: number
}

const MARK_RADIUS = 9
const NAME_SIZE = 22
const BAND_SIZE = 16
/** Places for a label are this many pixels apart. */
const SPACING = 8

/** Marks the start and the guardians of the surface, and names its zones. */
export function drawLabels(canvas: Canvas, view: View, atlas: Atlas): void {
  for (const guardian of guardianMarks(view, atlas)) canvas.guardianMark(guardian, MARK_RADIUS)
  canvas.startMark(view.pixelOf(atlas.terrain.start), MARK_RADIUS + 2)
  for (const [zone, { left, top }] of placeLabels(view, atlas)) {
    const style = { anchor: 'middle', halo: true } as const
    canvas.text({ left, top: top - BAND_SIZE / 2 }, zone.name, { ...style, size: NAME_SIZE, bold: true })
    canvas.text({ left, top: top + NAME_SIZE / 2 }, bandOf(zone), { ...style, size: BAND_SIZE })
  }
}

/** The middle of each surface zone's label: as deep inside it as there is space, and clear of the marks. */
export function placeLabels(view: View, atlas: Atlas): Map<Zone, Pixel> {
  const marks = [view.pixelOf(atlas.terrain.start), ...guardianMarks(view, atlas)]
  const taken: Patch[] = marks.map((at) => ({ ...at, width: 2 * MARK_RADIUS, height: 2 * MARK_RADIUS }))
  const places = placesByDepth(view, atlas)
  const labels = new Map<Zone, Pixel>()
  for (const zone of atlas.content.zones) {
    const [width, height] = [textWidth(zone.name, NAME_SIZE), NAME_SIZE + BAND_SIZE + 4]
    const patchAt = ({ left, top }: Pixel): Patch => ({ left, top, width, height })
    const isFree = (patch: Patch) => isWithin(patch, view) && !taken.some((other) => overlap(patch, other))
    const place = places.find((place) => place.zone === zone && isFree(patchAt(place)))
    if (!place) continue
    taken.push(patchAt(place))
    labels.set(zone, place)
  }
  return labels
}

export const bandOf = ({ levels }: Zone): string => `Lv ${levels[0]}–${levels[1]}`

function guardianMarks(view: View, atlas: Atlas): Pixel[] {
  const zones = atlas.content.zones.filter((zone) => !zone.cave)
  return zones.flatMap((zone) => atlas.guardianOf(zone) ?? []).map((spot) => view.pixelOf(spot))
}

/** The farthest from any border come first. */
function placesByDepth(view: View, atlas: Atlas): (Pixel & { zone: Zone })[] {
  const width = Math.floor(view.size / SPACING)
  const places = Array.from({ length: width * width }, (_, i) => {
    const [column, row] = [((i % width) + 0.5) * SPACING, (Math.floor(i / width) + 0.5) * SPACING]
    const zone = atlas.surfaceZoneAt(view.xOf(column), view.zOf(row))
    return { left: view.corner.left + column, top: view.corner.top + row, zone, depth: 0 }
  })
  const borders = Uint8Array.from(places, ({ zone }, i) => {
    const isAtSide = i % width === 0 || i % width === width - 1
    return isAtSide || [-1, 1, -width, width].some((step) => places[i + step]?.zone !== zone) ? 0 : NO_SOURCE
  })
  const nearestBorders = nearestSources(borders, width)
  places.forEach((place, i) => {
    const border = places[nearestBorders[i]!]!
    place.depth = (border.left - place.left) ** 2 + (border.top - place.top) ** 2
  })
  return places.sort((a, b) => b.depth - a.depth)
}

function overlap(a: Patch, b: Patch): boolean {
  return Math.abs(a.left - b.left) * 2 < a.width + b.width && Math.abs(a.top - b.top) * 2 < a.height + b.height
}

function isWithin({ left, top, width, height }: Patch, { corner, size }: View): boolean {
  const [east, south] = [Math.abs(left - corner.left - size / 2), Math.abs(top - corner.top - size / 2)]
  return 2 * east + width <= size && 2 * south + height <= size
}
