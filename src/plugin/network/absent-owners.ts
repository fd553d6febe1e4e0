import { MINUTE, MS_PER_TICK } from '../../core/time'
import type { Game } from '../../engine/game'
import { PLAYER_STATE } from '../../engine/saving/player-state'
import { type DataFormat, readData, type StoredData } from '../../engine/saving/saved-record'
import { noteSeenElsewhere } from '../../game/claims/lapsing'
import { propertyIn } from '../../game/claims/property'
import { HIDING, isHiding, setHiding } from '../../game/map-privacy/hiding'
import { batchesOf } from './handover'
import type { Network } from './network'

const ASK_EVERY_MS = MINUTE * MS_PER_TICK
/** The database parses each one's whole record. */
const OWNERS_ASKED_AT_ONCE = 100

interface News {
  readonly uuid: string
  readonly ms_ago: number
  readonly state: StoredData | null
  readonly hiding: StoredData | null
}

const NEWS_OF_OWNERS = `
  SELECT uuid, ms_ago, data::json -> $4 AS state, data::json -> $5 AS hiding
  FROM players, CAST(1000 * extract(epoch FROM now() - touched_at) AS float8) AS ms_ago
  WHERE uuid = ANY ($1) AND holder IS DISTINCT FROM $2 AND ms_ago < $3`

/** Those who own something on this island and play elsewhere keep it, and can hide it from this server's map. */
export function followAbsentOwners(network: Network): void {
  const { game } = network.host
  let askedAt = -Infinity
  network.onHeartbeat(async () => {
    const now = game.wallClock()
    // Until all have reported, the database may have old copies.
    if (Math.abs(now - askedAt) < ASK_EVERY_MS || network.servers.some(({ mustReport }) => mustReport)) return
    // The periods overlap, so that a write which was under way is not missed.
    const period = Math.abs(now - askedAt) + ASK_EVERY_MS
    for (const uuids of batchesOf([...propertyIn(game).owners.rows.keys()], OWNERS_ASKED_AT_ONCE)) {
      const values = [uuids, network.name, period, PLAYER_STATE.name, HIDING.name]
      const news = await network.database.query<News>(NEWS_OF_OWNERS, values)
      if (network.isClosed()) return
      for (const each of news) game.runSafely('following an absent owner', () => takeNote(game, each))
    }
    askedAt = now
  })
}

function takeNote(game: Game, { uuid, ms_ago: msAgo, state, hiding }: News): void {
  if (game.players.has(uuid)) return
  const read = <Value>(format: DataFormat<Value>, { version, json }: StoredData) =>
    readData(format, version, () => JSON.parse(json), uuid)
  if (state) noteSeenElsewhere(game, uuid, { msAgo, playtime: read(PLAYER_STATE, state).playtime })
  const isHidden = hiding ? read(HIDING, hiding) : undefined
  if (isHidden === !isHiding(game, uuid)) setHiding(game, uuid, isHidden)
}
