import { setTimeout as sleep } from 'node:timers/promises'
import { type Point, standingIn } from '../core/geometry'
import { CELL_SIDE, CREATURE_RANGE } from '../plugin/net/tracking/cell'
import { Island } from '../world/island/island'
import { type Figures, rounded } from './figures'
import type { LightClient } from './light-client'
import { type Site, joinMany, withOurServer, withStockServer } from './servers'
import { chunksHaveCome, observe } from './usage'

const FULL = { creatures: 2000, clients: 20 }
const TENTH = { creatures: 200, clients: 2 }
const CREATURE_SQUARE = 256
const CLIENT_SQUARE = 96
/** On seed 1, the lowland south of the start. */
const CENTRE = { x: 0, y: 0, z: 400 }
/** From anywhere among the clients, it takes in the whole square of creatures. */
const OUR_VIEW = 12
/** The host's mobs need no chunks to be sent, so it is spared most of them. */
const STOCK_VIEW = 2
/** Ours shows whole cells, which together cover a little more than a circle of this radius. */
const STOCK_RANGE = CREATURE_RANGE + CELL_SIDE / 2
const WARM_UP_MS = 4000
const SHORT_MS = 3000
const LONG_MS = 10_000
/** One of the host's can take a second. */
const MIN_TICKS = 30

/** The CPU that a tick costs with many creatures, here and on the stock host, and how ours grows with the work. */
export async function benchTick(site: Site): Promise<Figures> {
  const ours = await measureOurs(site)
  const stock = await measureStock()
  return {
    tick_speedup: rounded(stock.cpuMs / ours.tick_cpu_ms),
    tick_speedup_per_move: rounded(stock.cpuMs / stock.moves / (ours.tick_cpu_ms / ours.tick_moves_sent)),
    tick_stock_ticks: stock.ticks,
    tick_stock_cpu_ms: rounded(stock.cpuMs),
    tick_stock_moves_sent: Math.round(stock.moves),
    ...ours,
  }
}

function measureOurs(site: Site) {
  return withOurServer(async (server) => {
    const { port } = await server.call('start', { ...site, viewDistance: OUR_VIEW })
    const island = new Island(site.seed)
    const clients: LightClient[] = []
    const measure = async (creatures: number, clientCount: number, milliseconds: number) => {
      const newcomers = await joinMany(port, clientCount - clients.length, OUR_VIEW, clients.length)
      clients.push(...newcomers)
      await server.call('liftCaps', { total: creatures + clientCount, stay: true })
      await server.call(
        'place',
        placesOf(clients, CENTRE, (x, z) => island.groundAt(x, z) + 1),
      )
      if (newcomers.length > 0) await chunksHaveCome(clients)
      await server.call('populate', { count: creatures, centre: CENTRE, side: CREATURE_SQUARE })
      await sleep(WARM_UP_MS)
      return observe(() => server.call('usage'), clients, milliseconds, MIN_TICKS)
    }
    const manyCreatures = await measure(FULL.creatures, TENTH.clients, SHORT_MS)
    const few = await measure(TENTH.creatures, TENTH.clients, SHORT_MS)
    const manyClients = await measure(TENTH.creatures, FULL.clients, SHORT_MS)
    const full = await measure(FULL.creatures, FULL.clients, LONG_MS)
    const { active, moving } = await server.call('census')
    return {
      tick_cpu_ms: rounded(full.cpuMs),
      tick_creatures_active: active,
      tick_creatures_moving: moving,
      tick_packets_sent: Math.round(full.packets),
      tick_moves_sent: Math.round(full.moves),
      scale_1x_cpu_ms: rounded(few.cpuMs),
      scale_10x_creatures_cpu_ms: rounded(manyCreatures.cpuMs),
      scale_10x_players_cpu_ms: rounded(manyClients.cpuMs),
    }
  })
}

function measureStock() {
  return withStockServer(async (server) => {
    const port = await server.call('start', { generator: 'superflat', viewDistance: STOCK_VIEW })
    const clients = await joinMany(port, FULL.clients, STOCK_VIEW)
    await chunksHaveCome(clients)
    await server.call(
      'place',
      placesOf(clients, { x: 0, y: 0, z: 0 }, () => 0),
    )
    await server.call('populate', { count: FULL.creatures, side: CREATURE_SQUARE, range: STOCK_RANGE })
    await sleep(WARM_UP_MS)
    return observe(() => server.call('usage'), clients, LONG_MS, MIN_TICKS)
  })
}

/** A grid of five by four. */
function placesOf(clients: LightClient[], centre: Point, heightAt: (x: number, z: number) => number) {
  const entries = clients.map(({ name }, i) => {
    const x = centre.x + Math.round(((i % 5) / 4 - 0.5) * CLIENT_SQUARE)
    const z = centre.z + Math.round(((i % 4) / 3 - 0.5) * CLIENT_SQUARE)
    return [name, standingIn({ x, y: heightAt(x, z), z })] as const
  })
  return Object.fromEntries(entries)
}
