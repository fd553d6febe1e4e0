import { setTimeout as sleep } from 'node:timers/promises'
import type { Content } from '../content/content'
import { rungsOf } from '../content/raids/ladder'
import type { Point } from '../core/geometry'
import { MS_PER_TICK, SECOND } from '../core/time'
import { Island } from '../world/island/island'
import { type Figures, rounded } from './figures'
import { type LightClient, totalOf } from './light-client'
import { Routes, placeAlong } from './routes'
import { type OurServer, type Site, joinMany, withOurServer } from './servers'
import { chunksHaveCome, observe } from './usage'

const GROUPS = 20
const GROUP_SIZE = 5
const RAIDS = 8
const CREATURES = 5000
const VIEW = 8
const PLAY_MS = 60_000
/** Before that, the same players with the spawn caps as they are shipped. */
const USUAL_MS = 15_000
/** For clients to be shown the creatures that have just been spawned. */
const SETTLING_MS = 8000
/** The land, without the open sea round it. */
export const ISLAND_RADIUS = 1024
/** In blocks a second, and the blocks between two of a group. */
const WALKING_SPEED = 4.3
const SPACING = 2
/** Spreads the groups' headings evenly, however many there are. */
const GOLDEN_ANGLE = 2.4
const TOUR_HEIGHT = 200

/** A full server at play, on an island that has been pregenerated. The raiders come on top of the walkers. */
export function benchCrowd(site: Site, { raids }: Content): Promise<Figures> {
  return withOurServer(async (server) => {
    const { port, arrivals } = await server.call('start', { ...site, viewDistance: VIEW })
    const finder = new Routes(new Island(site.seed))
    const routes = Array.from({ length: GROUPS }, (_, i) =>
      finder.from(arrivals[i % arrivals.length]!, i * GOLDEN_ANGLE),
    )
    const placeOf = (walker: number, seconds: number) =>
      placeAlong(routes[walker % GROUPS]!, Math.floor(walker / GROUPS) * SPACING + seconds * WALKING_SPEED)

    const clients = await joinMany(port, GROUPS * GROUP_SIZE + RAIDS, VIEW)
    const [walkers, raiders] = [clients.slice(0, -RAIDS), clients.slice(-RAIDS)]
    await server.call('place', Object.fromEntries(raiders.map(({ name }) => [name, arrivals[0]!])))
    for (const [i, { name }] of raiders.entries()) {
      const { biome, floor } = rungsOf(raids).at(-1 - (i % rungsOf(raids).length))!
      await server.call('say', [name, `cs raid ${biome} ${floor}`])
    }
    await server.call('place', Object.fromEntries(walkers.map(({ name }, i) => [name, placeOf(i, 0)])))
    await chunksHaveCome(clients)
    const stopWalking = walk(walkers, placeOf)
    const play = async (milliseconds: number) => {
      await server.call('hastenSpawning')
      await sleep(SETTLING_MS)
      await server.call('resetTimings')
      return { ...(await observe(() => server.call('usage'), clients, milliseconds)), ...(await server.call('census')) }
    }
    const teleportsBefore = totalOf(walkers, 'teleports')
    const playBoth = async () => {
      const atShippedCaps = await play(USUAL_MS)
      await server.call('liftCaps', { total: CREATURES + walkers.length, stay: false })
      return [atShippedCaps, await play(PLAY_MS)] as const
    }
    const [usual, full] = await playBoth().finally(stopWalking)
    const { tps, cpuMs, packets, timings, rssMb, creatures, active, instances, chunks } = full
    const slowest = Object.entries(timings).filter(([, { p99 }]) => p99 >= 1)
    return {
      crowd_tps: rounded(tps),
      crowd_p99_ms: rounded(timings.whole!.p99),
      crowd_rss_mb: Math.round(rssMb),
      crowd_cpu_ms: rounded(cpuMs),
      crowd_creatures: creatures,
      crowd_creatures_active: active,
      crowd_raids: instances,
      crowd_chunks: chunks,
      crowd_packets_sent: Math.round(packets),
      usual_crowd_tps: rounded(usual.tps),
      usual_crowd_median_ms: rounded(usual.timings.whole!.median),
      usual_crowd_p99_ms: rounded(usual.timings.whole!.p99),
      usual_crowd_creatures: usual.creatures,
      crowd_moves_corrected: totalOf(walkers, 'teleports') - teleportsBefore,
      ...Object.fromEntries(
        slowest.flatMap(([part, { median, p99 }]) => [
          [`crowd_${part}_median_ms`, rounded(median)] as const,
          [`crowd_${part}_p99_ms`, rounded(p99)] as const,
        ]),
      ),
    }
  })
}

/** Memory as one player is taken over the whole of a pregenerated island, after each quarter of it. */
export function benchTour(site: Site): Promise<Figures> {
  return withOurServer(async (server) => {
    const { port } = await server.call('start', { ...site, viewDistance: VIEW })
    const [tourist] = (await joinMany(port, 1, VIEW)) as [LightClient]
    const stops = tourStops()
    const figures: Figures = {}
    for (let quarter = 1; quarter <= 4; quarter++) {
      for (const stop of stops.slice(((quarter - 1) * stops.length) / 4, (quarter * stops.length) / 4))
        await visit(server, tourist, stop)
      const { rssMb, chunks } = await server.call('census')
      figures[`tour_quarter_${quarter}_rss_mb`] = Math.round(rssMb)
      figures.tour_chunks_loaded = chunks
    }
    return { ...figures, tour_chunks_sent: tourist.counts.chunks }
  })
}

/** Returns what stops them. */
function walk(walkers: readonly LightClient[], placeOf: (walker: number, seconds: number) => Point): () => void {
  let steps = 0
  const timer = setInterval(() => {
    steps++
    walkers.forEach((walker, i) => walker.stepTo(placeOf(i, steps / SECOND), steps % 360))
  }, MS_PER_TICK)
  return () => clearInterval(timer)
}

function tourStops(): Point[] {
  const stride = 2 * VIEW * 16
  const stops = []
  for (let z = stride / 2 - ISLAND_RADIUS; z < ISLAND_RADIUS; z += stride)
    for (let x = stride / 2 - ISLAND_RADIUS; x < ISLAND_RADIUS; x += stride) stops.push({ x, y: TOUR_HEIGHT, z })
  return stops
}

async function visit(server: OurServer, tourist: LightClient, stop: Point): Promise<void> {
  const { teleports } = tourist.counts
  await server.call('place', { [tourist.name]: stop })
  await tourist.waiter.until('the next stop', () => tourist.counts.teleports > teleports)
  while (performance.now() - tourist.lastChunkAt < 3 * MS_PER_TICK) await sleep(MS_PER_TICK)
}
