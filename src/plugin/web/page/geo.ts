import type { MapInfo, Position, Spot } from './api.js'

/** Leaflet's longitude is x, and its latitude is z, which grows to the south. */
export const BLOCKS: L.CRS = L.extend({}, L.CRS.Simple, { transformation: new L.Transformation(1, 0, 1, 0) })

export const middleOf = ({ x, z }: Spot): L.LatLng => L.latLng(z + 0.5, x + 0.5)

export const spotAt = ({ lat, lng }: L.LatLng): Spot => ({ x: Math.floor(lng), z: Math.floor(lat) })

export const areaOf = ({ bounds }: MapInfo): L.LatLngBounds =>
  L.latLngBounds([bounds.minZ, bounds.minX], [bounds.maxZ, bounds.maxX])

export const formatPosition = ({ x, y, z }: Position): string => `${x} ${y} ${z}`

/** Shows an element with its corner at a spot. Without `onClick`, clicks go through to the map. */
export function pin(at: Spot, content: HTMLElement, zIndexOffset: number, onClick?: () => void): L.Marker {
  const icon = L.divIcon({ html: content, className: 'pin', iconSize: [0, 0] })
  const marker = L.marker(middleOf(at), { icon, zIndexOffset, interactive: Boolean(onClick), keyboard: false })
  return onClick ? marker.on('click', onClick) : marker
}

/** What is drawn over what. Leaflet adds each marker's height on the screen. */
export const STACKING = { label: 0, start: 10_000, guardian: 20_000, chosen: 30_000, player: 40_000 }
