import { UserError } from '../../core/user-error'
import type { Account } from '../../engine/accounts'
import { Saves } from '../../engine/saving/saves'
// Each feature declares how its data merges, and its kinds of parcel.
import '../../game/features'
import type { WorldStore } from '../store/world-store'
import { releaseServer, serverNamed } from './administration'
import { type OnUnopened, openParcels, takeIn } from './arrival'
import { belongingsParcel } from './belongings'
import type { NetworkDatabase, Query } from './database'
import { abandonPlayers, batchesOf, type Lease, postParcels, publishPlayers } from './handover'
import { Ledger } from './ledger'
import { MEMBERSHIP, type Membership, requireLatestCopy } from './membership'
import { migrate } from './migrations'
import { Registration, Released } from './registration'
import { report } from './report'
import { listServers } from './servers'

const PLAYERS_AT_ONCE = 200

/** The world of one of a network's servers, while it is not served. Each act can be cut short and run again. */
export class StoppedMember {
  readonly name: string
  private readonly saves: Saves
  private readonly ledger: Ledger
  private readonly membership: Membership

  constructor(
    private readonly store: WorldStore,
    private readonly database: NetworkDatabase,
  ) {
    this.saves = new Saves(store)
    this.ledger = new Ledger(this.saves)
    const { current } = MEMBERSHIP.of({ saved: this.saves.world })
    if (!current) throw new UserError(`${store.folder} is not in a network`)
    this.membership = current
    this.name = current.name
  }

  /** Makes it a world of its own, with a copy of each of the network's players. Returns how many those are. */
  async leave(onUnopened: OnUnopened): Promise<number> {
    const { database, ledger } = this
    await migrate(database)
    try {
      await this.handOver()
    } catch (error) {
      if (!(error instanceof Released)) throw error
    }
    const awaited = (await listServers(database.query)).find(({ mustReport }) => mustReport)
    if (awaited)
      throw new UserError(`The server "${awaited.name}" has yet to report its players. Start it or release it first`)
    await releaseServer(database, this.name)
    const count = await this.copyPlayers(onUnopened)
    // A server that was released could not post these.
    openParcels(this.saves, ledger.unsent, onUnopened)
    ledger.clear()
    MEMBERSHIP.update({ saved: this.saves.world }, (saved) => {
      saved.left.push(this.membership.network)
      saved.current = undefined
    })
    this.commit()
    return count
  }

  /**
   * Lets a released server in again, and hands over those who have been nowhere else since. Any others stay as the
   * network has them. If this world may have a later copy of some, `confirm` gets their names first, and may throw.
   */
  async readmit(confirm: (overtaken: string[]) => void): Promise<void> {
    const { database, name } = this
    const given = await database.transaction(async (query) => {
      const [row] = await query<{ saved_writes: string }>(
        'SELECT saved_writes FROM servers WHERE name = $1 FOR UPDATE',
        [name],
      )
      const { world, isReleased } = await serverNamed(query, name)
      if (world !== this.membership.world) throw new UserError(`Another world is the network's server "${name}"`)
      if (!isReleased) throw new UserError(`Nothing changed: the server "${name}" is not released`)
      requireLatestCopy(this.membership, Number(row!.saved_writes))
      // Joins wait from here until it has checked in, so none may be under way.
      await query('LOCK players IN EXCLUSIVE MODE')
      const overtaken = await this.listOvertaken(query)
      if (overtaken.length > 0) confirm(overtaken.map((player) => player.name))
      for (const { uuid } of overtaken) this.voidLease(uuid)
      this.commit()
      await query('UPDATE servers SET is_released = false WHERE name = $1', [name])
      return query<{ uuid: string }>(
        `UPDATE players SET holder = $1 FROM servers
         WHERE servers.name = $1 AND uuid = ANY (freed) AND touched_at < released_at AND holder IS NULL RETURNING uuid`,
        [name],
      )
    })
    await this.handOver(given.map(({ uuid }) => uuid))
  }

  /** Those who have gone on since the release, from a copy that may be older than this world's. */
  private async listOvertaken(query: Query): Promise<Account[]> {
    const { name, writes } = this.membership
    // If it missed a restore of the database, that can be anyone who has been here, and not only those whom it held.
    return query<Account>(
      `SELECT uuid, players.name FROM players, servers
       WHERE servers.name = $1 AND touched_at >= released_at
         AND uuid = ANY ($3::text[]) AND (uuid = ANY (freed) OR writes < $2)
       ORDER BY players.name`,
      [name, writes, [...this.ledger.leases.rows.keys()]],
    )
  }

  /** Any of `held` that this world has no copy of to send are let go as they are. */
  private async handOver(held: readonly string[] = []): Promise<void> {
    const { database, ledger } = this
    const registration = new Registration(database, this.membership)
    await registration.begin()
    for (const batch of batchesOf(ledger.openLeases)) {
      const players = batch.map((uuid) => ledger.publicationOf(uuid, true))
      await publishPlayers(registration, players)
      for (const { uuid, fence } of players) ledger.leases.set(uuid, { fence, isOpen: false })
    }
    for (const batch of batchesOf(ledger.unsent)) await postParcels(registration, batch)
    if ((await serverNamed(database.query, this.name)).mustReport)
      await report(registration, ledger, this.store.listPlayers())
    await abandonPlayers(registration, held)
    await registration.end()
    this.commit()
  }

  private async copyPlayers(onUnopened: OnUnopened): Promise<number> {
    const { saves, ledger } = this
    for (let last = '', count = 0; ;) {
      const players = await this.database.query<Account & Omit<Lease, 'fence'>>(
        `SELECT uuid, name, data,
           (SELECT coalesce(json_agg(parcels ORDER BY position), '[]') FROM parcels WHERE player = uuid) AS parcels
         FROM players WHERE uuid > $1 AND name <> '' ORDER BY uuid LIMIT ${PLAYERS_AT_ONCE}`,
        [last],
      )
      if (players.length === 0) return count
      for (const { uuid, name, data, parcels } of players) {
        const lease = ledger.leases.get(uuid)
        // Of those whom it held when it was released, this world's own copy is the one that agrees with its chests.
        if (lease?.isOpen) {
          openParcels(saves, parcels, onUnopened)
          continue
        }
        // It may have been released before it had handed in its own players.
        const isOwn = !lease && this.store.hasPlayer(uuid)
        const own = isOwn ? [belongingsParcel(this.membership.world, uuid, ledger.recordOf(uuid))] : []
        takeIn(saves, uuid, { data, parcels: [...parcels, ...own] }, onUnopened)
        openParcels(saves, parcels, onUnopened)
        saves.login(uuid, name)
        this.voidLease(uuid)
      }
      this.commit()
      count += players.length
      last = players.at(-1)!.uuid
    }
  }

  /** No copy under this fence can replace another. */
  private voidLease(uuid: string): void {
    this.ledger.leases.set(uuid, { fence: 0, isOpen: false })
  }

  private commit(): void {
    this.saves.commit('all', (data) => this.store.save({ data }))
    this.saves.unloadAllBut(new Set())
    this.store.log.sync()
  }
}
