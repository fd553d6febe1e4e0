import { constants, setPriority } from 'node:os'
import { setTimeout as sleep } from 'node:timers/promises'
import { type Rung, floorSpec, rungsOf } from '../content/raids/ladder'
import type { Raids } from '../content/raids/raids-schema'
import { planFloor } from '../world/dungeon/plan-floor'
import { BUILT_CLI } from '../testing/harness/cli-process'
import { ServerProcess } from '../testing/harness/server-process'
import { Tester } from '../testing/harness/tester'
import { type Figures, rounded, secondsTaken } from './figures'
import { heapProbeFlags, takeCensus } from './heap-census'

const SEED = 1
const PLANS = 201
const PARTY = ['Bench1', 'Bench2', 'Bench3', 'Bench4']
/** For the rest of the floor to be sent, and its enemies to stir. */
const AFTER_ENTRY_MS = 3000
/** These fill the caches and compile the code, which is no leak. */
const WARM_UP_RUNS = 12
const RUNS = 100

/** What the largest floor costs to plan and to enter, and what many short runs leave behind. */
export async function benchRaids(raids: Raids, config: string | undefined): Promise<Figures> {
  const rungs = rungsOf(raids)
  const largest = rungs.toSorted((a, b) => floorSpec(raids, b).size - floorSpec(raids, a).size)[0]!
  const planning = measurePlanning(raids, largest)
  const server = await ServerProcess.start({
    config,
    seed: SEED,
    operators: PARTY,
    nodeFlags: heapProbeFlags(BUILT_CLI),
  })
  // Real clients have machines of their own, and do not take the server's core in the middle of a tick.
  setPriority(constants.priority.PRIORITY_BELOW_NORMAL)
  try {
    // Wild creatures would come and go in the count of entities.
    await server.command('gamerule doMobSpawning false', /is now set to/)
    const party = await Promise.all(PARTY.slice(0, raids.runs.party_size).map((name) => Tester.join(server.port, name)))
    for (const member of party) {
      await member.closeMenu()
      await member.command('/effect give @s resistance infinite 255', /^Applied /)
    }
    const figures = {
      ...planning,
      ...(await measureEntry(server, party, largest)),
      ...(await measureLeaks(server, party, rungs[0]!)),
    }
    await Promise.all(party.map((member) => member.leave()))
    return figures
  } finally {
    await server.close()
  }
}

function measurePlanning(raids: Raids, rung: Rung): Figures {
  const times = Float64Array.from({ length: PLANS }, (_, seed) => {
    const start = performance.now()
    planFloor(raids, rung, seed)
    return performance.now() - start
  })
  return { raid_plan_ms: rounded(times.sort()[PLANS >> 1]!) }
}

/** The first entry since the server started. */
async function measureEntry(server: ServerProcess, party: readonly Tester[], rung: Rung): Promise<Figures> {
  const [leader, ...others] = party as [Tester, ...Tester[]]
  for (const member of others) {
    await leader.command(`/cs party invite ${member.name}`, /^You invited/)
    await member.command('/cs party accept', /joined the party/)
  }
  await server.command('cs status reset', /Reset the tick times/)
  const [seconds] = await secondsTaken(() => travel(party, `/cs raid ${rung.biome} ${rung.floor} ${SEED}`))
  await sleep(AFTER_ENTRY_MS)
  const [, worst] = await server.command('cs status', /whole: .* max ([\d.]+) ms/)

  for (const member of party) await travel([member], '/cs leave')
  for (const member of others) await member.command('/cs party leave', /left the party/)
  return { raid_entry_s: seconds, raid_entry_worst_tick_ms: Number(worst) }
}

async function measureLeaks(server: ServerProcess, players: readonly Tester[], rung: Rung): Promise<Figures> {
  const memoryAfter = async (runs: number) => {
    let started = 0
    const keepRunning = async (player: Tester) => {
      while (started++ < runs) {
        await travel([player], `/cs raid ${rung.biome} ${rung.floor}`)
        await travel([player], '/cs leave')
      }
      await player.settle()
    }
    await Promise.all(players.map(keepRunning))
    const { bytes, counts } = await takeCensus(server)
    return { megabytes: bytes / 1e6, worlds: counts.worlds!, entities: counts.entities! }
  }
  const before = await memoryAfter(WARM_UP_RUNS)
  const after = await memoryAfter(RUNS)
  return {
    raid_heap_before_mb: rounded(before.megabytes),
    raid_heap_growth_mb: rounded(after.megabytes - before.megabytes),
    raid_worlds_before: before.worlds,
    raid_worlds_after: after.worlds,
    raid_entities_before: before.entities,
    raid_entities_after: after.entities,
  }
}

/** The first of them gives the command, and all of them come to stand on solid ground in another world. */
async function travel(travellers: readonly Tester[], line: string): Promise<void> {
  const arrivals = travellers.map((traveller) => {
    const { seen, bot } = traveller
    const [world, teleports] = [seen.world, seen.teleports.length]
    const hasGround = () => bot.blockAt(bot.entity.position.offset(0, -1, 0))?.boundingBox === 'block'
    return traveller.until(
      `the ground after ${line}`,
      () => seen.world !== world && seen.teleports.length > teleports && hasGround(),
    )
  })
  travellers[0]!.bot.chat(line)
  await Promise.all(arrivals)
}
