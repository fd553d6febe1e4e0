import type { Waves } from '../content/waves/waves-schema'
import { MINUTE, SECOND } from '../core/time'
import { START } from '../world/arena/plan'
import { ServerProcess } from '../testing/harness/server-process'
import { Tester } from '../testing/harness/tester'
import { type Figures, rounded } from './figures'

const SEED = 1
const PLAYERS = ['Bench1', 'Bench2', 'Bench3', 'Bench4']
/** The peak is near the end, when every kind of creep is coming. This long before it, the players stop killing. */
const FILLS_FOR = 2 * MINUTE
const SPRINT = 20 * SECOND
const LAPS = 10
/** The players cross the arena this often, so that the crowd never settles. */
const LAP = 2 * SECOND
const LAP_LENGTH = 12

/** What four runs of Chaos cost together at their peak, each with a player who is shown all of it. */
export async function benchStages(waves: Waves, config: string | undefined): Promise<Figures> {
  const stage = [...waves.stages.values()].find(
    ({ available, endless, open, locked }) => available && !endless && [...open, ...locked].includes('chaos'),
  )
  if (!stage) return {}
  const nodeFlags = ['--require', require.resolve('./cpu-probe')]
  const server = await ServerProcess.start({ config, seed: SEED, operators: PLAYERS, nodeFlags })
  try {
    await server.command('gamerule doMobSpawning false', /is now set to/)
    const players = await Promise.all(PLAYERS.map((name) => Tester.join(server.port, name)))
    await Promise.all(
      players.map(async (player) => {
        await player.closeMenu()
        await player.command('/effect give @s resistance infinite 255', /^Applied /)
        await player.command(`/cs stage ${stage.id} chaos`, /^You enter /)
      }),
    )
    await reachPeak(server, players, waves.rules.most_enemies)
    const figures = await measure(server, players)
    await Promise.all(players.map((player) => player.leave()))
    return figures
  } finally {
    await server.close()
  }
}

async function reachPeak(server: ServerProcess, players: readonly Tester[], mostEnemies: number): Promise<void> {
  const sprint = () => server.command(`tick sprint ${SPRINT}`, /Sprint completed/)
  const ticksLeft = async () => {
    const [, minutes, seconds] = await server.command('cs runs', /Run \d+: .* at (\d+):(\d+), /)
    return Number(minutes) * MINUTE + Number(seconds) * SECOND
  }
  await server.command('tick freeze', /The game is frozen/)
  while ((await ticksLeft()) > FILLS_FOR) {
    await sprint()
    await Promise.all(players.map((player) => player.command('/kill @e[type=!player]', /^Killed /)))
  }
  while (enemiesSeenBy(players) < players.length * mostEnemies && (await ticksLeft()) > 2 * SPRINT + LAPS * LAP) {
    await sprint()
    await Promise.all(players.map((player) => player.settle()))
  }
  await server.command('tick unfreeze', /The game is running/)
}

async function measure(server: ServerProcess, players: readonly Tester[]): Promise<Figures> {
  const clock = players[0]!
  /** A client is told the game's age once a second, so each reading is taken just as it has been. */
  const readAfter = async (ticks: number) => {
    const due = clock.bot.time.age + ticks
    await clock.until('the game to move on', () => clock.bot.time.age >= due)
    const age = clock.bot.time.age
    const [, microseconds] = await server.ask('cpu', /CPU so far: (\d+)/)
    return { age, cpuMs: Number(microseconds) / 1000, enemies: enemiesSeenBy(players) }
  }
  const readings = [await readAfter(LAP)]
  await server.command('cs status reset', /Reset the tick times/)
  for (let lap = 0; lap < LAPS; lap++) {
    for (const { bot } of players) bot.chat(`/tp @s ${START.x} ${START.y} ${START.z - (lap % 2) * LAP_LENGTH}`)
    readings.push(await readAfter(LAP))
  }
  const [, median, p99] = await server.command('cs status', /whole: median ([\d.]+).* p99 ([\d.]+)/)
  const [first, last] = [readings[0]!, readings.at(-1)!]
  const counts = readings.map(({ enemies }) => enemies)
  return {
    stage_peak_enemies: Math.max(...counts),
    stage_fewest_enemies: Math.min(...counts),
    stage_cpu_per_tick_ms: rounded((last.cpuMs - first.cpuMs) / (last.age - first.age)),
    stage_tick_median_ms: Number(median),
    stage_tick_p99_ms: Number(p99),
  }
}

/** As their sidebars have it. */
function enemiesSeenBy(players: readonly Tester[]): number {
  const counts = players.map(({ seen }) => Number(/Enemies: (\d+)/.exec(seen.sidebar.join('\n'))?.[1] ?? 0))
  return counts.reduce((sum, count) => sum + count)
}
