import type { SavedWaits } from './saved-guardians'

/** How much longer each winner must play before a guardian is back for them. It is kept for the offline too. */
export class GuardianWaits {
  /** Ticks, by the winner's UUID and then by zone id. */
  readonly byWinner: Map<string, Map<string, number>>

  constructor(saved: SavedWaits) {
    this.byWinner = new Map(saved.map(([uuid, waits]) => [uuid, new Map(waits)]))
  }

  get saved(): SavedWaits {
    return [...this.byWinner].map(([uuid, waits]) => [uuid, [...waits]])
  }

  ticksLeft(uuid: string, zoneId: string): number {
    return this.byWinner.get(uuid)?.get(zoneId) ?? 0
  }

  /** A wait that is over leaves nothing behind. */
  set(uuid: string, zoneId: string, ticks: number): void {
    const waits = this.byWinner.get(uuid) ?? new Map<string, number>()
    if (ticks > 0) waits.set(zoneId, ticks)
    else waits.delete(zoneId)
    if (waits.size > 0) this.byWinner.set(uuid, waits)
    else this.byWinner.delete(uuid)
  }

  countDown(uuid: string, ticks: number): void {
    for (const [zoneId, left] of this.byWinner.get(uuid) ?? []) this.set(uuid, zoneId, left - ticks)
  }
}
