import { z } from 'zod'
import { ACCESS, accessIn } from '../../commands/access'
import type { ServerControl } from '../../commands/command'
import type { Game } from '../../engine/game'
import { worldData } from '../../engine/saving/saved-data'
import type { SavedTable } from '../../engine/saving/saved-table'
import { enforce } from '../../game/moderation/enforcing'
import {
  type AccessRows,
  endOf,
  isStricter,
  nameKeyOf,
  restatedKeyOf,
  rowsOf,
  WHITELIST_SWITCH,
  withRows,
} from './access-rows'
import type { Network } from './network'

/** With no JSON, the entry was removed. It stays, so that an older copy elsewhere cannot bring it back. */
const change = z.object({ json: z.string().nullable(), at: z.number() })

type Change = z.output<typeof change>

/** The latest change that this server knows of, for each key. */
export const ACCESS_CHANGES = { name: 'access_changes', schema: change }

/** The membership in which this world's own lists were merged with the network's. */
const MERGED_AS = worldData({ name: 'access_merged_as', schema: z.string().default('') })

const CHANGED = { name: 'access', schema: z.null() }

/** Keeps the sum of a million times exact. */
const CHECKSUM_MODULUS = 1_000_000_007
const MAX_ROWS_SENT = 1000

/**
 * Keeps bans, mutes, roles and the whitelist the same on every server. Each has all of them in its own world, and goes
 * by that copy alone. Of two changes to one entry, the later holds, in whichever order they arrive. So any server
 * can be away, and can fill a database that has lost rows.
 */
export class SharedAccess {
  private readonly game: Game
  private readonly known: SavedTable<Change>
  private readonly unsent = new Set<string>()
  /** The lists, as they stood when they were last compared with `known`. */
  private listed: AccessRows
  /** Of the last row that was read. At 0, all are read. */
  private position = 0
  private isSyncing = false
  private isDue = false

  constructor(
    private readonly network: Network,
    private readonly server: Pick<ServerControl, 'access' | 'kick'>,
  ) {
    const game = (this.game = network.host.game)
    this.known = game.saves.table(ACCESS_CHANGES)
    if (!this.hasMerged) for (const key of [...this.known.rows.keys()]) this.known.delete(key)
    const latest = new Map([...this.known.rows].map(([key, { json }]) => [key, json]))
    this.listed = rowsOf(withRows(ACCESS.schema.parse(undefined), latest))
    this.noteOwnChanges()
    game.events.during('accessChanged', () => this.noteOwnChanges())
    game.events.on('accessChanged', () => this.unsent.size > 0 && this.hurry())
    network.bus.on(CHANGED, () => this.hurry())
    network.onHeartbeat(() => this.sync())
  }

  private get hasMerged(): boolean {
    return MERGED_AS.of(this.game) === this.network.registration.membership.world
  }

  private hurry(): void {
    if (this.network.isReachable) this.network.inBackground('sharing bans and roles', this.sync())
  }

  private async sync(): Promise<void> {
    this.isDue = true
    if (this.isSyncing) return
    this.isSyncing = true
    try {
      while (this.isDue && !this.network.isClosed()) {
        this.isDue = false
        await this.read()
        await this.send()
      }
    } finally {
      this.isSyncing = false
    }
  }

  /** They are saved in the same commit as the lists. */
  private noteOwnChanges(): void {
    if (!this.hasMerged) return
    const { listed, game } = this
    const now = game.wallClock()
    this.listed = rowsOf(ACCESS.of(game))
    for (const [key, json] of this.listed) {
      if (listed.get(key) === json) continue
      // A login decides nothing, so what it restates keeps its age, and cannot undo a change that is on its way here.
      const former = restatedKeyOf(key, listed, this.listed)
      const at = this.note(key, json, former === undefined ? now : (this.known.get(former)?.at ?? 0) + 1)
      if (former !== undefined && former !== key && listed.delete(former)) this.note(former, null, at)
    }
    for (const [key, json] of listed) {
      // Clearing away a ban that has run out must not lift a newer one, of which this server has yet to hear.
      if (!this.listed.has(key)) this.note(key, null, (endOf(key, json) ?? Infinity) <= now ? 0 : now)
    }
  }

  /** A change is later than the one that it replaces, even by a clock that is behind. Returns the time that it got. */
  private note(key: string, json: string | null, earliest: number): number {
    const at = Math.max(Math.floor(earliest), (this.known.get(key)?.at ?? 0) + 1)
    this.known.set(key, { json, at })
    this.unsent.add(key)
    this.game.saves.commitSoon()
    return at
  }

