import { randomBytes } from 'node:crypto'
import { z } from 'zod'
import { followsPlayer, playerData } from '../../engine/saving/saved-data'
import { readData, type StoredRecord } from '../../engine/saving/saved-record'
import type { SavedTable } from '../../engine/saving/saved-table'
import type { Saves } from '../../engine/saving/saves'
import { packRecord, type Parcel, type Publication } from './handover'

/** A parcel that was sent is kept so long, in case the database is restored from a backup that lacks it. */
const KEEP_SENT_MS = 30 * 24 * 60 * 60 * 1000

const savedLease = z.object({
  fence: z.int(),
  /** The database has yet to acknowledge that this server has let go. */
  isOpen: z.boolean(),
})

const savedParcel = z.object({
  player: z.string(),
  kind: z.string(),
  contents: z.string(),
  sentAt: z.number().optional(),
})

/** The ids of the parcels that a player has had. It is saved with what they brought, so none is opened twice. */
export const RECEIPTS = playerData({
  name: 'receipts',
  schema: z.array(z.string()).default([]),
  merge: (kept, other) => [...new Set([...kept, ...other])],
})

/** What a world itself records of its dealings with the network. It is committed along with the rest of the game. */
export class Ledger {
  /** The latest on each player who has been here since the world joined, by UUID. */
  readonly leases: SavedTable<z.output<typeof savedLease>>
  private readonly outbox: SavedTable<z.output<typeof savedParcel>>
  private readonly unsentIds: Set<string>

  constructor(readonly saves: Saves) {
    this.leases = saves.table({ name: 'leases', schema: savedLease })
    this.outbox = saves.table({ name: 'parcels', schema: savedParcel })
    this.unsentIds = new Set([...this.outbox.rows].flatMap(([id, { sentAt }]) => (sentAt === undefined ? id : [])))
  }

  get openLeases(): string[] {
    return [...this.leases.rows].flatMap(([uuid, { isOpen }]) => (isOpen ? uuid : []))
  }

  get unsent(): Parcel[] {
    return [...this.unsentIds].map((id) => ({ id, ...this.outbox.get(id)! }))
  }

  get parcels(): Parcel[] {
    return [...this.outbox.rows].map(([id, parcel]) => ({ id, ...parcel }))
  }

  /** What follows a player, as of the last commit. */
  recordOf(uuid: string): StoredRecord {
    return new Map([...this.saves.store.loadPlayerData(uuid)].filter(([name]) => followsPlayer(name)))
  }

  publicationOf(uuid: string, letsGo: boolean): Publication {
    const record = this.recordOf(uuid)
    const name = this.saves.store.nameOf(uuid) ?? ''
    const { fence } = this.leases.get(uuid)!
    return { uuid, name, fence, data: packRecord(record), receipts: receiptsIn(record), letsGo }
  }

  addParcel(player: string, kind: string, contents: unknown): void {
    // The table is read in the order of its keys, which is then that of time.
    const id = Date.now().toString(36) + randomBytes(6).toString('base64url')
    this.outbox.set(id, { player, kind, contents: JSON.stringify(contents) })
    this.unsentIds.add(id)
  }

  /** Adds those of a later copy of this world. They are all posted again, which doubles none. */
  takeOver(parcels: readonly Parcel[]): void {
    for (const { id, player, kind, contents } of parcels) {
      this.outbox.set(id, { player, kind, contents })
      this.unsentIds.add(id)
    }
  }

  noteSent(parcels: readonly Parcel[], now: number): void {
    for (const { id, ...parcel } of parcels) {
      this.outbox.set(id, { ...parcel, sentAt: now })
      this.unsentIds.delete(id)
    }
    for (const [id, { sentAt = now }] of this.outbox.rows) {
      if (now - sentAt < KEEP_SENT_MS) break
      this.outbox.delete(id)
    }
  }

  clear(): void {
    for (const table of [this.leases, this.outbox]) for (const key of [...table.rows.keys()]) table.delete(key)
    this.unsentIds.clear()
  }
}

/** Damage to them must not keep a whole batch of players from being published. */
function receiptsIn(record: StoredRecord): string[] {
  const stored = record.get(RECEIPTS.name)
  try {
    return stored ? readData(RECEIPTS, stored.version, () => JSON.parse(stored.json), 'a player') : []
  } catch {
    return []
  }
}
