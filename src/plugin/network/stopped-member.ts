import { UserError } from '../../core/user-error'
import type { Account } from '../../engine/accounts'
import { Saves } from '../../engine/saving/saves'
// Each feature declares how its data merges, and its kinds of parcel.
import '../../game/features'
import type { WorldStore } from '../store/world-store'
import { releaseServer, serverNamed } from './administration'
import { type OnUnopened, openParcels, takeIn } from './arrival'
import type { NetworkDatabase } from './database'
import { batchesOf, type Lease, postParcels, publishPlayers } from './handover'
import { Ledger } from './ledger'
import { MEMBERSHIP, type Membership } from './membership'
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
    const awaited = (await listServers(database.query)).find(({ mustReport, isReleased }) => mustReport && !isReleased)
    if (awaited)
      throw new UserError(`The server "${awaited.name}" has yet to report its players. Start it or release it first`)
    await releaseServer(database, this.name)
    const count = await this.copyPlayers(onUnopened)
    ledger.clear()
    MEMBERSHIP.update({ saved: this.saves.world }, (saved) => {
      saved.left.push(this.membership.network)
      saved.current = undefined
    })
    this.commit()
    return count
  }

  /** Lets a released server in again. What it held stays as the network has it. */
  async readmit(): Promise<void> {
    const { query } = this.database
    const { world, isReleased, mustReport } = await serverNamed(query, this.name)
    if (world !== this.membership.world) throw new UserError(`Another world is the network's server "${this.name}"`)
    if (!isReleased) throw new UserError(`Nothing changed: the server "${this.name}" is not released`)
    // If it missed a restore of the database, its fences may be above those of later copies.
    for (const [uuid, { isOpen }] of this.ledger.leases.rows) if (isOpen || mustReport) this.voidLease(uuid)
    this.commit()
    await query('UPDATE servers SET is_released = false, must_report = false WHERE name = $1', [this.name])
  }

  private async handOver(): Promise<void> {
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
      // Of those whom it held when it was released, this world's own copy is the one that agrees with its chests.
      for (const player of players.filter(({ uuid }) => !ledger.leases.get(uuid)?.isOpen)) {
        takeIn(saves, player.uuid, player, onUnopened)
        openParcels(saves, player.parcels, onUnopened)
        saves.login(player.uuid, player.name)
        this.voidLease(player.uuid)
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
