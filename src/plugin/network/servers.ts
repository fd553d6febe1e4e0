import type { Query } from './database'

export const HEARTBEAT_MS = 1000
/** A server that has been silent for so long is taken to be down. Its leases stay its own all the same. */
const SILENCE_MS = 5000

/** A server of the network, as of its last heartbeat. */
export interface ServerEntry {
  readonly name: string
  /** The id that its world took on joining. */
  readonly world: string
  /** HOST:PORT, at which players reach it. */
  readonly address: string | null
  readonly players: number
  readonly maxPlayers: number
  readonly isUp: boolean
  readonly isReleased: boolean
  /** The database may lack what this server knows, so all joins wait for it. Never so of one that is released. */
  readonly mustReport: boolean
  /** A digest of each part of its content. */
  readonly content: Readonly<Record<string, string>>
}

export function listServers(query: Query): Promise<ServerEntry[]> {
  return query<ServerEntry>(
    `SELECT name, world, address, players, max_players AS "maxPlayers", content, is_released AS "isReleased",
       name IN (SELECT name FROM awaited) AS "mustReport",
       run IS NOT NULL AND seen_at > now() - $1 * interval '1 ms' AS "isUp"
     FROM servers ORDER BY name`,
    [SILENCE_MS],
  )
}
