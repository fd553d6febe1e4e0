// Publishes what a stopping server held, signs it off, and ends.
import { json } from 'node:stream/consumers'
import { NetworkDatabase } from './database'
import { batchesOf, postParcels, publishPlayers } from './handover'
import type { LastHandover } from './last-handover'
import { Registration } from './registration'

async function handOver(): Promise<void> {
  const { url, membership, run, attempts, players, parcels } = (await json(process.stdin)) as LastHandover
  const registration = new Registration(new NetworkDatabase(url), membership, run, attempts)
  registration.savedWrites = membership.writes
  for (const batch of batchesOf(players)) await publishPlayers(registration, batch)
  for (const batch of batchesOf(parcels)) await postParcels(registration, batch)
  await registration.end()
}

handOver().then(
  () => process.exit(0),
  () => process.exit(1),
)
