import { byId, setText } from './dom.js'
import { BLOCKS, spotAt } from './geo.js'
import { fetchLive, fetchMap } from './requests.js'
import { WebMap } from './web-map.js'

const POLL_MS = 1000

const map = L.map('map', { crs: BLOCKS, zoomSnap: 0.125, zoomControl: false, attributionControl: false })
let webMap: WebMap | undefined

L.control.zoom({ position: 'bottomleft' }).addTo(map)
map.on('mousemove', ({ latlng }) => {
  const { x, z } = spotAt(latlng)
  setText(byId('pointer'), `x ${x}, z ${z}`)
})
map.on('mouseout', () => setText(byId('pointer'), ''))

for (;;) {
  if (!document.hidden) showStatus(await catchUp())
  await new Promise((resolve) => setTimeout(resolve, POLL_MS))
}

/** Returns whether the server answered. */
async function catchUp(): Promise<boolean> {
  const live = await fetchLive()
  if (!live) return false
  const info = live.edition === webMap?.edition ? undefined : await fetchMap()
  if (info && webMap) webMap.adopt(info)
  else if (info) webMap = new WebMap(map, info, live)
  webMap?.follow(live)
  return webMap !== undefined
}

function showStatus(isLive: boolean): void {
  const status = byId('status')
  status.className = isLive ? 'live' : 'lost'
  setText(status, isLive ? 'live' : 'no answer')
}
