// The statements by which players pass between servers. Each can be sent again, if its answer was lost.
import type { Account } from '../../engine/accounts'
import type { StoredData, StoredRecord } from '../../engine/saving/saved-record'
import type { Query } from './database'
import type { Registration } from './registration'

export interface Parcel {
  readonly id: string
  readonly player: string
  readonly kind: string
  /** JSON. */
  readonly contents: string
}

export interface Lease {
  /** It goes up each time that the player is taken, so it tells which of two copies is the later. */
  readonly fence: number
  readonly data: string
  readonly parcels: readonly Parcel[]
}

/** With no lease, the rest says who stands in the way. */
export interface Taking {
  readonly lease: Lease | null
  readonly holder: { readonly name: string; readonly fence: number } | null
  /** A server that has yet to report its players, any of whom may be this one. */
  readonly awaited: string | null
}

export interface Publication extends Account {
  readonly fence: number
  readonly data: string
  /** The ids of the parcels that `data` has taken in. */
  readonly receipts: readonly string[]
  /** If not, this is only a copy, in case the server is lost for good. */
  readonly letsGo: boolean
}

/** A statement for this many costs the tick's thread a few milliseconds. */
export const BATCH = 20

export const packRecord = (record: StoredRecord): string => JSON.stringify(Object.fromEntries(record))

export const unpackRecord = (data: string): StoredRecord =>
  new Map(Object.entries(JSON.parse(data) as Record<string, StoredData>))

/** An empty name leaves the one that is known. */
export function takePlayer(registration: Registration, { uuid, name }: Account): Promise<Taking> {
  const steps = `
    taken AS (
      INSERT INTO players AS p (uuid, name, holder, fence)
      SELECT $4::text, $5::text, $1, 1 FROM me WHERE NOT EXISTS (SELECT FROM awaited)
      ON CONFLICT (uuid) DO UPDATE SET
        holder = $1, fence = p.fence + 1, touched_at = clock_timestamp(), name = coalesce(nullif($5, ''), p.name)
      WHERE p.holder IS NULL OR p.holder = $1
      RETURNING fence, data, (
        SELECT coalesce(json_agg(parcels ORDER BY position), '[]') FROM parcels WHERE player = $4
      ) AS parcels
    )`
  const result = `
    (SELECT to_json(taken) FROM taken) AS lease,
    (SELECT json_build_object('name', holder, 'fence', fence) FROM players WHERE uuid = $4 AND holder <> $1) AS holder,
    (SELECT min(name) FROM awaited) AS awaited`
  return registration.write<Taking>({ steps, result }, [uuid, name])
}

/**
 * Writes each player who is still this server's under that fence, and passes over those who have gone on. The database
 * has a lower fence only when it has gone back in time, and then this brings it up to date.
 */
export async function publishPlayers(registration: Registration, players: readonly Publication[]): Promise<void> {
  const steps = `
    published AS (
      INSERT INTO players AS p (uuid, name, fence, data, holder)
      SELECT uuid, name, fence, data, CASE WHEN NOT lets_go THEN $1 END
      FROM me, unnest($4::text[], $5::text[], $6::bigint[], $7::text[], $8::boolean[])
        AS given (uuid, name, fence, data, lets_go)
      ORDER BY uuid
      ON CONFLICT (uuid) DO UPDATE SET
        fence = excluded.fence, data = excluded.data, holder = excluded.holder, touched_at = now(),
        name = coalesce(nullif(p.name, ''), excluded.name)
      WHERE p.fence < excluded.fence OR (p.fence = excluded.fence AND p.holder = $1)
      RETURNING uuid
    ),
    delivered AS (DELETE FROM parcels WHERE id = ANY ($9::text[]) AND player IN (SELECT uuid FROM published))`
  const columns = (['uuid', 'name', 'fence', 'data', 'letsGo'] as const).map((key) => players.map((each) => each[key]))
  await registration.write({ changes: 'seen_at = now()', steps }, [
    ...columns,
    players.flatMap(({ receipts }) => receipts),
  ])
}

/** Lets go of players as they are in the database, for leases that never reached this server's own disk. */
export async function abandonPlayers(registration: Registration, uuids: readonly string[]): Promise<void> {
  const steps = `
    abandoned AS (
      UPDATE players SET holder = NULL FROM me WHERE uuid = ANY ($4::text[]) AND holder = $1 AND NOT me.must_report
    )`
  await registration.write({ steps }, [uuids])
}

/** Whom the database takes a server to hold, and what waits for each. */
export function listHeld(query: Query, server: string): Promise<{ uuid: string; parcels: Parcel[] | null }[]> {
  return query(
    `SELECT uuid, (SELECT json_agg(parcels ORDER BY position) FROM parcels WHERE player = uuid) AS parcels
     FROM players WHERE holder = $1`,
    [server],
  )
}

/** It leaves out an account that has nothing, as one has that was taken over. */
export async function findPlayers(query: Query, name: string): Promise<string[]> {
  const found = await query<{ uuid: string }>(
    `SELECT uuid FROM players WHERE lower(name) = lower($1)
       AND (holder IS NOT NULL OR data LIKE '%"player":%' OR EXISTS (SELECT FROM parcels WHERE player = uuid))
     ORDER BY fence DESC, uuid`,
    [name],
  )
  return found.map(({ uuid }) => uuid)
}

export async function postParcels(registration: Registration, parcels: readonly Parcel[]): Promise<void> {
  const steps = `
    posted AS (
      INSERT INTO parcels (id, player, kind, contents)
      SELECT given.* FROM me, unnest($4::text[], $5::text[], $6::text[], $7::text[]) AS given ON CONFLICT DO NOTHING
    )`
  const columns = (['id', 'player', 'kind', 'contents'] as const).map((key) => parcels.map((each) => each[key]))
  await registration.write({ changes: 'seen_at = now()', steps }, columns)
}

/** Says that the database has all that this server knows. */
export async function endReport(registration: Registration): Promise<void> {
  await registration.write({ changes: 'must_report = false' })
}

export function batchesOf<Item>(items: readonly Item[], size = BATCH): Item[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, index) =>
    items.slice(index * size, (index + 1) * size),
  )
}
