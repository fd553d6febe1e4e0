import type { Content } from '../../content/content'
import type { BiomeSource } from '../../world/terrain'
import { hazardLabel } from '../../zones/labels'
import type { ZoneLayout } from '../../zones/layout'
import { Atlas } from './atlas'
import { Canvas, type Pixel } from './canvas'
import { drawCavePanels } from './cave-panels'
import { bandOf, drawLabels } from './labels'
import { FAINT_INK, hazardColor, INK, PAPER } from './palette'
import { drawRelief } from './relief'
import { drawSign, type SignedPlace, SIGNS } from './signs'
import { View } from './view'

const MARGIN = 20
const MAP_SIZE = 1024
const SIDEBAR = { left: MAP_SIZE + 2 * MARGIN + 4, width: 312 }
const WIDTH = SIDEBAR.left + SIDEBAR.width + MARGIN
const HEADING_HEIGHT = 44
const ROW_HEIGHT = 34
const LONGEST_SCALE_BAR = 256

/** A PNG of the world's zones: the surface with its hills and waters, a legend, and a panel for each cave zone. */
export function drawZoneMap(
  terrain: BiomeSource,
  layout: ZoneLayout,
  content: Content,
  places: readonly SignedPlace[] = [],
): Buffer {
  const atlas = new Atlas(terrain, layout, content)
  const canvas = new Canvas()
  const view = new View(terrain.bounds, { left: MARGIN, top: MARGIN }, MAP_SIZE)
  drawRelief(canvas, view, atlas)
  for (const { at, sign } of places) drawSign(canvas, view.pixelOf(at), sign)
  drawLabels(canvas, view, atlas)
  drawScaleBar(canvas, view)

  let top = MARGIN
  top += drawLegend(canvas, { left: SIDEBAR.left, top }, atlas)
  top += drawKey(canvas, { left: SIDEBAR.left, top })
  top += drawCavePanels(canvas, { left: SIDEBAR.left, top }, atlas)
  return canvas.toPng(WIDTH, Math.max(top, MAP_SIZE + 2 * MARGIN))
}

function drawScaleBar(canvas: Canvas, { corner, size, blocksPerPixel }: View): void {
  const blocks = 2 ** Math.floor(Math.log2(LONGEST_SCALE_BAR * blocksPerPixel))
  const quarter = Math.round(blocks / blocksPerPixel / 4)
  const [left, top] = [corner.left + 24, corner.top + size - 28]
  canvas.box({ left: left - 1, top: top - 1 }, 4 * quarter + 2, 8, INK)
  for (const part of [1, 3]) canvas.box({ left: left + part * quarter, top }, quarter, 6, PAPER)
  canvas.text({ left, top: top - 15 }, `${blocks} blocks · north is up`, { size: 17, halo: true })
}

/** Returns the height that it takes, as `drawKey` does. */
function drawLegend(canvas: Canvas, { left, top }: Pixel, atlas: Atlas): number {
  const { zones } = atlas.content
  const right = left + SIDEBAR.width
  canvas.text({ left, top: top + 14 }, 'Zones', { size: 32, bold: true })
  zones.forEach((zone, index) => {
    const middle = top + HEADING_HEIGHT + (index + 0.5) * ROW_HEIGHT
    canvas.box({ left, top: middle - 11 }, 22, 22, atlas.colorOf(zone), zone.cave ? 11 : 4)
    canvas.text({ left: left + 32, top: middle }, zone.name, { size: 20, maxWidth: 150 })
    canvas.text({ left: right, top: middle }, bandOf(zone), { size: 18, color: FAINT_INK, anchor: 'end' })
    if (!zone.hazard) return
    const color = hazardColor(zone.hazard)
    canvas.text({ left: right - 80, top: middle }, hazardLabel(zone.hazard), {
      size: 16,
      color,
      anchor: 'end',
      maxWidth: 64,
    })
  })
  return HEADING_HEIGHT + zones.length * ROW_HEIGHT
}

function drawKey(canvas: Canvas, { left, top }: Pixel): number {
  const middle = top + ROW_HEIGHT
  const second = left + SIDEBAR.width / 2 + 6
  canvas.startMark({ left: left + 11, top: middle }, 11)
  canvas.text({ left: left + 32, top: middle }, 'Start', { size: 20 })
  canvas.guardianMark({ left: second + 11, top: middle }, 9)
  canvas.text({ left: second + 32, top: middle }, 'Guardian', { size: 20 })
  for (const [column, sign] of (['waystone', 'gate', 'cave'] as const).entries()) {
    const at = { left: left + 11 + column * (124 - 8 * column), top: middle + ROW_HEIGHT }
    drawSign(canvas, at, sign)
    canvas.text({ ...at, left: at.left + 21 }, SIGNS[sign].name, { size: 20 })
  }
  canvas.text({ left, top: middle + ROW_HEIGHT + 54 }, 'Underground', { size: 24, bold: true })
  return 2 * ROW_HEIGHT + 80
}
