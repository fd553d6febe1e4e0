import type { LandInfo } from '../../../plugin/web/page/api.js'
import { element } from '../../../plugin/web/page/dom.js'
import { middleOf, STACKING } from '../../../plugin/web/page/geo.js'
import type { Region } from './api.js'
import { labelled } from './notices.js'
import type { Workbench } from './workbench.js'

/** One of the four numbers of a region. */
type Edge = readonly [key: keyof Region, end: 0 | 1]

const EDGES: readonly Edge[] = [
  ['bearing', 0],
  ['bearing', 1],
  ['distance', 0],
  ['distance', 1],
]
const OUTLINE: L.PolylineOptions = { color: '#ffcd4a', weight: 2, dashArray: [6, 6], fill: false, interactive: false }
const ARC_STEPS = 90
/** In blocks. It keeps the inner handle off the start's own mark. */
const NEAREST_HANDLE = 30

/** The chosen zone's region, as a slice of a ring round the start, with a handle to drag on each side. */
export class RegionHandles {
  private readonly layers = L.layerGroup()

  constructor(
    map: L.Map,
    private readonly bench: Workbench,
  ) {
    this.layers.addTo(map)
  }

  show(): void {
    const { bench, layers } = this
    const [region, world] = [bench.zone?.region, bench.outcome?.map]
    layers.clearLayers()
    if (!region || !world) return
    const slice = new Slice(region, world)
    const outline = L.polygon(slice.outline(), OUTLINE).addTo(layers)
    for (const edge of EDGES.filter(([key]) => key === 'distance' || region.bearing)) {
      const mark = labelled(`${edge[0]} ${edge[1] ? 'to' : 'from'}`, element('div', 'mark handle'))
      const icon = L.divIcon({ html: mark, className: 'pin', iconSize: [0, 0] })
      const handle = L.marker(slice.middleOf(edge), { icon, draggable: true, zIndexOffset: STACKING.chosen })
      const dragged = () => slice.with(edge, handle.getLatLng())
      handle.on('drag', () => outline.setLatLngs(new Slice(dragged(), world).outline()))
      handle.on('dragend', () => bench.edit((_draft, zone) => (zone.region = dragged())))
      layers.addLayer(handle)
    }
  }
}

class Slice {
  private readonly centre: L.LatLng
  /** What goes on past the world's edge is drawn to there. */
  private readonly rim: number
  private readonly from: number
  private readonly to: number
  private readonly near: number
  private readonly far: number

  constructor(
    private readonly region: Region,
    { start, bounds }: LandInfo,
  ) {
    const [[from, to], [near, far]] = [region.bearing ?? [0, 360], region.distance ?? [0, Infinity]]
    this.centre = middleOf(start)
    this.rim = Math.max(start.x - bounds.minX, bounds.maxX - start.x, start.z - bounds.minZ, bounds.maxZ - start.z)
    this.from = from
    this.to = to < from ? to + 360 : to
    this.near = Math.min(near, this.rim)
    this.far = Math.min(far, 0.95 * this.rim)
  }

  outline(): L.LatLng[][] {
    const { from, to } = this
    const arc = (distance: number) =>
      Array.from({ length: ARC_STEPS + 1 }, (_, step) => this.at(from + ((to - from) * step) / ARC_STEPS, distance))
    const [outer, inner] = [arc(this.far), arc(this.near).reverse()]
    return this.region.bearing ? [[...outer, ...inner]] : [outer, inner]
  }

  middleOf([key, end]: Edge): L.LatLng {
    if (key === 'bearing') return this.at(end ? this.to : this.from, (this.near + this.far) / 2)
    return this.at((this.from + this.to) / 2, end ? this.far : Math.max(this.near, NEAREST_HANDLE))
  }

  /** The region with one side moved to a point. */
  with([key, end]: Edge, { lat, lng }: L.LatLng): Region {
    const [east, south] = [lng - this.centre.lng, lat - this.centre.lat]
    const bearing = Math.round((Math.atan2(east, -south) * 180) / Math.PI + 360) % 360
    const ends = this.region[key] ?? [0, Math.ceil(this.rim * Math.SQRT2)]
    const moved = ends.with(end, key === 'bearing' ? bearing : Math.round(Math.hypot(east, south)))
    return { ...this.region, [key]: key === 'distance' ? moved.sort((a, b) => a - b) : moved }
  }

  private at(bearing: number, distance: number): L.LatLng {
    const angle = (bearing * Math.PI) / 180
    return L.latLng(this.centre.lat - distance * Math.cos(angle), this.centre.lng + distance * Math.sin(angle))
  }
}
