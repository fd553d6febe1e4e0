import type { Area, LandInfo, Position, Spot } from './api.js'

/** Leaflet's longitude is x, and its latitude is z, which grows to the south. */
export const BLOCKS: L.CRS = L.extend({}, L.CRS.Simple, { transformation: new L.Transformation(1, 0, 1, 0) })

export const middleOf = ({ x, z }: Spot): L.LatLng => L.latLng(z + 0.5, x + 0.5)

export const spotAt = ({ lat, lng }: L.LatLng): Spot => ({ x: Math.floor(lng), z: Math.floor(lat) })

export const cornersOf = ({ minX, minZ, maxX, maxZ }: Area): L.LatLngBounds =>
  L.latLngBounds([minZ, minX], [maxZ, maxX])

export const areaOf = ({ bounds }: LandInfo): L.LatLngBounds => cornersOf(bounds)

export const formatPosition = ({ x, y, z }: Position): string => `${x} ${y} ${z}`

/** A rectangle round a spot, or so many pixels `below` it, in the pixels of the present zoom. */
export function boxAround(map: L.Map, at: Spot, width: number, height: number, below = 0): DOMRect {
  const { x, y } = map.project(middleOf(at))
  return new DOMRect(x - width / 2, y - height / 2 + below, width, height)
}

export const overlap = (a: DOMRect, b: DOMRect): boolean =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom

/** Shows an element with its corner at a spot. Without `onClick`, clicks go through to the map. */
export function pin(at: Spot, content: HTMLElement, zIndexOffset: number, onClick?: () => void): L.Marker {
  const icon = L.divIcon({ html: content, className: 'pin', iconSize: [0, 0] })
  const marker = L.marker(middleOf(at), { icon, zIndexOffset, interactive: Boolean(onClick), keyboard: false })
  return onClick ? marker.on('click', onClick) : marker
}

/** What is drawn over what. Leaflet adds each marker's height on the screen. */
export const STACKING = { label: 0, start: 10_000, guardian: 20_000, chosen: 30_000, player: 40_000, name: 50_000 }
