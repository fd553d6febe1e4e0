import type { LandInfo, LandZone, Spot } from './api.js'
import { element } from './dom.js'
import { STACKING, boxAround, overlap, pin } from './geo.js'
import { TileLayer } from './tile-layer.js'

/** In pixels. On a smaller world, a label has no room for its band. */
const SMALL_WORLD = 600
const MARK_SIZE = 18
/** How far down a label may be moved to make room, in pixels. Any further, and it could be taken for another zone's. */
const NUDGES = [0, -5, 5, -10, 10]

/** The terrain with its labels and the start, and over it a cave zone or the highlight of a surface zone. */
export class Land {
  private readonly names = L.layerGroup()
  private labels: { readonly at: Spot; readonly text: HTMLElement }[] = []
  private surface: TileLayer | undefined
  private overlay: { readonly query: string; readonly tiles: TileLayer | undefined } | undefined
  private info: LandInfo | undefined

  constructor(private readonly map: L.Map) {
    this.names.addTo(map)
    map.on('zoomend', () => this.fitLabels())
    document.fonts.addEventListener('loadingdone', () => this.fitLabels())
  }

  /** It changes only what differs from the last call. A cave zone's layer is its own highlight. */
  show(info: LandInfo, cave: LandZone | undefined, chosen?: LandZone): void {
    const { map } = this
    const isNew = info.edition !== this.info?.edition
    const lit = !cave && chosen?.extent ? chosen : undefined
    const query = cave ? `?cave=${cave.id}` : lit ? `?highlight=${lit.id}` : ''
    if (isNew) this.showSurface(info)
    if (info !== this.info) this.showNames(info)
    if (!isNew && query === this.overlay?.query) return
    map.getContainer().classList.toggle('underground', cave !== undefined)
    map.getContainer().classList.toggle('highlighting', lit !== undefined)
    const style = cave ? { className: 'cave-tiles', opacity: 0.55 } : { className: 'highlight-tiles' }
    this.overlay?.tiles?.remove()
    this.overlay = { query, tiles: query ? new TileLayer(info, query, { ...style, zIndex: 2 }).addTo(map) : undefined }
  }

  private showSurface(info: LandInfo): void {
    // The old tiles stay in sight until the new ones have covered them.
    const old = this.surface
    this.surface = new TileLayer(info, '', { className: 'surface-tiles', zIndex: 1 })
      .once('load remove', () => old?.remove())
      .addTo(this.map)
  }

  private showNames(info: LandInfo): void {
    this.info = info
    this.names.clearLayers().addLayer(pin(info.start, element('div', 'mark start'), STACKING.start))
    this.labels = info.zones.flatMap(({ label, name, band }) => {
      if (!label) return []
      const text = element('div', 'zone-label', element('b', '', name), element('span', '', band))
      this.names.addLayer(pin(label, text, STACKING.label))
      return { at: label, text }
    })
    this.fitLabels()
  }

  /** Labels shrink with the world only while they can be read. One that then finds no room waits for a closer zoom. */
  private fitLabels(): void {
    const { map, info } = this
    if (!info) return
    const { minX, minZ, maxX, maxZ } = info.bounds
    const pixels = Math.max(maxX - minX, maxZ - minZ) * 2 ** map.getZoom()
    map.getContainer().style.setProperty('--world-size', `${pixels}px`)
    map.getContainer().classList.toggle('small-world', pixels < SMALL_WORLD)
    const marks = [info.start, ...info.zones.flatMap(({ isCave, guardian }) => (!isCave && guardian?.at) || [])]
    const marked = marks.map((at) => boxAround(map, at, MARK_SIZE, MARK_SIZE))
    const taken: DOMRect[] = []
    for (const { at, text } of this.labels) {
      const boxAt = (nudge: number) => boxAround(map, at, text.offsetWidth, text.offsetHeight, nudge)
      const clearOf = (boxes: DOMRect[]) => NUDGES.find((each) => !boxes.some((other) => overlap(boxAt(each), other)))
      const nudge = clearOf([...taken, ...marked]) ?? clearOf(taken)
      if (nudge !== undefined) taken.push(boxAt(nudge))
      text.style.top = `${nudge ?? 0}px`
      text.classList.toggle('crowded', nudge === undefined)
    }
  }
}
