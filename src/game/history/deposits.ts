import { z } from 'zod'
import { sumOf } from '../../core/collections'
import { formatBlock, type Point } from '../../core/geometry'
import { countOf, counts, type Counts, countsOf, isNone, minus, plus, stacksOf } from './counts'

/** By UUID: what a player has put in one container, less what they took out, and when they last did either. */
export const depositsByPlayer = z.record(z.string(), z.object({ time: z.number(), items: counts }))

export interface SavedDeposits {
  readonly at: Point
  /** Of the last change. */
  readonly time: number
  readonly byPlayer: z.output<typeof depositsByPlayer>
}

/** Whose things are in each container, so that a rollback takes a player's own out of it, and nobody else's. */
export class Deposits {
  /** Those that have been left alone for longest come first. */
  private readonly byBlock = new Map<string, SavedDeposits>()
  /** By `storeKey`, and in the same order. */
  private readonly byStoredItem = new Map<string, Set<SavedDeposits>>()
  private readonly changed = new Map<string, SavedDeposits>()

  constructor(saved: readonly SavedDeposits[]) {
    for (const deposits of saved) this.index(deposits)
  }

  get unsaved(): SavedDeposits[] {
    return [...this.changed.values()]
  }

  /** `left` is all that the container holds afterwards. Nobody can have more in it than that. */
  note(at: Point, uuid: string, time: number, items: Counts, left: Counts): void {
    const byPlayer = { ...this.byBlock.get(formatBlock(at))?.byPlayer }
    byPlayer[uuid] = { time, items: plus(byPlayer[uuid]?.items ?? {}, items) }
    const capped = Object.entries(byPlayer).flatMap(([player, deposit]) => {
      const gone = countsOf(stacksOf(minus(deposit.items, left)))
      const rest = minus(deposit.items, gone)
      return isNone(rest) ? [] : [[player, { time: deposit.time, items: rest }] as const]
    })
    this.put({ at, time, byPlayer: Object.fromEntries(capped) })
  }

  /** Less than 0 if they have taken out more than they put in. */
  of(at: Point, uuid: string): SavedDeposits['byPlayer'][string] | undefined {
    return this.byBlock.get(formatBlock(at))?.byPlayer[uuid]
  }

  /** How many of an item everyone else can be shown to have in a container. */
  ofOthers(at: Point, uuid: string, item: string): number {
    const all = Object.entries(this.byBlock.get(formatBlock(at))?.byPlayer ?? {})
    return sumOf(all, ([player, { items }]) => (player === uuid ? 0 : Math.max(0, countOf(items, item))))
  }

  /** The containers in which a player has put more of an item than they took out. The last to be changed comes first. */
  storesOf(uuid: string, item: string): SavedDeposits[] {
    return [...(this.byStoredItem.get(storeKey(uuid, item)) ?? [])].reverse()
  }

  prune(olderThan: number, limit: number): void {
    for (const { at, time } of this.byBlock.values()) {
      if (time >= olderThan || limit-- <= 0) return
      this.put({ at, time, byPlayer: {} })
    }
  }

  changeUuid(from: string, to: string): void {
    // All are indexed anew, which keeps their order.
    const all = [...this.byBlock.values()]
    if (!all.some(({ byPlayer }) => from in byPlayer)) return
    for (const deposits of all) {
      const { [from]: moved, ...others } = deposits.byPlayer
      if (moved) this.put({ ...deposits, byPlayer: { ...others, [to]: moved } })
      else this.index(deposits)
    }
  }

  noteSaved(): void {
    this.changed.clear()
  }

  private put(deposits: SavedDeposits): void {
    this.index(deposits)
    this.changed.set(formatBlock(deposits.at), deposits)
  }

  private index(deposits: SavedDeposits): void {
    const { byBlock, byStoredItem } = this
    const key = formatBlock(deposits.at)
    const earlier = byBlock.get(key)
    if (earlier) for (const stored of storeKeysOf(earlier)) byStoredItem.get(stored)!.delete(earlier)
    byBlock.delete(key)
    if (Object.keys(deposits.byPlayer).length > 0) byBlock.set(key, deposits)
    for (const stored of storeKeysOf(deposits))
      byStoredItem.set(stored, (byStoredItem.get(stored) ?? new Set<SavedDeposits>()).add(deposits))
  }
}

const storeKey = (uuid: string, item: string): string => `${uuid} ${item}`

function storeKeysOf({ byPlayer }: SavedDeposits): string[] {
  return Object.entries(byPlayer).flatMap(([uuid, { items }]) =>
    stacksOf(items).map(({ item }) => storeKey(uuid, item)),
  )
}
