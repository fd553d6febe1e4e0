import { spotAt } from '../../../plugin/web/page/geo.js'
import type { Corner } from './api.js'
import type { Workbench } from './workbench.js'

const OUTLINE: L.PathOptions = { color: 'white', weight: 2, fillOpacity: 0.08 }
const DRAWING = { snappable: false, tooltips: false, allowSelfIntersection: false }

/** The chosen zone's areas, with a handle at each corner, and the drawing of a new one. */
export class Areas {
  private readonly shapes = L.layerGroup()

  constructor(
    private readonly map: L.Map,
    private readonly bench: Workbench,
    onDrawn: () => void,
  ) {
    this.shapes.addTo(map)
    map.on('pm:create', ({ layer }) => {
      if (!(layer instanceof L.Polygon)) return
      layer.remove()
      bench.edit((_draft, zone) => (zone.areas = [...(zone.areas ?? []), cornersOf(layer)]))
      onDrawn()
    })
  }

  setDrawing(isDrawing: boolean): void {
    const lines = { templineStyle: OUTLINE, hintlineStyle: { ...OUTLINE, dashArray: [5, 5] }, pathOptions: OUTLINE }
    if (isDrawing) this.map.pm.enableDraw('Polygon', { ...DRAWING, ...lines })
    else this.map.pm.disableDraw()
  }

  show(): void {
    const { bench, shapes } = this
    shapes.clearLayers()
    bench.zone?.areas?.forEach((area, index) => {
      const shape = L.polygon(
        area.map(([x, z]) => L.latLng(z, x)),
        { ...OUTLINE, interactive: false },
      )
      shapes.addLayer(shape)
      shape.pm.enable({ ...DRAWING, removeLayerBelowMinVertexCount: false })
      // The library is not done with the shape yet, which the edit replaces.
      shape.on('pm:edit', () => setTimeout(() => bench.edit((_draft, zone) => (zone.areas![index] = cornersOf(shape)))))
    })
  }
}

function cornersOf(shape: Pick<L.Polygon, 'getLatLngs'>): Corner[] {
  const [ring] = shape.getLatLngs() as L.LatLng[][]
  return ring!.map(spotAt).map(({ x, z }) => [x, z])
}
