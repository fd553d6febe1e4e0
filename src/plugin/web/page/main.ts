import { createMap } from './base-map.js'
import { Feed } from './feed.js'
import { showStatus } from './status.js'
import { WebMap } from './web-map.js'

const STATUS_MS = 250

const map = createMap()
let webMap: WebMap | undefined

const feed = new Feed((facts) => {
  if (webMap) webMap.adopt(facts)
  else webMap = new WebMap(map, facts)
})
setInterval(() => showStatus(feed), STATUS_MS)
