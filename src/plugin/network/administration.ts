// What an operator does to a network from outside its servers.
import { UserError } from '../../core/user-error'
import type { Account } from '../../engine/accounts'
import type { NetworkDatabase, Query } from './database'
import { listServers, type ServerEntry } from './servers'

export async function describeNetwork(query: Query): Promise<string[]> {
  const held = await query<{ holder: string | null; count: string }>('SELECT holder, count(*) FROM players GROUP BY 1')
  const heldBy = (name: string) => held.find(({ holder }) => holder === name)?.count ?? '0'
  const lines = (await listServers(query)).map((server) => {
    const { name, isReleased, mustReport } = server
    if (isReleased) return `${name}: released`
    const state = server.isUp ? `up, ${server.players} of ${server.maxPlayers} playing` : 'down'
    return `${name}: ${state}, holds ${heldBy(name)}${mustReport ? '. All joins wait for it to report its players' : ''}`
  })
  return [...lines, `Players in all: ${held.reduce((sum, { count }) => sum + Number(count), 0)}`]
}

/** What it would cost to release a server, as lines. There are none if it has handed over all that it had. */
export async function costOfRelease(query: Query, name: string): Promise<string[]> {
  const { mustReport } = await stoppedServer(query, name)
  const held = await query<{ name: string }>('SELECT name FROM players WHERE holder = $1 ORDER BY name', [name])
  const [{ seen }] = (await query<{ seen: Date }>('SELECT seen_at AS seen FROM servers WHERE name = $1', [name])) as [
    { seen: Date },
  ]
  const lines = []
  if (held.length > 0) {
    lines.push(
      `"${name}" was last heard from at ${seen.toISOString()}, and holds: ${held.map((each) => each.name).join(', ')}.`,
      'They would go back to its last copy of them, from up to a minute before that. What they gained since would be ' +
        'lost, and what they gave to someone who then left would be there twice.',
    )
  }
  if (mustReport) {
    lines.push(
      `"${name}" has yet to report its players. If the database has gone back in time, those who were last there ` +
        'would go back with it.',
    )
  }
  return lines
}

/** Gives a server up. Returns the names of those it held, who go on from its last copy of them. */
export function releaseServer(database: NetworkDatabase, name: string): Promise<string[]> {
  return database.transaction(async (query) => {
    // Each write of a server's goes through this row, so none can come between the check and the release, or after it.
    await query('SELECT FROM servers WHERE name = $1 FOR UPDATE', [name])
    if ((await stoppedServer(query, name)).isReleased) return []
    const freed = await query<Account>('UPDATE players SET holder = NULL WHERE holder = $1 RETURNING uuid, name', [
      name,
    ])
    await query('UPDATE servers SET is_released = true, released_at = now(), freed = $2, run = NULL WHERE name = $1', [
      name,
      freed.map(({ uuid }) => uuid),
    ])
    await query('DELETE FROM checked_in WHERE name = $1', [name])
    return freed.map((player) => player.name).sort()
  })
}

async function stoppedServer(query: Query, name: string): Promise<ServerEntry> {
  const server = await serverNamed(query, name)
  if (server.isUp) throw new UserError(`The server "${name}" is running. Stop it, and it lets its players go by itself`)
  return server
}

export async function serverNamed(query: Query, name: string): Promise<ServerEntry> {
  const servers = await listServers(query)
  const found = servers.find((server) => server.name === name)
  if (found) return found
  throw new UserError(`The network has no server "${name}". It has: ${servers.map((each) => each.name).join(', ')}`)
}

/** So that a mistyped database is not made into a network by a mere look. */
export async function requireNetwork(query: Query): Promise<void> {
  if ((await query("SELECT WHERE to_regclass('cobblesurvival.servers') IS NOT NULL")).length === 0)
    throw new UserError('That database holds no network. A network is made by the first server that joins it')
}
