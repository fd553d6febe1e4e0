import type { Account } from '../../engine/accounts'
import { belongingsParcel } from './belongings'
import { batchesOf, endReport, postParcels, publishPlayers } from './handover'
import type { Ledger } from './ledger'
import type { Registration } from './registration'

/**
 * Tells the database all that a world knows, when the world has just joined or the database has gone back in time. The
 * copy with the highest fence wins, so the servers may report in any order. Publish those with an open lease first.
 */
export async function report(registration: Registration, ledger: Ledger, players: readonly Account[]): Promise<void> {
  const { world } = registration.membership
  const isClosed = (uuid: string) => ledger.leases.get(uuid)?.isOpen === false
  for (const batch of batchesOf([...ledger.leases.rows.keys()])) {
    const closed = batch.filter(isClosed).map((uuid) => ledger.publicationOf(uuid, true))
    await publishPlayers(registration, closed)
  }
  // What this world has of those who have not been here since it joined is still its own to hand in.
  for (const batch of batchesOf(players.filter(({ uuid }) => !ledger.leases.get(uuid)))) {
    const strangers = batch.map((account) => ({ ...account, fence: 0, data: '{}', receipts: [], letsGo: true }))
    await publishPlayers(registration, strangers)
    await postParcels(
      registration,
      batch.map(({ uuid }) => belongingsParcel(world, uuid, ledger.recordOf(uuid))),
    )
  }
  const unsent = new Set(ledger.unsent.map(({ id }) => id))
  for (const batch of batchesOf(ledger.parcels.filter(({ id }) => !unsent.has(id))))
    await postParcels(registration, batch)
  await endReport(registration)
}
