import type { Raids } from '../../content/raids/raids-schema'
import { rgbOf } from '../../minecraft/map-colors'
import { BUSH, type Box, FLOOR, type Floor, GATE, type Tile, WALL } from '../../world/dungeon/floor'
import { tileColor } from '../../world/dungeon/minimap'
import { contains, markAt, tilesIn, wholeMap, zoneAt } from '../../world/dungeon/tiles'
import { Canvas, type Pixel } from '../../plugin/map/canvas'
import { FAINT_INK, PAPER } from '../../plugin/map/palette'
import { type Mark, legendOf, marksOn, summaryOf, zoneName } from './marks'

/** In pixels. */
const MIN_MAP_SIDE = 800
const MIN_TILE_SIDE = 16
const MARGIN = 24
const HEADER = 88
const LEGEND_WIDTH = 190
const LEGEND_LINE = 32
const LEGEND_MARK = 22

const TILE_LABELS = { [FLOOR]: 'floor', [WALL]: 'wall', [BUSH]: 'bush', [GATE]: "the vault's gate" }

/** A PNG of a floor in the minimap's colours, with all that stands on it. */
export function drawFloor(raids: Raids, floor: Floor, title: string): Buffer {
  const { tiles, zones, vault } = floor.map
  const tileSide = Math.max(MIN_TILE_SIDE, Math.ceil(MIN_MAP_SIDE / tiles.length))
  const mapSide = tileSide * tiles.length
  const cornerOf = ([x, y]: Tile): Pixel => ({ left: MARGIN + x * tileSide, top: HEADER + y * tileSide })
  const canvas = new Canvas()
  canvas.text({ left: MARGIN, top: 34 }, title, { size: 32, bold: true, maxWidth: mapSide })
  canvas.text({ left: MARGIN, top: 66 }, summaryOf(floor), { size: 20, color: FAINT_INK })

  const everyTile = tilesIn(wholeMap(floor.map))
  const colors = everyTile.map((tile) => tileColor(raids, floor, tile))
  const tileAt = (pixel: number) => Math.floor(pixel / tileSide)
  canvas.raster(cornerOf([0, 0]), mapSide, (left, top) => colors[tileAt(top) * tiles.length + tileAt(left)]!)

  const marks = marksOn(floor)
  const label = (name: string, [x0, y0, x1, y1]: Box) => {
    const row = marks.some(({ at }) => contains([x0, y0 - 1, x1, y0 - 1], at)) ? y1 + 1 : y0 - 1
    canvas.text(cornerOf([(x0 + x1 + 1) / 2, row + 0.5]), name, { size: 19, bold: true, anchor: 'middle', halo: true })
  }
  for (const zone of zones) label(zoneName(raids, zone), zone.box)
  if (vault) label('Vault', vault.box)
  for (const { at, mark } of marks) drawMark(canvas, cornerOf(at), tileSide, mark)

  const left = mapSide + 2 * MARGIN
  let top = HEADER
  const addToLegend = (text: string, draw: (corner: Pixel) => void) => {
    draw({ left, top })
    canvas.text({ left: left + LEGEND_LINE, top: top + LEGEND_MARK / 2 }, text, { size: 20 })
    top += LEGEND_LINE
  }
  const untinted = everyTile.filter((tile) => !zoneAt(floor, tile))
  for (const [kind, text] of Object.entries(TILE_LABELS)) {
    const sample = untinted.find((tile) => markAt(tiles, tile) === kind)
    if (sample) addToLegend(text, (at) => canvas.box(at, LEGEND_MARK, LEGEND_MARK, tileColor(raids, floor, sample)))
  }
  for (const mark of legendOf(floor)) addToLegend(mark.label, (at) => drawMark(canvas, at, LEGEND_MARK, mark))
  return canvas.toPng(left + LEGEND_WIDTH, HEADER + mapSide + MARGIN)
}

function drawMark(canvas: Canvas, { left, top }: Pixel, side: number, { letter, color }: Mark): void {
  canvas.box({ left: left - 1, top: top - 1 }, side + 2, side + 2, PAPER, side / 3)
  canvas.box({ left, top }, side, side, rgbOf(color), side / 3)
  const middle = { left: left + side / 2, top: top + side / 2 }
  canvas.text(middle, letter, { size: side * 0.9, color: PAPER, bold: true, anchor: 'middle' })
}
