import type { ChainLink, Outcome } from './api.js'

const BOX = { width: 176, height: 46 }
const GAP = { across: 22, down: 64 }
/** Gear's lines run this far to the side of the ways, which they mostly follow. */
const SUPPLY_SHIFT = 14
const MARGIN = 20
const MAX_LETTERS = { name: 16, gear: 28 }

interface Placed {
  readonly link: ChainLink
  readonly x: number
  readonly y: number
}

/** The zones from the start downwards, with a gold line from each guardian to the gear that it supplies. */
export function chainGraph(outcome: Outcome, onClick: (zone: string) => void): SVGElement {
  const placed = place(outcome.chain)
  const boxes = [...placed.values()]
  const ways = boxes.flatMap((box) => box.link.after.map((id) => shape('path', { d: curve(placed.get(id)!, box) })))
  const supplies = boxes.flatMap((box) =>
    box.link.suppliers.map(({ zone, items }) => supply(placed.get(zone)!, box, items)),
  )
  const half = Math.max(...boxes.map(({ x }) => Math.abs(x))) + BOX.width / 2 + MARGIN
  const height = Math.max(...boxes.map(({ y }) => y)) + BOX.height + MARGIN / 2
  const size = { viewBox: `${-half} ${-MARGIN / 4} ${2 * half} ${height}`, width: 2 * half, height }
  return shape('svg', size, ...ways, ...supplies, ...boxes.map((box) => zoneBox(box, outcome, onClick)))
}

/** Each zone goes one row under the lowest that leads to it, and near to them across. */
function place(chain: readonly ChainLink[]): Map<string, Placed> {
  const rows: ChainLink[][] = []
  for (const link of chain) {
    const depth = 1 + rows.findLastIndex((row) => row.some(({ zone }) => link.after.includes(zone)))
    rows[depth] = [...(rows[depth] ?? []), link]
  }
  const placed = new Map<string, Placed>()
  const pull = ({ after }: ChainLink) => after.reduce((sum, id) => sum + (placed.get(id)?.x ?? 0) / after.length, 0)
  rows.forEach((row, depth) => {
    row
      .toSorted((a, b) => pull(a) - pull(b))
      .forEach((link, index) => {
        const x = (index - (row.length - 1) / 2) * (BOX.width + GAP.across)
        placed.set(link.zone, { link, x, y: depth * (BOX.height + GAP.down) })
      })
  })
  return placed
}

function supply(from: Placed, to: Placed, items: readonly string[]): SVGElement {
  return shape('path', { class: 'supply', d: curve(from, to, SUPPLY_SHIFT) }, shape('title', {}, items.join(', ')))
}

function curve(from: Placed, to: Placed, shift = 0): string {
  const [x1, y1, x2, y2] = [from.x + shift, from.y + BOX.height, to.x + shift, to.y]
  const bend = GAP.down / 2
  return `M${x1} ${y1} C${x1} ${y1 + bend} ${x2} ${y2 - bend} ${x2} ${y2}`
}

function zoneBox({ link, x, y }: Placed, { map, faults }: Outcome, onClick: (zone: string) => void): SVGElement {
  const { zone, hazard } = link
  const { name, band, color } = map.zones.find(({ id }) => id === zone)!
  const wrongs = faults.filter((fault) => fault.zone === zone).map(({ message }) => message)
  const need = hazard ? [hazard.kind, hazard.gear.join(', ')].filter(Boolean).join(': ') : 'no hazard'
  const box = shape(
    'g',
    {
      class: wrongs.length > 0 ? 'zone wrong' : 'zone',
      transform: `translate(${x - BOX.width / 2} ${y})`,
      tabindex: 0,
    },
    shape('title', {}, [name, need, ...wrongs].join('\n')),
    shape('rect', { ...BOX, rx: 8 }),
    shape('circle', { cx: 14, cy: 15, r: 5, fill: color }),
    shape('text', { x: 25, y: 20, class: 'name' }, cut(name, MAX_LETTERS.name)),
    shape('text', { x: BOX.width - 8, y: 20, class: 'band' }, band.replace('Lv ', '')),
    shape('text', { x: 9, y: 38, class: 'need', ...(hazard && { fill: hazard.color }) }, cut(need, MAX_LETTERS.gear)),
  )
  box.onclick = () => onClick(zone)
  box.onkeydown = ({ key }) => key === 'Enter' && onClick(zone)
  return box
}

const cut = (text: string, most: number): string => (text.length > most ? `${text.slice(0, most - 1)}…` : text)

function shape(tag: string, attributes: object, ...children: (SVGElement | string)[]): SVGElement {
  const made = document.createElementNS('http://www.w3.org/2000/svg', tag)
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value))
  made.append(...children)
  return made
}
