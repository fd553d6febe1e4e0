import { TOP_LEVEL } from '../../content/fields'
import { Canvas } from '../../plugin/map/canvas'
import { blend, type Color, FAINT_INK, GOLD, INK, PAPER, SHALLOWS } from '../../plugin/map/palette'
import { type Report, TARGETS, type ZoneReport } from './report'
import { describeSettings, percent } from './table'

const MARGIN = 24
const NAMES_WIDTH = 140
const PANEL = { width: 250, gap: 44 }
const ROWS = { top: 112, height: 26 }
const FOOT = 44
const DOT = 10
const TARGET = blend(PAPER, [110, 200, 130], 0.2)
const GRID = blend(PAPER, FAINT_INK, 0.25)
const SMALL = { size: 14, color: FAINT_INK }

/** Three panels side by side, with a row for each zone. Returns a PNG. */
export function drawChart(report: Report): Buffer {
  const { zones } = report
  const canvas = new Canvas()
  const panelAt = (index: number, most: number) => new Panel(canvas, index, most, zones.length)
  const width = leftOf(3) - PANEL.gap + MARGIN + 8
  canvas.text({ left: MARGIN, top: 30 }, 'The way through the zones', { size: 24, bold: true })
  canvas.text({ left: width - MARGIN, top: 30 }, `${describeSettings(report)} Green is the target.`, {
    ...SMALL,
    anchor: 'end',
  })
  zones.forEach(({ name, problems }, row) => {
    const style = { size: 16, maxWidth: NAMES_WIDTH - 12, color: problems.length > 0 ? GOLD : INK }
    canvas.text({ left: MARGIN, top: middleOf(row) }, name, style)
  })
  const longest = Math.max(TARGETS.minutes[1], ...zones.map(({ minutes }) => minutes.slowest ?? minutes.median ?? 0))
  const highest = Math.max(...zones.flatMap(({ levels, level_on_arrival }) => [levels[1], level_on_arrival ?? 0]))
  drawTimes(panelAt(0, roundUp(longest, 60)), zones)
  drawLevels(panelAt(1, Math.min(TOP_LEVEL, roundUp(highest, 20))), zones)
  drawWinRates(panelAt(2, 1), zones)
  return canvas.toPng(width, ROWS.top + zones.length * ROWS.height + FOOT)
}

function drawTimes(panel: Panel, zones: readonly ZoneReport[]): void {
  panel.shade(...TARGETS.minutes)
  panel.frame('Minutes in the zone', 'the median, and fastest to slowest', String)
  zones.forEach(({ minutes: { fastest, median, slowest }, arrived }, row) => {
    if (fastest !== null) panel.bar(row, fastest, slowest ?? panel.most, 2, FAINT_INK)
    if (median === null) panel.note(row, arrived > 0 ? 'not finished' : 'not reached')
    else panel.dot(row, median, INK)
  })
}

function drawLevels(panel: Panel, zones: readonly ZoneReport[]): void {
  panel.frame('Level on arrival', "against the zone's band", String)
  zones.forEach(({ levels, level_on_arrival }, row) => {
    panel.bar(row, ...levels, 12, blend(PAPER, SHALLOWS, 0.55))
    if (level_on_arrival !== null) panel.dot(row, level_on_arrival, INK)
  })
}

function drawWinRates(panel: Panel, zones: readonly ZoneReport[]): void {
  panel.shade(0, TARGETS.winRateAtBottomUnder)
  panel.shade(...TARGETS.winRateAtTop)
  panel.frame('Wins against the guardian', 'bottom of the band (blue), top, and watching (gold)', percent)
  zones.forEach(({ win_rate_at_bottom: bottom, win_rate_at_top: top, win_rate_watching: watching }, row) => {
    if (bottom === null || top === null) return
    panel.bar(row, bottom, top, 2, FAINT_INK)
    panel.dot(row, bottom, SHALLOWS)
    panel.dot(row, watching!, GOLD)
    panel.dot(row, top, INK)
  })
}

/** A scale from 0 to `most`, across all the rows. */
class Panel {
  private readonly left: number
  private readonly height: number

  constructor(
    private readonly canvas: Canvas,
    index: number,
    readonly most: number,
    rows: number,
  ) {
    this.left = leftOf(index)
    this.height = rows * ROWS.height
  }

  frame(title: string, caption: string, label: (value: number) => string): void {
    const { canvas, left, height, most } = this
    canvas.text({ left, top: ROWS.top - 38 }, title, { size: 17, bold: true })
    canvas.text({ left, top: ROWS.top - 18 }, caption, SMALL)
    for (const value of [0, 0.25, 0.5, 0.75, 1].map((share) => share * most)) {
      canvas.box({ left: this.at(value), top: ROWS.top }, 1, height, GRID)
      canvas.text({ left: this.at(value), top: ROWS.top + height + 14 }, label(value), { ...SMALL, anchor: 'middle' })
    }
  }

  shade(from: number, to: number): void {
    this.canvas.box({ left: this.at(from), top: ROWS.top }, this.at(to) - this.at(from), this.height, TARGET)
  }

  bar(row: number, from: number, to: number, thickness: number, color: Color): void {
    const corner = { left: this.at(Math.min(from, to)), top: middleOf(row) - thickness / 2 }
    this.canvas.box(corner, Math.abs(this.at(to) - this.at(from)), thickness, color, thickness / 4)
  }

  dot(row: number, value: number, color: Color): void {
    const corner = { left: this.at(value) - DOT / 2, top: middleOf(row) - DOT / 2 }
    this.canvas.box(corner, DOT, DOT, color, DOT / 2)
  }

  note(row: number, text: string): void {
    this.canvas.text({ left: this.left + 6, top: middleOf(row) }, text, { ...SMALL, color: GOLD })
  }

  private at(value: number): number {
    return this.left + (PANEL.width * value) / this.most
  }
}

const leftOf = (panel: number): number => MARGIN + NAMES_WIDTH + panel * (PANEL.width + PANEL.gap)

const middleOf = (row: number): number => ROWS.top + (row + 0.5) * ROWS.height

const roundUp = (value: number, step: number): number => Math.ceil(value / step) * step
