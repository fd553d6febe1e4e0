import { BATCH, postParcels, publishPlayers } from './handover'
import { type Ledger, RECEIPTS } from './ledger'
import { MEMBERSHIP } from './membership'
import type { Network } from './network'

/** How far back a player goes if their server is lost for good. */
const COPY_EVERY_MS = 60_000

/** Sends the database what this server owes it. Nothing goes there before it is on this server's own disk. */
export class Publisher {
  /** Each player whom this server may change, and when the database is next due a copy. */
  readonly held = new Map<string, { copyAt: number }>()
  /** Those who may no longer be changed here, and may or may not have been let go. None is ever taken up again. */
  readonly leaving: Set<string>
  private queue: Promise<unknown> = Promise.resolve()
  private next: Promise<void> | undefined

  constructor(
    private readonly network: Network,
    private readonly ledger: Ledger,
    private readonly isNeeded: (uuid: string) => boolean,
  ) {
    this.leaving = new Set(ledger.openLeases)
  }

  hold(uuid: string, fence: number): void {
    this.noteLease(uuid, fence, true)
    this.held.set(uuid, { copyAt: performance.now() + COPY_EVERY_MS })
  }

  copySoon(uuid: string): void {
    if (this.held.has(uuid)) this.held.set(uuid, { copyAt: 0 })
  }

  /** Resolves once nothing that was due at the call is owed. Rejects with a `DatabaseFailure`. */
  flush(): Promise<void> {
    this.next ??= this.queue.then(async () => {
      this.next = undefined
      while (await this.sendBatch());
    })
    this.queue = this.next.catch(() => undefined)
    return this.next
  }

  private async sendBatch(): Promise<boolean> {
    const { network, ledger, held, leaving } = this
    // In an outage a lease stays as it is, so that its player can come back to this server.
    if (network.isClosed() || !network.isReachable) return false
    for (const uuid of held.keys()) {
      if (leaving.size >= BATCH) break
      if (this.isNeeded(uuid)) continue
      this.saveWhole(uuid)
      held.delete(uuid)
      leaving.add(uuid)
    }
    const now = performance.now()
    const due = [...held].flatMap(([uuid, { copyAt }]) => (copyAt <= now ? uuid : []))
    const uuids = [...leaving, ...due].slice(0, BATCH)
    const parcels = ledger.unsent.slice(0, BATCH)
    if (uuids.length + parcels.length === 0) return false

    const copies = uuids.flatMap((uuid) => held.get(uuid) ?? [])
    const { writes } = network.registration.membership
    this.saveCount()
    const committed = network.host.commitDurably()
    const players = uuids.map((uuid) => ledger.publicationOf(uuid, leaving.has(uuid)))
    await committed
    network.registration.savedWrites = writes
    if (players.length > 0) await publishPlayers(network.registration, players)
    if (network.isClosed()) return false
    for (const copy of copies) copy.copyAt = now + COPY_EVERY_MS
    for (const { uuid, fence } of players.filter(({ letsGo }) => letsGo)) {
      this.noteLease(uuid, fence, false)
      leaving.delete(uuid)
    }
    if (parcels.length > 0) {
      await postParcels(network.registration, parcels)
      ledger.noteSent(parcels, network.host.game.wallClock())
      this.saveCount()
    }
    return true
  }

  /** A commit takes all of a player, drifting values too, once anything of theirs is dirty. */
  private saveWhole(uuid: string): void {
    const { game } = this.network.host
    game.runSafely('letting go of a player', () => RECEIPTS.update(game.saves.player(uuid), () => undefined))
  }

  private noteLease(uuid: string, fence: number, isOpen: boolean): void {
    this.ledger.leases.set(uuid, { fence, isOpen })
    this.saveCount()
  }

  /** In the same commit as what the ledger says of a write, so that a database which lacks that write is found out. */
  private saveCount(): void {
    const { game } = this.network.host
    MEMBERSHIP.set(game, MEMBERSHIP.of(game))
  }
}
