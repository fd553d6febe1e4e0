import { spawnSync } from 'node:child_process'
import type { Parcel, Publication } from './handover'
import type { Ledger } from './ledger'
import type { Membership } from './membership'
import type { Registration } from './registration'

/** A service manager kills what takes much longer to stop. */
const TIMEOUT_MS = 8000

export interface LastHandover {
  readonly url: string
  readonly membership: Membership
  readonly run: string
  readonly attempts: number
  readonly players: readonly Publication[]
  readonly parcels: readonly Parcel[]
}

/**
 * Lets go of everyone, after the last save. A process that is exiting can wait for no socket, so a child does it.
 * Returns how many players stay held until the next start, which sends all of this again.
 */
export function handOverAtStop(url: string, { membership, run, attempts }: Registration, ledger: Ledger): number {
  const players = ledger.openLeases.map((uuid) => ledger.publicationOf(uuid, true))
  const order: LastHandover = { url, membership, run, attempts, players, parcels: ledger.unsent }
  const { status } = spawnSync(process.execPath, [require.resolve('./last-handover-process')], {
    input: JSON.stringify(order),
    stdio: ['pipe', 'ignore', 'ignore'],
    timeout: TIMEOUT_MS,
    killSignal: 'SIGKILL',
  })
  return status === 0 ? 0 : players.length
}
