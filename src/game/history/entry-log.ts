import { formatBlock, isSamePoint, type Point } from '../../core/geometry'
import { isNone } from './counts'
import { cellOf, type Entry, type Filter, stands } from './entry'
import type { HistoryChanges, HistoryStore } from './history-store'

type NewEntry = Pick<Entry, 'time' | 'at' | 'actor' | 'action'> &
  Partial<Pick<Entry, 'block' | 'detail' | 'items' | 'undoes'>>

/** The entries in the store, seen together with those that wait for the next commit. */
export class EntryLog {
  lastId: number
  private added: Entry[] = []
  private readonly addedByBlock = new Map<string, Entry[]>()
  /** By id: saved entries that have changed since. */
  private readonly updated = new Map<number, Entry>()
  private readonly updatedByBlock = new Map<string, Set<number>>()

  constructor(private readonly store: HistoryStore) {
    this.lastId = store.lastId()
  }

  get unsaved(): Pick<HistoryChanges, 'added' | 'updated'> {
    // What a player only moved about in a chest has come to nothing.
    const added = this.added.filter(({ block, detail, items }) => block ?? detail ?? !isNone(items))
    return { added, updated: [...this.updated.values()] }
  }

  /** The newest entry, while it has not been saved and so may still be added to. */
  get newest(): Entry | undefined {
    return this.added.at(-1)
  }

  /** Like `newest`, for one block. It passes over details. */
  newestAt(at: Point): Entry | undefined {
    return this.addedByBlock.get(formatBlock(at))?.at(-1)
  }

  add({ time, at, actor, action, block, detail, items = {}, undoes }: NewEntry): Entry {
    const entry = {
      id: ++this.lastId,
      time,
      at,
      actor,
      action,
      block,
      detail,
      items,
      settled: {},
      isUndone: false,
      undoes,
    }
    this.added.push(entry)
    if (detail) return entry
    const here = this.addedByBlock.get(formatBlock(at))
    if (here) here.push(entry)
    else this.addedByBlock.set(formatBlock(at), [entry])
    return entry
  }

  update(entry: Entry, changes: Partial<Pick<Entry, 'settled' | 'isUndone'>>): void {
    Object.assign(entry, changes)
    if (!this.isSaved(entry.id)) return
    const key = formatBlock(entry.at)
    this.updated.set(entry.id, entry)
    this.updatedByBlock.set(key, (this.updatedByBlock.get(key) ?? new Set<number>()).add(entry.id))
  }

  /** Undefined if it has been pruned. */
  entry(id: number): Entry | undefined {
    return this.isSaved(id) ? (this.updated.get(id) ?? this.store.entry(id)) : this.added[id - this.added[0]!.id]
  }

  /** The newest of those whose id is below `before`, newest first. */
  find(filter: Filter, before: number, limit: number): Entry[] {
    const fresh = this.unsaved.added.filter((entry) => entry.id < before && matches(filter, entry)).reverse()
    const saved = this.store.find(filter, before, limit).map((entry) => this.updated.get(entry.id) ?? entry)
    return [...fresh, ...saved].slice(0, limit)
  }

  /** The first change of this block that came after the entry `id`, and still stands. */
  firstChangeSince(at: Point, id: number): Entry | undefined {
    const key = formatBlock(at)
    const updated = [...(this.updatedByBlock.get(key) ?? [])]
    const added = (this.addedByBlock.get(key) ?? []).map((entry) => entry.id)
    return [...this.store.standingSince(at, id, updated.length + 1), ...updated, ...added]
      .filter((other) => other > id)
      .sort((a, b) => a - b)
      .flatMap((other) => this.entry(other) ?? [])
      .find(stands)
  }

  changeUuid(from: string, to: string): void {
    for (const entry of this.added) {
      if (entry.actor === from) entry.actor = to
      if (entry.block?.owner === from) entry.block.owner = to
    }
  }

  noteSaved(): void {
    this.added = []
    this.addedByBlock.clear()
    this.updated.clear()
    this.updatedByBlock.clear()
  }

  private isSaved(id: number): boolean {
    return id < (this.added[0]?.id ?? Infinity)
  }
}

function matches(filter: Filter, { actor, at }: Entry): boolean {
  if (filter.kind === 'actor') return actor === filter.actor
  if (filter.kind === 'block') return isSamePoint(at, filter.at)
  const { x, z } = cellOf(at)
  return x >= filter.from.x && x <= filter.to.x && z >= filter.from.z && z <= filter.to.z
}
