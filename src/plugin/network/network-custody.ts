import { randomUUID } from 'node:crypto'
import { setImmediate, setTimeout as sleep } from 'node:timers/promises'
import { z } from 'zod'
import { UserError } from '../../core/user-error'
import { type Account, accountOf } from '../../engine/accounts'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { mentionMail } from '../../engine/items/mail'
import type { Custody } from '../../engine/saving/custody'
import { PLAYER_STATE } from '../../engine/saving/player-state'
import { type StoredRecord, versionOf } from '../../engine/saving/saved-record'
import { type OnUnopened, openParcels, takeIn } from './arrival'
import { belongingsParcel, withBelongings } from './belongings'
import { DatabaseFailure } from './database'
import { abandonPlayers, findPlayers, listHeld, takePlayer, type Taking } from './handover'
import { Ledger, RECEIPTS } from './ledger'
import type { Network } from './network'
import { Publisher } from './publisher'
import { report } from './report'

/** A client gives up on a silent server after 30 seconds, and Velocity too. */
const LOGIN_PATIENCE_MS = 8000
const BORROW_PATIENCE_MS = 1500
const RETRY_MS = { first: 25, most: 400 }

/** Its player is logging in elsewhere. The fence keeps a late message from ending a later visit. */
const WANTED = { name: 'wanted', schema: z.object({ uuid: z.string(), fence: z.number() }) }

/** What keeps a player from being taken. With no answer, it is the database. */
type Obstacle = Partial<Omit<Taking, 'lease'>>

export interface CustodyHost {
  kick(player: Player, reason: string): void
  /** Everyone who has played in this world. */
  listPlayers(): Account[]
}

/** Takes players from the network when they are needed here, and lets them go when they no longer are. */
export class NetworkCustody implements Custody {
  readonly ledger: Ledger
  private readonly game: Game
  private readonly publisher: Publisher
  /** How many logins and borrowers are waiting for each player, or using them. */
  private readonly pins = new Map<string, number>()
  private readonly takings = new Map<string, Promise<Obstacle | undefined>>()
  private readonly logins = new Map<string, (() => void)[]>()

  constructor(
    private readonly network: Network,
    private readonly host: CustodyHost,
  ) {
    const game = (this.game = network.host.game)
    this.ledger = new Ledger(game.saves)
    const isNeeded = (uuid: string) => game.players.has(uuid) || this.pins.has(uuid) || game.saves.isKept(uuid)
    this.publisher = new Publisher(network, this.ledger, isNeeded)
    game.saves.custody = this
    game.events.during('playerJoined', ({ player }) => this.logins.get(player.uuid)?.[0]?.())
    // Plugins hear of a leaving only once it is saved, and may then still change the player.
    game.events.during('playerLeft', ({ player }) => this.pin(player.uuid))
    game.events.on('playerLeft', ({ player }) => this.unpin(player.uuid))
    // If the server were lost with a copy of only one side sent, what they traded would be doubled or lost.
    game.events.during('traded', ({ sides }) => sides.forEach(({ player }) => this.publisher.copySoon(player.uuid)))
    // The receipts stay behind too, or the old account would open its parcels again.
    game.events.during('uuidChanged', ({ from, to }) => {
      const json = JSON.stringify(RECEIPTS.of(game.saves.player(to)))
      game.saves.replace(from, new Map([[RECEIPTS.name, { version: versionOf(RECEIPTS), json }]]))
    })
    network.bus.on(WANTED, ({ uuid, fence }) => {
      const player = game.players.get(uuid)
      if (player && this.ledger.leases.get(uuid)?.fence === fence)
        host.kick(player, 'You logged in from another location')
    })
    network.onHeartbeat(() => this.catchUp())
  }

  holds(uuid: string): boolean {
    return this.publisher.held.has(uuid)
  }

  /**
   * Holds a player for their login, until they have joined or the result is called. Rejects with a `UserError` that is
   * for them to read.
   */
  async admit(account: Account): Promise<() => void> {
    const { uuid } = account
    const end = () => {
      const logins = this.logins.get(uuid) ?? []
      if (!logins.includes(end)) return
      logins.splice(logins.indexOf(end), 1)
      if (logins.length === 0) this.logins.delete(uuid)
      this.unpin(uuid)
    }
    const obstacle = await this.acquire(account, LOGIN_PATIENCE_MS, ({ holder }) => {
      if (holder) this.network.inBackground('a login', this.network.bus.send(WANTED, { uuid, fence: holder.fence }))
    })
    if (obstacle) throw this.refusal(obstacle)
    this.logins.set(uuid, [...(this.logins.get(uuid) ?? []), end])
    return end
  }

  /** A wrong guess would start someone afresh, so for a stranger this waits for the database as a login does. */
  async uuidsNamed(name: string): Promise<string[]> {
    const { network } = this
    const here = this.game.saves.store.uuidsNamed(name)
    if (here.length > 0) return here
    for (const deadline = performance.now() + LOGIN_PATIENCE_MS; ;) {
      const awaited = network.servers.find(({ mustReport }) => mustReport)?.name
      const mayAsk = network.isReachable && awaited === undefined
      const found = mayAsk && (await findPlayers(network.database.query, name).catch(() => undefined))
      if (found) return found
      if (performance.now() > deadline) throw this.refusal({ awaited })
      await sleep(RETRY_MS.most)
    }
  }

