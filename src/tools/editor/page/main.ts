import { createMap } from '../../../plugin/web/page/base-map.js'
import { byId } from '../../../plugin/web/page/dom.js'
import { sleep } from '../../../plugin/web/page/requests.js'
import type { Opened } from './api.js'
import { offerBalance } from './balance.js'
import { chainGraph } from './chain-graph.js'
import { Connection, troubleOf } from './connection.js'
import { DraftMapView } from './draft-map.js'
import { Tools } from './map-tools.js'
import { showTrouble } from './notices.js'
import { fetchOpened, takeSecret } from './requests.js'
import { showReview } from './review.js'
import { showTopBar, showTroubleOf, wireTopBar } from './top-bar.js'
import { Workbench } from './workbench.js'
import { ZonePanel } from './zone-panel.js'

const RETRY_MS = 1500

takeSecret()
// A new link that is opened in this tab does not load the page again. Its editor knows none of the old maps.
addEventListener('hashchange', () => {
  takeSecret()
  location.reload()
})

const bench = new Workbench(await open())
const connection: Connection = new Connection(bench, () => {
  showTroubleOf(connection)
  showTopBar(bench, connection)
})
const map = createMap().setView([0, 0], 0)
const tools = new Tools(map, bench, () => showView('map'))

map.doubleClickZoom.disable()
new ResizeObserver(() => map.invalidateSize()).observe(map.getContainer())
new DraftMapView(map, bench, tools)
new ZonePanel(bench, tools)
offerBalance(bench, connection)
wireTopBar(bench, connection)
for (const tab of document.querySelectorAll<HTMLElement>('#views button'))
  tab.onclick = () => showView(tab.dataset.view!)
bench.on(['edited', 'typed', 'previewed'], () => {
  showTopBar(bench, connection)
  showReview(bench)
})
bench.on(['previewed'], () => {
  if (bench.outcome) byId('graph').replaceChildren(chainGraph(bench.outcome, (id) => bench.choose(id)))
})
await connection.watch()

async function open(): Promise<Opened> {
  for (;;) {
    const opened = await fetchOpened().catch((error: unknown) => showTrouble(troubleOf(error)))
    if (opened) {
      showTrouble(undefined)
      return opened
    }
    await sleep(RETRY_MS)
  }
}

function showView(name: string): void {
  byId('stage').dataset.view = name
  for (const tab of document.querySelectorAll<HTMLElement>('#views button'))
    tab.ariaPressed = String(tab.dataset.view === name)
}
