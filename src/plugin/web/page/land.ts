import type { MapInfo, ZoneInfo } from './api.js'
import { element } from './dom.js'
import { STACKING, areaOf, pin } from './geo.js'
import { tileUrl } from './requests.js'

/** The terrain with its labels and the start, and a cave zone over it if one is chosen. */
export class Land {
  private readonly overlay = L.layerGroup()
  private surface: L.TileLayer | undefined
  private info: MapInfo | undefined

  constructor(private readonly map: L.Map) {
    this.overlay.addTo(map)
    map.on('zoomend', () => this.scaleLabels())
  }

  show(info: MapInfo, cave: ZoneInfo | undefined): void {
    const { map, overlay } = this
    if (info.edition !== this.info?.edition) {
      this.info = info
      this.scaleLabels()
      // The old tiles stay in sight until the new ones have covered them.
      const old = this.surface
      this.surface = tilesOf(info)
        .once('load remove', () => old?.remove())
        .addTo(map)
    }
    map.getContainer().classList.toggle('underground', cave !== undefined)
    overlay.clearLayers()
    if (cave) overlay.addLayer(tilesOf(info, cave.id))
    overlay.addLayer(pin(info.start, element('div', 'mark start'), STACKING.start))
    for (const { label, name, band } of info.zones) {
      const text = element('div', 'zone-label', element('b', '', name), element('span', '', band))
      if (label) overlay.addLayer(pin(label, text, STACKING.label))
    }
  }

  /** The style sheet sizes labels by the world's size on the screen, so that they keep clear of each other. */
  private scaleLabels(): void {
    if (!this.info) return
    const { minX, minZ, maxX, maxZ } = this.info.bounds
    const pixels = Math.max(maxX - minX, maxZ - minZ) * 2 ** this.map.getZoom()
    this.map.getContainer().style.setProperty('--world-size', `${pixels}px`)
  }
}

function tilesOf(info: MapInfo, cave?: string): L.TileLayer {
  const { size, minZoom, maxZoom } = info.tiles
  return L.tileLayer(tileUrl(info, cave), {
    className: cave ? 'cave-tiles' : 'surface-tiles',
    zIndex: cave ? 2 : 1,
    opacity: cave ? 0.55 : 1,
    tileSize: size,
    bounds: areaOf(info),
    minZoom,
    maxNativeZoom: maxZoom,
    updateWhenZooming: false,
  })
}
