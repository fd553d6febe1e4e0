import { setTimeout as sleep } from 'node:timers/promises'
import type { Content } from '../../content/content'
import { rungsOf } from '../../content/raids/ladder'
import { MS_PER_TICK } from '../../core/time'
import { type Figures, rounded } from '../figures'
import { totalOf } from '../light-client'
import { routesFrom } from '../routes'
import { joinMany, type Site, withOurServer } from '../servers'
import { chunksHaveCome, observe } from '../usage'
import { Actor } from './actor'
import { CROWD_VIEW } from './crowd'

const GROUPS = 20
const GROUP_SIZE = 5
const RAIDS = 8
const CREATURES = 5000
const PLAY_MS = 30_000
/** For clients to be shown the creatures that have just been spawned. */
const SETTLING_MS = 8000
/** The blocks between two of a group. */
const SPACING = 2

/** The scene that release 0.1.0 calls `crowd`: 100 who only walk and 8 who stand in raids, with no encryption. */
export function benchWalkers(site: Site, { raids }: Content): Promise<Figures> {
  return withOurServer(async (server) => {
    const { port, arrivals } = await server.call('start', { ...site, viewDistance: CROWD_VIEW })
    const routes = routesFrom(site.seed, arrivals, GROUPS)
    const clients = await joinMany(port, GROUPS * GROUP_SIZE + RAIDS, CROWD_VIEW)
    const [walkers, raiders] = [clients.slice(0, -RAIDS), clients.slice(-RAIDS)]
    await server.call('place', Object.fromEntries(raiders.map(({ name }) => [name, arrivals[0]!])))
    for (const [i, { name }] of raiders.entries()) {
      const { biome, floor } = rungsOf(raids).at(-1 - (i % rungsOf(raids).length))!
      await server.call('say', [name, `cs raid ${biome} ${floor}`])
    }
    const actors = walkers.map(
      (client, i) => new Actor(client, 'walker', routes[i % GROUPS]!, Math.floor(i / GROUPS) * SPACING),
    )
    await server.call('place', Object.fromEntries(actors.map(({ client, place }) => [client.name, place])))
    await chunksHaveCome(clients)

    for (const actor of actors) actor.client.onTeleport = (to) => actor.turnBackAt(to)
    const walking = setInterval(() => actors.forEach((actor) => actor.tick()), MS_PER_TICK)
    try {
      await server.call('liftCaps', { total: CREATURES + walkers.length, stay: false })
      await server.call('hastenSpawning')
      await sleep(SETTLING_MS)
      await server.call('resetTimings')
      const teleports = totalOf(walkers, 'teleports')
      const { tps, cpuMs, bytes } = await observe(() => server.call('usage'), clients, PLAY_MS)
      const { timings, creatures } = await server.call('census')
      return {
        walkers_tps: rounded(tps),
        walkers_cpu_ms: rounded(cpuMs),
        walkers_median_ms: rounded(timings.whole!.median),
        walkers_sending_median_ms: rounded(timings.sending!.median),
        walkers_p99_ms: rounded(timings.whole!.p99),
        walkers_bytes_per_player_s: Math.round((bytes * tps) / clients.length),
        walkers_creatures: creatures,
        walkers_moves_corrected: totalOf(walkers, 'teleports') - teleports,
      }
    } finally {
      clearInterval(walking)
    }
  })
}
