import type { Zone } from '../../content/zones-schema'
import type { Atlas } from './atlas'
import type { Canvas, Pixel } from './canvas'
import { type Extent, findExtents } from './cave-extents'
import { DEEPS, FAINT_INK, PAPER, blend } from './palette'
import { SHORE } from './relief'
import { View } from './view'

const PANEL = { size: 150, gap: 12, caption: 30, perRow: 2 }
const SEA = blend(PAPER, DEEPS, 0.35)
const LAND = blend(PAPER, FAINT_INK, 0.3)

/** Draws a small map of where each cave zone lies under the land. Returns the height that they take. */
export function drawCavePanels(canvas: Canvas, corner: Pixel, atlas: Atlas): number {
  const extents = findExtents(new View(atlas.terrain.bounds, corner, PANEL.size), atlas)
  const zones = atlas.content.zones.filter((zone) => extents.has(zone))
  const rowHeight = PANEL.size + PANEL.caption + PANEL.gap
  zones.forEach((zone, index) => {
    const left = corner.left + (index % PANEL.perRow) * (PANEL.size + PANEL.gap)
    const top = corner.top + Math.floor(index / PANEL.perRow) * rowHeight
    drawPanel(canvas, new View(atlas.terrain.bounds, { left, top }, PANEL.size), zone, extents.get(zone)!, atlas)
  })
  return Math.ceil(zones.length / PANEL.perRow) * rowHeight
}

function drawPanel(canvas: Canvas, view: View, zone: Zone, { pixels, lowest, highest }: Extent, atlas: Atlas): void {
  canvas.raster(view.corner, view.size, (column, row) => {
    const isLand = atlas.heightAt(view.xOf(column), view.zOf(row)) >= SHORE
    if (!pixels.has(row * view.size + column)) return isLand ? LAND : SEA
    return blend(SEA, atlas.colorOf(zone), isLand ? 1 : 0.55)
  })
  const guardian = atlas.guardianOf(zone)
  canvas.startMark(view.pixelOf(atlas.terrain.start), 5)
  if (guardian) canvas.guardianMark(view.pixelOf(guardian), 5)
  const { left } = view.corner
  const top = view.corner.top + view.size
  canvas.text({ left, top: top + 12 }, zone.name, { size: 16, bold: true, maxWidth: view.size })
  canvas.text({ left, top: top + 28 }, `y ${lowest} to ${highest}`, { size: 14, color: FAINT_INK })
}