  async borrow<Result>(uuid: string, work: () => Result): Promise<Result> {
    const obstacle = await this.acquire({ uuid, name: '' }, BORROW_PATIENCE_MS)
    if (obstacle) throw new UserError(this.describe(obstacle, accountOf(this.game, uuid).name))
    try {
      return work()
    } finally {
      this.unpin(uuid)
    }
  }

  send(uuid: string, kind: string, contents: unknown): void {
    this.ledger.addParcel(uuid, kind, contents)
    this.flushSoon()
  }

  combine(uuid: string, other: string): StoredRecord {
    void this.network.host.commitDurably()
    const [ours, theirs] = [this.ledger.recordOf(uuid), this.ledger.recordOf(other)]
    // One that has never played has no inventory or team to keep in its place.
    const [kept, added] = ours.has(PLAYER_STATE.name) ? [ours, theirs] : [theirs, ours]
    return withBelongings(kept, belongingsParcel(randomUUID(), uuid, added))
  }

  /** Leaves the player pinned, unless it returns an obstacle. */
  private async acquire(
    account: Account,
    patienceMs: number,
    onObstacle?: (obstacle: Obstacle) => void,
  ): Promise<Obstacle | undefined> {
    const { uuid } = account
    const deadline = performance.now() + patienceMs
    this.pin(uuid)
    try {
      for (let pause = RETRY_MS.first; !this.holds(uuid); pause = Math.min(2 * pause, RETRY_MS.most)) {
        if (!this.takings.has(uuid)) {
          const taking = this.take(account).finally(() => this.takings.delete(uuid))
          this.takings.set(uuid, taking)
        }
        const obstacle = await this.takings.get(uuid)
        if (!obstacle) continue
        if (performance.now() > deadline || this.network.isClosed()) return obstacle
        onObstacle?.(obstacle)
        await sleep(pause)
      }
    } finally {
      if (!this.holds(uuid)) this.unpin(uuid)
    }
  }

  private async take(account: Account): Promise<Obstacle | undefined> {
    const { network, publisher, game } = this
    const { uuid } = account
    if (network.isClosed() || !network.isReachable || publisher.leaving.has(uuid)) return {}
    let taking
    try {
      taking = await takePlayer(network.registration, account)
    } catch (error) {
      if (error instanceof DatabaseFailure) return {}
      throw error
    }
    const { lease, ...obstacle } = taking
    if (!lease || network.isClosed()) return obstacle
    // If this throws, the lease is left astray, so that this world's old copy is never published under it.
    takeIn(game.saves, uuid, lease, this.onUnopened)
    publisher.hold(uuid, lease.fence)
    openParcels(game.saves, lease.parcels, this.onUnopened)
    if (lease.parcels.length > 0) publisher.copySoon(uuid)
    // Nothing is sent to a player before this is on the disk, so there is no need to wait for that.
    void network.host.commitDurably()
  }

  private refusal(obstacle: Obstacle): UserError {
    return new UserError(`${this.describe(obstacle, 'you')}. Nothing of yours is lost: try again soon`)
  }

  private describe({ holder, awaited }: Obstacle, whom: string): string {
    if (awaited) return `The network is waiting for the server "${awaited}" to report its players`
    if (!holder) return "The network's database is not answering"
    return this.network.servers.some(({ name, isUp }) => name === holder.name && isUp)
      ? `The server "${holder.name}" still holds ${whom}`
      : `The server "${holder.name}" went down while it held ${whom}, and must come back first`
  }

  private async catchUp(): Promise<void> {
    const { network, publisher, ledger, game } = this
    if (network.servers.some(({ name, mustReport }) => name === network.name && mustReport)) {
      for (const uuid of publisher.held.keys()) publisher.copySoon(uuid)
      await publisher.flush()
      await report(network.registration, ledger, this.host.listPlayers())
    }
    await publisher.flush()

    const listed = await listHeld(network.database.query, network.name)
    if (network.isClosed()) return
    for (const { uuid, parcels } of listed) {
      if (!parcels || !this.holds(uuid) || openParcels(game.saves, parcels, this.onUnopened).length === 0) continue
      publisher.copySoon(uuid)
      const player = game.players.get(uuid)
      if (player) mentionMail(game, player)
    }
    const isKnown = (uuid: string) => this.holds(uuid) || publisher.leaving.has(uuid) || this.takings.has(uuid)
    const strays = listed.map(({ uuid }) => uuid).filter((uuid) => !isKnown(uuid))
    if (strays.length > 0) await abandonPlayers(network.registration, strays)
  }

  private readonly onUnopened: OnUnopened = ({ id, kind, player }, cause) => {
    const { name } = accountOf(this.game, player)
    this.network.warnOfChange(id, `A parcel of the kind "${kind}" for ${name} is kept for later, since ${cause}`)
  }

  private pin(uuid: string): void {
    this.pins.set(uuid, (this.pins.get(uuid) ?? 0) + 1)
  }

  private unpin(uuid: string): void {
    const count = this.pins.get(uuid)! - 1
    if (count > 0) return void this.pins.set(uuid, count)
    this.pins.delete(uuid)
    this.flushSoon()
  }

  /** After the tick, which a commit must not split. */
  private flushSoon(): void {
    const flushed = setImmediate().then(() => this.publisher.flush())
    this.network.inBackground('publishing players', flushed)
  }
}
