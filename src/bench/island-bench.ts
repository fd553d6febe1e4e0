import { setTimeout as sleep } from 'node:timers/promises'
import type { Content } from '../content/content'
import { Island } from '../world/island/island'
import { buildLayout, tagWorld } from '../zones/tagging/build-layout'
import { ServerProcess } from '../testing/harness/server-process'
import { Tester } from '../testing/harness/tester'
import { type Figures, secondsTaken } from './figures'

const SEED = 1
/** For the view to arrive, and creatures to spawn. */
const SETTLING_MS = 8000
const PLAY_MS = 10_000

/** How long a start takes, from launching the process, and what a tick costs with one player at the camp. */
export async function benchIsland(config: string | undefined): Promise<Figures> {
  const [newWorld, server] = await secondsTaken(() => ServerProcess.start({ config, seed: SEED }))
  try {
    await server.stop()
    const [knownWorld] = await secondsTaken(() => server.restart())
    const player = await Tester.join(server.port, 'Bench')
    await sleep(SETTLING_MS)
    await server.command('cs status reset', /Reset the tick times/)
    await sleep(PLAY_MS)
    const [, median, p99] = await server.command('cs status', /whole: median ([\d.]+) ms, p99 ([\d.]+) ms/)
    await player.leave()
    return {
      new_world_ready_s: newWorld,
      known_world_ready_s: knownWorld,
      one_player_tick_median_ms: Number(median),
      one_player_tick_p99_ms: Number(p99),
    }
  } finally {
    await server.close()
  }
}

/** Every cell's zone, and then with the search for each zone's sites as well, which has to build blocks. */
export async function benchTagging(seed: number, content: Content): Promise<Figures> {
  const [withSites] = await secondsTaken(() => buildLayout(new Island(seed), content))
  const [zonesAlone] = await secondsTaken(() => tagWorld(new Island(seed), content))
  return { tagging_s: zonesAlone, tagging_with_sites_s: withSites }
}
