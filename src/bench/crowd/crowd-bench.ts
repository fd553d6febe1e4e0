import type { Content } from '../../content/content'
import { type Figures, rounded } from '../figures'
import { routesFrom } from '../routes'
import { type Site, withOurServer } from '../servers'
import type { Role } from './actor'
import { Crowd, CROWD_VIEW } from './crowd'
import { measureFloor } from './floor'

const PLAYERS = 250
/** As many as a server lets in by default. */
const HUNDRED = { players: 100, playMs: 30_000 }
const CREATURES = 5000
const GROUP_SIZE = 5
/** Blocks between two of a group, and from the arrival to the last of them, since nobody may build at an arrival. */
const SPACING = { apart: 2, out: 40 }
/** Of every 50: 10 fight, 5 dig and build, 4 ride, 2 raid, and the other 29 walk. */
const ROLES: readonly (readonly [Role, isTaken: (player: number) => boolean])[] = [
  ['fighter', (player) => player % 5 === 1],
  ['builder', (player) => player % 10 === 2],
  ['rider', (player) => [3, 13].includes(player % 25)],
  ['raider', (player) => player % 25 === 4],
]
const PLAY_MS = 60_000
const SHORT_MS = 10_000
const HUDDLE = { players: 100, routes: 20, blocks: 16, playMs: 20_000 }

/** A full server at play, on a pregenerated island: a tenth of it, then 100 and all with the shipped spawn caps, then all with 5,000 creatures. */
export async function benchCrowd(site: Site, { raids }: Content): Promise<Figures> {
  const { tenth, hundred, usual, full } = await withOurServer(async (server) => {
    const { port, arrivals } = await server.call('start', { ...site, viewDistance: CROWD_VIEW, isEncrypted: true })
    await server.call('watchBuilding')
    const routes = routesFrom(site.seed, arrivals, PLAYERS / GROUP_SIZE)
    const castings = Array.from({ length: PLAYERS }, (_, player) => ({
      role: ROLES.find(([, isTaken]) => isTaken(player))?.[0] ?? 'walker',
      route: routes[Math.floor(player / GROUP_SIZE)]!,
      along: SPACING.out + (player % GROUP_SIZE) * SPACING.apart,
    }))
    const crowd = new Crowd(server, port, raids)
    await crowd.grow(castings.slice(0, PLAYERS / 10))
    await server.call('liftCaps', { total: (CREATURES + PLAYERS) / 10, stay: false })
    const tenth = await crowd.play(SHORT_MS)
    await server.call('restoreCaps')
    await crowd.grow(castings.slice(PLAYERS / 10, HUNDRED.players))
    const hundred = await crowd.play(HUNDRED.playMs)
    await crowd.grow(castings.slice(HUNDRED.players))
    const usual = await crowd.play(SHORT_MS)
    await server.call('liftCaps', { total: CREATURES + PLAYERS, stay: false })
    return { tenth, hundred, usual, full: await crowd.play(PLAY_MS) }
  })
  const floor = await measureFloor(PLAYERS, full.bytes / PLAYERS)
  const slowest = Object.entries(full.timings)
    .filter(([, { p99 }]) => p99 >= 1)
    .map(([part, timing]) => [part.replaceAll(' ', '_'), timing] as const)
  return {
    crowd_players: full.players,
    crowd_tps: rounded(full.tps),
    crowd_p99_ms: rounded(full.timings.whole!.p99),
    crowd_overloaded_ticks: full.overloadedTicks,
    crowd_rss_mb: Math.round(full.rssMb),
    crowd_cpu_ms: rounded(full.cpuMs),
    crowd_busy_ms: rounded(full.busyMs),
    crowd_over_floor: rounded(full.cpuMs / floor.plainMs),
    crowd_floor_cpu_ms: rounded(floor.plainMs),
    crowd_over_encrypting_floor: rounded(full.cpuMs / floor.encryptedMs),
    crowd_encrypting_floor_cpu_ms: rounded(floor.encryptedMs),
    crowd_bytes_per_player_s: Math.round((full.bytes * full.tps) / PLAYERS),
    crowd_creatures: full.creatures,
    crowd_creatures_active: full.active,
    crowd_chunks: full.chunks,
    crowd_fighting: full.fighting,
    crowd_riding: full.riding,
    crowd_raiding: full.raiding,
    crowd_blocks_dug: full.dug,
    crowd_moves_corrected: full.setbacks,
    tenth_crowd_cpu_ms: rounded(tenth.cpuMs),
    tenth_crowd_p99_ms: rounded(tenth.timings.whole!.p99),
    hundred_crowd_tps: rounded(hundred.tps),
    hundred_crowd_overloaded_ticks: hundred.overloadedTicks,
    hundred_crowd_cpu_ms: rounded(hundred.cpuMs),
    hundred_crowd_busy_ms: rounded(hundred.busyMs),
    hundred_crowd_p99_ms: rounded(hundred.timings.whole!.p99),
    hundred_crowd_creatures: hundred.creatures,
    usual_crowd_tps: rounded(usual.tps),
    usual_crowd_overloaded_ticks: usual.overloadedTicks,
    usual_crowd_cpu_ms: rounded(usual.cpuMs),
    usual_crowd_p99_ms: rounded(usual.timings.whole!.p99),
    usual_crowd_bytes_per_player_s: Math.round((usual.bytes * usual.tps) / PLAYERS),
    usual_crowd_creatures: usual.creatures,
    ...Object.fromEntries(
      slowest.flatMap(([part, { median, p99 }]) => [
        [`crowd_${part}_median_ms`, rounded(median)] as const,
        [`crowd_${part}_p99_ms`, rounded(p99)] as const,
      ]),
    ),
  }
}

/** Players who all see each other, and each other's creatures, as they mill about the camp. */
export function benchHuddle(site: Site, { raids }: Content): Promise<Figures> {
  return withOurServer(async (server) => {
    const { port, camp } = await server.call('start', { ...site, viewDistance: CROWD_VIEW, isEncrypted: true })
    const routes = routesFrom(site.seed, [camp], HUDDLE.routes).map((route) => route.slice(0, HUDDLE.blocks))
    const crowd = new Crowd(server, port, raids)
    await crowd.grow(
      Array.from({ length: HUDDLE.players }, (_, i) => ({
        role: 'walker',
        route: routes[i % routes.length]!,
        along: i / 3,
      })),
    )
    const { tps, cpuMs, bytes, timings, setbacks, overloadedTicks } = await crowd.play(HUDDLE.playMs)
    return {
      huddle_p99_ms: rounded(timings.whole!.p99),
      huddle_median_ms: rounded(timings.whole!.median),
      huddle_tps: rounded(tps),
      huddle_overloaded_ticks: overloadedTicks,
      huddle_cpu_ms: rounded(cpuMs),
      huddle_bytes_per_player_s: Math.round((bytes * tps) / HUDDLE.players),
      huddle_moves_corrected: setbacks,
    }
  })
}
