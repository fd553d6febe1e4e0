// What an operator does to a network from outside its servers.
import { UserError } from '../../core/user-error'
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

/** Gives a server up. Returns the names of those it held, who go on from its last copy of them. */
export function releaseServer(database: NetworkDatabase, name: string): Promise<string[]> {
  return database.transaction(async (query) => {
    // Each write of a server's goes through this row, so none can come between the check and the release, or after it.
    await query('SELECT FROM servers WHERE name = $1 FOR UPDATE', [name])
    if ((await serverNamed(query, name)).isUp)
      throw new UserError(`The server "${name}" is running. Stop it, and it lets its players go by itself`)
    await query('UPDATE servers SET is_released = true, run = NULL WHERE name = $1', [name])
    const freed = await query<{ name: string }>('UPDATE players SET holder = NULL WHERE holder = $1 RETURNING name', [
      name,
    ])
    return freed.map((player) => player.name).sort()
  })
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
