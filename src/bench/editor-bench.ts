import { setTimeout as sleep } from 'node:timers/promises'
import { TILE_SIZE } from '../plugin/web/tiles'
import { TempFolder } from '../testing/harness/temp-folder'
import type { Draft, DraftZone, Opened, Preview, Proposal } from '../tools/editor/page/api'
import { addZone, giveBiome, removeZone } from '../tools/editor/page/edits'
import { type Figures, medianOf, rounded, secondsTaken } from './figures'
import { LightClient } from './light-client'
import { type Site, withOurServer } from './servers'
import { chunksHaveCome } from './usage'

const VIEW = 6
const SETTLING_MS = 5000
/** The page shows the whole island at this zoom, in a window of 1440 by 900. */
const WHOLE_ISLAND_ZOOM = -2

/** Each makes the world be tagged again, and its sites searched for. */
const EDITS: readonly ((draft: Draft, zone: DraftZone, saved: Draft) => void)[] = [
  (draft, zone, saved) => giveBiome(draft, saved, zone, 'savanna'),
  (_draft, zone) => Object.assign(zone, { guardian: { species: 'mossling' } }),
  (_draft, zone) =>
    (zone.areas = [
      [
        [-500, 200],
        [-100, 200],
        [-100, 600],
        [-500, 600],
      ],
    ]),
  (draft, zone, saved) => giveBiome(draft, saved, zone, 'forest'),
  (draft) => removeZone(draft, draft.zones.zones.at(-2)!),
]

/** What previews in the zone editor take, up to the last tile of the whole island, and what they cost a live server. */
export async function benchEditor({ seed }: Site): Promise<Figures> {
  const [world, config] = [new TempFolder(), new TempFolder()]
  return withOurServer(async (server) => {
    const { port } = await server.call('start', { world: world.path, config: config.path, seed, viewDistance: VIEW })
    const page = new Page(new URL(await server.call('serveEditor', config.path)))
    await chunksHaveCome([await LightClient.join(port, 'Player', VIEW)])
    await sleep(SETTLING_MS)
    await server.call('resetTimings')

    const { version, draft: saved } = await page.ask<Opened>('open')
    const draft = structuredClone(saved)
    const [first] = await secondsTaken(() => page.preview({ version, draft }))
    const zone = addZone(draft, saved)
    const times = []
    for (const edit of EDITS) {
      edit(draft, zone, saved)
      times.push((await secondsTaken(() => page.preview({ version, draft })))[0])
    }
    const { timings, worstStallMs } = await server.call('census')
    await page.ask('save', { version, draft })
    return {
      editor_opening_s: first,
      editor_preview_median_s: medianOf(times),
      editor_preview_worst_s: Math.max(...times),
      editor_worst_tick_ms: rounded(timings.whole!.max),
      editor_worst_stall_ms: rounded(worstStallMs),
      editor_reload_stall_ms: rounded((await server.call('census')).worstStallMs),
    }
  }).finally(() => [world, config].forEach((folder) => folder.remove()))
}

/** Asks what the editor's page would. */
class Page {
  constructor(private readonly link: URL) {}

  async ask<Answer>(path: string, proposal?: Proposal): Promise<Answer> {
    const headers = { authorization: `Bearer ${this.link.hash.slice(1)}`, 'content-type': 'application/json' }
    const sending = proposal && { method: 'POST', body: JSON.stringify(proposal) }
    return (await this.fetch(`api/${path}`, { headers, ...sending })).json() as Promise<Answer>
  }

  async preview(proposal: Proposal): Promise<void> {
    const { outcome, problems } = await this.ask<Preview>('preview', proposal)
    if (!outcome) throw new Error(`The editor refused an edit: ${JSON.stringify(problems)}`)
    const { edition, bounds } = outcome.map
    const span = TILE_SIZE / 2 ** WHOLE_ISLAND_ZOOM
    const paths = []
    for (let row = Math.floor(bounds.minZ / span); row * span < bounds.maxZ; row++) {
      for (let column = Math.floor(bounds.minX / span); column * span < bounds.maxX; column++)
        paths.push(`tiles/${edition}/${WHOLE_ISLAND_ZOOM}/${column}/${row}.png`)
    }
    await Promise.all(paths.map(async (path) => (await this.fetch(path)).arrayBuffer()))
  }

  private async fetch(path: string, options?: RequestInit): Promise<Response> {
    const response = await fetch(new URL(path, this.link), options)
    if (!response.ok) throw new Error(`The editor answered ${path} with ${await response.text()}`)
    return response
  }
}
