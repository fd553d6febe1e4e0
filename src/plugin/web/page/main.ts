import { byId, setText } from './dom.js'
import { Feed } from './feed.js'
import { BLOCKS, spotAt } from './geo.js'
import { showStatus } from './status.js'
import { WebMap } from './web-map.js'

const STATUS_MS = 250

const map = L.map('map', { crs: BLOCKS, zoomSnap: 0.125, zoomControl: false, attributionControl: false })
let webMap: WebMap | undefined

L.control.zoom({ position: 'bottomleft' }).addTo(map)
map.on('mousemove', ({ latlng }) => {
  const { x, z } = spotAt(latlng)
  setText(byId('pointer'), `x ${x}, z ${z}`)
})
map.on('mouseout', () => setText(byId('pointer'), ''))

const feed = new Feed((facts) => {
  if (webMap) webMap.adopt(facts)
  else webMap = new WebMap(map, facts)
})
setInterval(() => showStatus(feed), STATUS_MS)
