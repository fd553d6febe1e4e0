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
  private readonly byBlock: Map<string, SavedDeposits>
  private readonly changed = new Map<string, SavedDeposits>()

  constructor(saved: readonly SavedDeposits[]) {
    this.byBlock = new Map(saved.map((deposits) => [formatBlock(deposits.at), deposits]))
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

  /** By item: the containers in which a player has put more of it than they took out. */
  storesOf(uuid: string): Map<string, Point[]> {
    const stores = new Map<string, Point[]>()
    for (const { at, byPlayer } of this.byBlock.values()) {
      if (!(uuid in byPlayer)) continue
      for (const { item } of stacksOf(byPlayer[uuid]!.items)) {
        if (!stores.has(item)) stores.set(item, [])
        stores.get(item)!.push(at)
      }
    }
    return stores
  }

  prune(olderThan: number, limit: number): void {
    for (const { at, time } of this.byBlock.values()) {
      if (time >= olderThan || limit-- <= 0) return
      this.put({ at, time, byPlayer: {} })
    }
  }

  changeUuid(from: string, to: string): void {
    for (const [key, deposits] of this.byBlock) {
      if (!(from in deposits.byPlayer)) continue
      const renamed = Object.entries(deposits.byPlayer).map(
        ([uuid, each]) => [uuid === from ? to : uuid, each] as const,
      )
      const moved = { ...deposits, byPlayer: Object.fromEntries(renamed) }
      this.byBlock.set(key, moved)
      this.changed.set(key, moved)
    }
  }

  noteSaved(): void {
    this.changed.clear()
  }

  private put(deposits: SavedDeposits): void {
    const key = formatBlock(deposits.at)
    this.byBlock.delete(key)
    if (Object.keys(deposits.byPlayer).length > 0) this.byBlock.set(key, deposits)
    this.changed.set(key, deposits)
  }
}
