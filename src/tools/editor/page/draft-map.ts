import type { LandZone, Position } from '../../../plugin/web/page/api.js'
import { element } from '../../../plugin/web/page/dom.js'
import { cornersOf, middleOf, pin, spotAt, STACKING } from '../../../plugin/web/page/geo.js'
import { Land } from '../../../plugin/web/page/land.js'
import type { Outcome } from './api.js'
import type { Tools } from './map-tools.js'
import { attempt, labelled } from './notices.js'
import type { Workbench } from './workbench.js'

/** Beyond the closest tiles. */
const EXTRA_ZOOM = 1

/** The world as the last preview tagged it, with what changes marked. */
export class DraftMapView {
  private readonly land: Land
  private readonly marks = L.layerGroup()
  private isFitted = false
  private isDragging = false

  constructor(
    private readonly map: L.Map,
    private readonly bench: Workbench,
    private readonly tools: Tools,
  ) {
    this.land = new Land(map)
    this.marks.addTo(map)
    bench.on(['previewed', 'chosen'], () => this.show())
  }

  private show(): void {
    const { map, bench, marks } = this
    const { outcome } = bench
    if (!outcome || this.isDragging) return
    const { tiles, bounds, zones } = outcome.map
    if (!this.isFitted) {
      map.setMinZoom(tiles.minZoom).setMaxZoom(tiles.maxZoom + EXTRA_ZOOM)
      map.fitBounds(cornersOf(bounds), { animate: false }).setMaxBounds(cornersOf(bounds).pad(0.5))
      this.isFitted = true
    }
    const chosen = zones.find(({ id }) => id === bench.zoneId)
    const cave = chosen?.isCave ? chosen : undefined
    this.land.show(outcome.map, cave, chosen && { ...chosen, extent: bounds })
    marks.clearLayers()
    for (const layer of changeMarks(outcome)) marks.addLayer(layer)
    for (const zone of cave ? [cave] : zones.filter(({ isCave }) => !isCave)) {
      if (zone.guardian?.at) marks.addLayer(this.guardianMark(zone, zone.guardian.at))
    }
  }

  private guardianMark({ id, name }: LandZone, at: Position): L.Marker {
    const mark = labelled(`The guardian of ${name}`, element('div', 'mark guardian', element('i', 'gem')))
    const marker = pin(at, mark, STACKING.guardian, () => this.bench.choose(id))
    marker.options.draggable = true
    marker.on('dragstart', () => (this.isDragging = true))
    return marker.on('dragend', () => {
      this.isDragging = false
      attempt('The guardian was not moved', () =>
        this.tools.placeGuardian(id, spotAt(marker.getLatLng())).catch((error: unknown) => {
          marker.setLatLng(middleOf(at))
          throw error
        }),
      )
    })
  }
}

function changeMarks({ hatching, claims, guardianMoves }: Outcome): L.Layer[] {
  const boxes = (some: Outcome['claims'], className: string) =>
    some.map(({ bounds }) => L.rectangle(cornersOf(bounds), { className, interactive: false }))
  return [
    ...(hatching ? [L.imageOverlay(hatching.url, cornersOf(hatching.bounds), { className: 'hatching' })] : []),
    ...boxes(claims, 'claim'),
    ...guardianMoves.flatMap(({ from, to, claims: touched }) => [
      ...boxes(touched, 'claim touched'),
      ...(from ? [pin(from, element('div', 'mark former', element('i', 'gem')), STACKING.start)] : []),
      ...(from && to ? [L.polyline([from, to].map(middleOf), { className: 'move', interactive: false })] : []),
    ]),
  ]
}