  private async read(): Promise<void> {
    const isWhole = this.position === 0
    const [found] = await this.network.database.query<{
      checksum: number
      position: number
      rows: [key: string, json: string | null, at: number][]
    }>(
      `SELECT coalesce(sum(at % $2 + 1), 0)::float8 AS checksum, coalesce(max(position), 0)::float8 AS position,
         coalesce(json_agg(json_build_array(key, json, at) ORDER BY at) FILTER (WHERE position > $1), '[]') AS rows
       FROM access`,
      [this.position, CHECKSUM_MODULUS],
    )
    if (this.network.isClosed()) return
    const theirs = new Map(found!.rows.map(([key, json, at]) => [key, { json, at }]))
    if (this.hasMerged) this.take(theirs)
    else this.merge(theirs)
    this.position = found!.position
    if (isWhole) {
      for (const [key, { at }] of this.known.rows) if (at > (theirs.get(key)?.at ?? 0)) this.unsent.add(key)
    } else if (this.unsent.size === 0 && found!.checksum !== this.checksum()) {
      // A row was committed out of order, or the database has gone back in time.
      this.position = 0
      this.isDue = true
    }
  }

  private checksum(): number {
    let sum = 0
    for (const { at } of this.known.rows.values()) sum += (at % CHECKSUM_MODULUS) + 1
    return sum
  }

  private async send(): Promise<void> {
    const { database, bus, host } = this.network
    const sent = [...this.unsent].slice(0, MAX_ROWS_SENT).map((key) => [key, this.known.get(key)!] as const)
    if (sent.length === 0 || this.network.isClosed()) return
    await host.commitDurably()
    // In the order of their keys, so that two servers cannot deadlock.
    await database.query(
      `INSERT INTO access (key, json, at) SELECT * FROM unnest($1::text[], $2::text[], $3::bigint[]) ORDER BY 1
       ON CONFLICT (key) DO UPDATE SET json = excluded.json, at = excluded.at, position = DEFAULT
       WHERE excluded.at > access.at`,
      [sent.map(([key]) => key), sent.map(([, { json }]) => json), sent.map(([, { at }]) => at)],
    )
    for (const [key, row] of sent) if (this.known.get(key) === row) this.unsent.delete(key)
    this.isDue ||= this.unsent.size > 0
    await bus.send(CHANGED, null)
  }

  /** Of two changes in one millisecond, the one that reached the database holds. */
  private take(theirs: ReadonlyMap<string, Change>): void {
    const news = new Map<string, string | null>()
    const overruled = new Map<string, number>()
    for (const [key, row] of theirs) {
      const own = this.known.get(key)
      const older = own && own.at !== row.at ? (own.at < row.at ? own : row) : undefined
      if (older?.json === null) overruled.set(key, older.at)
      if (own && (own.at > row.at || (own.at === row.at && own.json === row.json))) continue
      this.known.set(key, row)
      this.unsent.delete(key)
      news.set(key, row.json)
    }
    for (const key of this.successorsOf(overruled)) {
      this.note(key, null, 0)
      news.set(key, null)
    }
    if (news.size > 0) this.show(news)
  }

  /**
   * When a name's entry passes to an account, its removal and the account's row get one time. A server that had yet to
   * hear of that could change only the name's entry, and meant the account's too.
   */
  private successorsOf(removals: ReadonlyMap<string, number>): string[] {
    if (removals.size === 0) return []
    const times = new Set(removals.values())
    return [...this.known.rows].flatMap(([key, { json, at }]) =>
      json !== null && times.has(at) && removals.get(nameKeyOf(key, json)) === at ? key : [],
    )
  }

  /** Once, when a world has joined. Where both have an entry the stricter holds, and else the network's. */
  private merge(theirs: ReadonlyMap<string, Change>): void {
    const { game, network } = this
    const own = rowsOf(ACCESS.of(game))
    const all = new Map([...theirs].map(([key, { json }]) => [key, json]))
    for (const [key, row] of theirs) this.known.set(key, row)
    MERGED_AS.set(game, network.registration.membership.world)
    if (own.has(WHITELIST_SWITCH) && !all.get(WHITELIST_SWITCH) && network.servers.length > 1)
      network.host.warn(
        "This world's whitelist is on, and so is now on for the whole network. /whitelist off undoes that",
      )
    // A name's entry may have passed to an account.
    const byName = new Map([...all].flatMap(([key, json]) => (json ? [[nameKeyOf(key, json), json] as const] : [])))
    const standing = [...all].filter(
      ([key, json]) => !own.has(key) || !isStricter(key, own.get(key)!, json ?? byName.get(key) ?? null),
    )
    this.show(new Map(standing), rowsOf(withRows(ACCESS.schema.parse(undefined), all)))
  }

  private show(news: ReadonlyMap<string, string | null>, shared?: AccessRows): void {
    const lists = withRows(ACCESS.of(this.game), news)
    this.listed = shared ?? rowsOf(lists)
    enforce(this.game, this.server, () => accessIn(this.game).change((current) => Object.assign(current, lists)))
  }
}
