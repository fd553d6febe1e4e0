import type { Content } from '../../content/content'
import { WorldStore } from '../../plugin/store/world-store'
import { pregenerate } from '../worlds/pregenerate'
import { benchChunks } from './chunk-bench'
import { ISLAND_RADIUS, benchCrowd, benchTour } from './crowd-bench'
import { type Figures, secondsTaken } from './figures'
import { benchImport } from './import-bench'
import { benchIsland, benchTagging } from './island-bench'
import { benchJoin } from './join-bench'
import { benchRaids } from './raid-bench'
import type { Site } from './servers'
import { benchStages } from './stage-bench'
import { benchTick } from './tick-bench'

type Part = (site: Site, content: Content) => Figures | Promise<Figures>

/** In the order in which they run. Those that lower this process's priority come last, since it cannot be raised again. */
export const PARTS: Record<string, Part> = {
  chunks: ({ seed }) => benchChunks(seed),
  tagging: ({ seed }, content) => benchTagging(seed, content),
  start: ({ config }) => benchIsland(config),
  join: benchJoin,
  import: ({ config }) => benchImport(config),
  crowd: async (site, content) => ({
    ...(await benchPregen(site)),
    ...(await benchCrowd(site, content)),
    ...(await benchTour(site)),
  }),
  tick: benchTick,
  stages: ({ config }, { waves }) => benchStages(waves, config),
  raids: ({ config }, { raids }) => benchRaids(raids, config),
}

async function benchPregen({ world, seed }: Site): Promise<Figures> {
  const store = WorldStore.claim(world, seed)
  const [seconds, { built }] = await secondsTaken(() => pregenerate(store, ISLAND_RADIUS).finally(() => store.close()))
  return { pregen_s: seconds, pregen_chunks: built }
}
