import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { accessIn } from '../../commands/access'
import type { Content } from '../../content/content'
import { sumOf } from '../../core/collections'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { give } from '../../engine/items/mail'
import { addAsLead } from '../../game/creatures/team'
import { boxOf, teamOf } from '../../game/creatures/trainer'
import { NetworkDatabase } from '../../plugin/network/database'
import type { Postgres } from '../../testing/harness/postgres'
import { TempFolder } from '../../testing/harness/temp-folder'
import { type Figures, medianOf, rounded } from '../figures'
import { costOf } from './database-meter'
import { SimulatedServer } from './simulated-server'

const SERVERS = 20
const PLAYERS_EACH = 100
const CREATURES_EACH = 30
const STACKS_EACH = 30
const BANS = 1000
/** Handovers under way at once. */
const LANES = 4
/** Each player is copied to the database once in this time. */
const STANDING_MS = 60_000

/** 2,000 players stand on 20 servers for a minute, and then each is handed to the next server. */
export async function benchHandovers(postgres: Postgres, content: Content): Promise<Figures> {
  const url = postgres.urlOf(await postgres.createDatabase())
  const database = new NetworkDatabase(url)
  const { query } = database
  const folder = new TempFolder()
  const servers: SimulatedServer[] = []
  try {
    while (servers.length < SERVERS) servers.push(new SimulatedServer(join(folder.path, `${servers.length}`), content))
    const bans = Array.from({ length: BANS }, (_, index) => ({ name: `Banned${index}`, reason: 'griefing' }))
    accessIn(servers[0]!.game).change((lists) => (lists.bans = bans))
    for (const [index, server] of servers.entries()) await server.start(url, `server${index}`, PLAYERS_EACH)
    const players: Player[] = []
    const serverOf = (index: number) => servers[index % SERVERS]!
    for (let index = 0; index < SERVERS * PLAYERS_EACH; index++)
      players.push(equip(serverOf(index).game, await serverOf(index).logIn(`Player${index}`), index))

    const standing = await costOf(postgres, query, () => sleep(STANDING_MS))
    const times: number[] = []
    const waiting = players.entries()
    const handOver = async () => {
      for (const [index, player] of waiting) {
        const [owned, start] = [belongingsOf(player), performance.now()]
        const arrived = await serverOf(index).send(player, serverOf(index + 1))
        times.push(performance.now() - start)
        if (belongingsOf(arrived) !== owned) throw new Error(`${player.name} did not arrive with what they had`)
      }
    }
    const moving = await costOf(postgres, query, () => Promise.all(Array.from({ length: LANES }, handOver)))
    const [sizes] = await query<{ player: number; table: number; connections: number }>(
      `SELECT avg(octet_length(data))::float8 AS player, pg_total_relation_size('players')::float8 AS table,
         (SELECT count(*)::int - 1 FROM pg_stat_activity WHERE application_name = 'cobblesurvival') AS connections
       FROM players`,
    )
    // What the heartbeats and copies cost meanwhile is left in, so these err on the high side.
    const each = (total: number) => rounded(total / times.length)
    return {
      network_handovers: times.length,
      network_handover_ms: rounded(medianOf(times)),
      network_handover_db_cpu_ms: each(moving.cpuMs),
      network_handover_db_writes: each(moving.writes),
      network_handover_wal_kb: each(moving.walBytes / 1000),
      network_standing_db_cpu_ms_per_s: rounded(standing.cpuMs / standing.seconds),
      network_standing_db_writes_per_s: rounded(standing.writes / standing.seconds),
      network_standing_wal_kb_per_s: rounded(standing.walBytes / 1000 / standing.seconds),
      network_player_kb: rounded(sizes!.player / 1000),
      network_table_mb: rounded(sizes!.table / 1e6),
      network_connections: sizes!.connections,
    }
  } finally {
    for (const server of servers) server.close()
    database.close()
    folder.remove()
  }
}

function equip(game: Game, player: Player, index: number): Player {
  const lines = [...game.content.lines.values()]
  const items = [...game.content.items.ids()]
  for (let count = 0; count < CREATURES_EACH; count++)
    addAsLead(game, player, lines[(index + count) % lines.length]!, 50)
  const stacks = Array.from({ length: STACKS_EACH }, (_, slot) => items[(index + 37 * slot) % items.length]!)
  give(
    game,
    player.uuid,
    stacks.map((item) => ({ item, count: 1 })),
  )
  return player
}

function belongingsOf(player: Player): string {
  const creatures = [...teamOf(player), ...boxOf(player)].map(({ id }) => id)
  return `${creatures.join()} ${sumOf(player.inventory.slots, (stack) => stack?.count ?? 0)}`
}
