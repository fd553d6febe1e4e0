// A world's players do not go back with it, if it is in a network.
import { UserError } from '../../core/user-error'
import { UnreadableData } from '../../engine/saving/saved-record'
import { type DataChanges, Saves } from '../../engine/saving/saves'
// Each feature declares which of its data stays on the island.
import '../../game/features'
import { Ledger } from '../network/ledger'
import { MEMBERSHIP } from '../network/membership'
import { WorldStore } from '../store/world-store'

/** Whether the rest of the network stays as it is today, or is restored to the same moment. */
export const NETWORK_RESTORES = ['alone', 'together'] as const

export type NetworkRestore = (typeof NETWORK_RESTORES)[number]

/**
 * What must be written into a copy of a backup, for it to take the place of a server of a network. Throws what that
 * would cost, unless the operator has said `how`.
 */
export function planForNetwork(world: string, copy: string, how: NetworkRestore | undefined): DataChanges | undefined {
  if (how === 'together') return
  const store = WorldStore.inspect(copy)
  try {
    const saves = new Saves(store)
    const ledger = new Ledger(saves)
    const today = readToday(world, ledger)
    const { current, left } = today?.membership ?? MEMBERSHIP.of({ saved: saves.world })
    if (!current) return
    if (how === undefined) throw new UserError(describeCost(current.name, today?.visitors))
    MEMBERSHIP.set({ saved: saves.world }, { current: { ...current, isRestored: true }, left })
    if (today) {
      for (const { uuid, name, lease, record } of today.visitors) {
        saves.replace(uuid, record)
        ledger.leases.set(uuid, lease)
        if (name) saves.login(uuid, name)
      }
      ledger.takeOver(today.parcels)
    }
    let plan
    saves.commit('dirty', (changes) => (plan = changes))
    return plan
  } finally {
    store.close()
  }
}

/** What the network may need from today's world. Undefined if that is gone, is damaged, is in no network, or is the older. */
function readToday(world: string, backup: Ledger) {
  let store: WorldStore | undefined
  try {
    const saves = new Saves((store = WorldStore.inspect(world)))
    const membership = MEMBERSHIP.of({ saved: saves.world })
    const writesThen = MEMBERSHIP.of({ saved: backup.saves.world }).current?.writes ?? 0
    if (!membership.current || membership.current.writes < writesThen) return
    const ledger = new Ledger(saves)
    const visitors = [...ledger.leases.rows].flatMap(([uuid, lease]) => {
      const earlier = backup.leases.get(uuid)
      if (earlier?.fence === lease.fence && !earlier.isOpen && !lease.isOpen) return []
      return { uuid, name: saves.store.nameOf(uuid), lease, record: ledger.recordOf(uuid) }
    })
    return { membership, visitors, parcels: ledger.parcels }
  } catch (error) {
    if (!(error instanceof UserError || error instanceof UnreadableData)) throw error
  } finally {
    store?.close()
  }
}

function describeCost(server: string, visitors: readonly { uuid: string; name?: string }[] | undefined): string {
  const names = visitors?.map(({ uuid, name }) => name ?? uuid).sort()
  return [
    `Nothing changed. This world is the server "${server}" of a network, whose players do not go back with it.`,
    'What they took from its chests or its land since the backup would be there twice, and what they left there would be gone.',
    names
      ? `Here since the backup: ${names.join(', ') || 'nobody'}.`
      : "Today's world cannot tell who was here since. Any whom it held would go on from its last copy of them.",
    'To restore it all the same, add "--in-network alone". To undo the acts of one player, use /cs rollback instead.',
    'If the database and every world go back to a moment when all the servers were stopped, add "--in-network together".',
  ].join('\n')
}
