import type { View } from './address.js'
import type { MapInfo, Spot, ZoneInfo } from './api.js'
import { areaOf, cornersOf, middleOf } from './geo.js'

/** Beyond the closest tiles. */
const EXTRA_ZOOM = 1
/** How far past the world's edge one can pan, as a share of its size. */
const PAN_MARGIN = 0.5
/** A zone counts as in view while no more than this share of it is cut off at a side. */
const CUT_OFF = 0.05
/** In pixels. A zone that is smaller on the screen is hard to make out. */
const MIN_SIZE = 60
const AT_ONCE = { animate: false }

/** Moves the map. It never glides, so that the address is always where the map is. */
export class Camera {
  constructor(
    private readonly map: L.Map,
    private info: MapInfo,
  ) {
    map.setMinZoom(info.tiles.minZoom).fitBounds(areaOf(info), AT_ONCE)
    this.adopt(info)
  }

  get view(): View {
    const { lat, lng } = this.map.getCenter()
    return { x: Math.round(lng), z: Math.round(lat), zoom: this.map.getZoom() }
  }

  adopt(info: MapInfo): void {
    this.info = info
    this.map.setMinZoom(info.tiles.minZoom).setMaxZoom(info.tiles.maxZoom + EXTRA_ZOOM)
    this.map.setMaxBounds(areaOf(info).pad(PAN_MARGIN))
  }

  restore({ x, z, zoom }: View): void {
    const now = this.view
    if (x !== now.x || z !== now.z || zoom !== now.zoom) this.map.setView([z, x], zoom, AT_ONCE)
  }

  closeIn(spot: Spot): void {
    this.map.setView(middleOf(spot), Math.max(this.map.getZoom(), this.info.tiles.maxZoom - 1), AT_ONCE)
  }

  centre(spot: Spot): void {
    this.map.panTo(middleOf(spot), AT_ONCE)
  }

  /** It stays where it is if the zone can be seen well already. */
  frame({ extent = this.info.bounds }: ZoneInfo): void {
    const corners = cornersOf(extent)
    const size = Math.max(extent.maxX - extent.minX, extent.maxZ - extent.minZ) * 2 ** this.map.getZoom()
    if (size < MIN_SIZE) this.map.fitBounds(corners.pad(1), AT_ONCE)
    else if (!this.map.getBounds().contains(corners.pad(-CUT_OFF))) this.map.fitBounds(corners.pad(CUT_OFF), AT_ONCE)
  }
}
