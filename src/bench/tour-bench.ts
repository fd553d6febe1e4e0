import { setTimeout as sleep } from 'node:timers/promises'
import type { Point } from '../core/geometry'
import { MS_PER_TICK } from '../core/time'
import type { Figures } from './figures'
import type { LightClient } from './light-client'
import { joinMany, type OurServer, type Site, withOurServer } from './servers'

/** The land, without the open sea round it. */
export const ISLAND_RADIUS = 1024
const VIEW = 8
const HEIGHT = 200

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

function tourStops(): Point[] {
  const stride = 2 * VIEW * 16
  const stops = []
  for (let z = stride / 2 - ISLAND_RADIUS; z < ISLAND_RADIUS; z += stride)
    for (let x = stride / 2 - ISLAND_RADIUS; x < ISLAND_RADIUS; x += stride) stops.push({ x, y: HEIGHT, z })
  return stops
}

async function visit(server: OurServer, tourist: LightClient, stop: Point): Promise<void> {
  const { teleports } = tourist.counts
  await server.call('place', { [tourist.name]: stop })
  await tourist.waiter.until('the next stop', () => tourist.counts.teleports > teleports)
  while (performance.now() - tourist.lastChunkAt < 3 * MS_PER_TICK) await sleep(MS_PER_TICK)
}
