import type { Content } from '../content/content'
import { WorldStore } from '../plugin/store/world-store'
import { pregenerate } from '../tools/worlds/pregenerate'
import { benchChunks } from './chunk-bench'
import { benchCrowd, benchHuddle } from './crowd/crowd-bench'
import { benchWalkers } from './crowd/walkers-bench'
import { benchEditor } from './editor-bench'
import { type Figures, overRuns, secondsTaken } from './figures'
import { benchFloods } from './flood-bench'
import { benchHistory } from './history-bench'
import { benchImport } from './import-bench'
import { benchIsland, benchTagging } from './island-bench'
import { benchJoin } from './join-bench'
import { benchLag } from './lag-bench'
import { benchNetwork } from './network/network-bench'
import { benchRaids } from './raid-bench'
import { benchRewards } from './reward-bench'
import type { Site } from './servers'
import { benchStages } from './stage-bench'
import { benchTick } from './tick-bench'
import { benchTour, ISLAND_RADIUS } from './tour-bench'

type Measure = (site: Site, content: Content) => Figures | Promise<Figures>
type Part = (site: Site, content: Content, runs: number) => Promise<Figures>

const repeated =
  (measure: Measure): Part =>
  (site, content, runs) =>
    overRuns(runs, () => measure(site, content))

const pregenerated = new WeakSet<Site>()

/** The first such part pregenerates the island, and says how long that took. */
const onWholeIsland =
  (part: Part): Part =>
  async (site, content, runs) => {
    const pregen = pregenerated.has(site) ? {} : await benchPregen(site)
    pregenerated.add(site)
    return { ...pregen, ...(await part(site, content, runs)) }
  }

/** In the order in which they run. */
export const PARTS: Record<string, Part> = {
  chunks: repeated(({ seed }) => benchChunks(seed)),
  tagging: repeated(({ seed }, content) => benchTagging(seed, content)),
  start: repeated(({ config }) => benchIsland(config)),
  join: repeated(benchJoin),
  import: repeated(({ config }) => benchImport(config)),
  crowd: onWholeIsland(repeated(benchCrowd)),
  walkers: onWholeIsland(repeated(benchWalkers)),
  tour: onWholeIsland(benchTour),
  huddle: repeated(benchHuddle),
  tick: repeated(benchTick),
  lag: repeated(benchLag),
  rewards: repeated((_, content) => benchRewards(content)),
  stages: repeated(({ config }, { waves }) => benchStages(waves, config)),
  floods: repeated(benchFloods),
  history: repeated((site) => benchHistory(site)),
  network: repeated(benchNetwork),
  editor: repeated(benchEditor),
  // It lowers this process's priority for good, which a later server would inherit. So it comes last, and runs once.
  raids: ({ config }, { raids }) => benchRaids(raids, config),
}

async function benchPregen({ world, seed }: Site): Promise<Figures> {
  const store = WorldStore.claim(world, seed)
  const [seconds, { built }] = await secondsTaken(() => pregenerate(store, ISLAND_RADIUS).finally(() => store.close()))
  return { pregen_s: seconds, pregen_chunks: built }
}
