import { byId, setText } from './dom.js'
import { BLOCKS, spotAt } from './geo.js'

/** The page's map, still empty, with its zoom buttons and the coordinates of the pointer. */
export function createMap(): L.Map {
  const map = L.map('map', { crs: BLOCKS, zoomSnap: 0.125, zoomControl: false, attributionControl: false })
  L.control.zoom({ position: 'bottomleft' }).addTo(map)
  map.on('mousemove', ({ latlng }) => {
    const { x, z } = spotAt(latlng)
    setText(byId('pointer'), `x ${x}, z ${z}`)
  })
  return map.on('mouseout', () => setText(byId('pointer'), ''))
}
