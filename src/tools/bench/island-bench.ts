import { setTimeout as sleep } from 'node:timers/promises'
import { ServerProcess } from '../quick-check/harness/server-process'
import { Tester } from '../quick-check/harness/tester'
import { type Figures, secondsTaken } from './figures'

const SEED = 1
/** For creatures to spawn, and then the minute that `/cs status` looks back on. */
const PLAY_MS = 70_000

/** How long a start takes, from launching the process, and what a tick costs with one player at the camp. */
export async function benchIsland(config: string | undefined): Promise<Figures> {
  const [newWorld, server] = await secondsTaken(() => ServerProcess.start({ config, seed: SEED }))
  try {
    await server.stop()
    const [knownWorld] = await secondsTaken(() => server.restart())
    const player = await Tester.join(server.port, 'Bench')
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
