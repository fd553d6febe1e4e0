import { z } from 'zod'
import type { Path } from '../core/content-problems'
import { describeUnknown } from '../core/suggest'
import { normalizeId } from './fields'

type Table = Record<string, unknown>

/** What a mistake in an overlay is told to. */
export type Complain = (path: Path, cause: string) => void

const LIST_EDITS = ['add', 'remove']

/** For each entry of a merged list, the way to it from that list in the overlay. Shipped entries have none. */
const origins = new WeakMap<readonly unknown[], readonly (Path | undefined)[]>()

/**
 * Tables merge by key, and `null` removes one. Lists whose entries have an `id` merge by it, and `"remove": true` removes
 * one. Any list can be edited with `add` and `remove`. All else takes the place of what is shipped.
 */
export function mergeOverlay(shipped: unknown, overlay: unknown, complain: Complain = () => undefined): unknown {
  if (Array.isArray(overlay)) return hasIds(shipped) ? mergeById(shipped, overlay, complain) : overlay
  if (!isTable(overlay)) return overlay
  if (Array.isArray(shipped)) return editList(shipped, overlay, complain)
  if (shipped === undefined && LIST_EDITS.some((key) => Array.isArray(overlay[key])))
    return editList([], overlay, complain)
  return mergeByKey(isTable(shipped) ? shipped : {}, overlay, complain)
}

/** Splits the way to a place in a merged result: how far the overlay leads, in its own terms, and the rest. */
export function traceToOverlay(overlay: unknown, merged: unknown, path: Path): { own: Path; unsaid: Path } {
  const [key, ...rest] = path
  const steps = Array.isArray(merged) && origins.has(merged) ? origins.get(merged)![key as number] : [key!]
  const given = key !== undefined && steps ? valueAt(overlay, steps) : undefined
  if (given === undefined) return { own: [], unsaid: path }
  const { own, unsaid } = traceToOverlay(given, valueAt(merged, [key!]), rest)
  return { own: [...steps!, ...own], unsaid }
}

export const valueAt = (value: unknown, path: Path): unknown =>
  path.reduce((inner, key) => (inner && Object.hasOwn(inner, key) ? (inner as Table)[key as string] : undefined), value)

export const isTable = (value: unknown): value is Table => z.core.util.isPlainObject(value)

export const hasIds = (list: unknown): list is Table[] =>
  Array.isArray(list) && list.length > 0 && list.every((entry) => typeof valueAt(entry, ['id']) === 'string')

/** Of the ids in `shipped`, the one that an entry of an overlay stands for, under its own id or one that it `was`. */
export function shippedIdOf(id: unknown, entry: unknown, shipped: Iterable<string>): string | undefined {
  const names = [id, valueAt(entry, ['was'])].flat().filter((name) => typeof name === 'string')
  const ids = [...shipped]
  return names.map((name) => ids.find((other) => other === name || other === normalizeId(name))).find(Boolean)
}

function mergeByKey(shipped: Table, overlay: Table, complain: Complain): Table {
  const unmatched = new Set(Object.keys(shipped))
  // Kept under the shipped keys, so that a renamed entry stays in its place.
  const entries = new Map<unknown, [string, unknown]>(Object.entries(shipped).map((entry) => [entry[0], entry]))
  for (const [key, value] of Object.entries(overlay)) {
    const match = shippedIdOf(key, value, unmatched)
    if (match !== undefined) unmatched.delete(match)
    const under = match === undefined ? undefined : shipped[match]
    if (value !== null) entries.set(match ?? Symbol(key), [key, mergeOverlay(under, value, within(complain, key))])
    else if (!entries.delete(match)) complain([key], nothingToRemove('key', key, Object.keys(shipped)))
  }
  return Object.fromEntries(entries.values())
}

function mergeById(shipped: readonly Table[], overlay: readonly unknown[], complain: Complain): unknown[] {
  const entries = new Map<unknown, Entry>(shipped.map((value) => [value.id, { value }]))
  const ids = shipped.map(({ id }) => id as string)
  const unmatched = new Set(ids)
  overlay.forEach((given, index) => {
    const id = valueAt(given, ['id'])
    const match = shippedIdOf(id, given, unmatched)
    if (match !== undefined) unmatched.delete(match)
    if (valueAt(given, ['remove']) !== true) {
      const value = mergeOverlay(entries.get(match)?.value, given, within(complain, index))
      entries.set(match ?? index, { value, origin: [index] })
    } else if (!entries.delete(match)) {
      complain([index, 'id'], nothingToRemove('id', String(id), ids))
    }
  })
  return listOf([...entries.values()])
}

function editList(shipped: readonly unknown[], edits: Table, complain: Complain): unknown[] {
  for (const [key, value] of Object.entries(edits)) {
    if (!LIST_EDITS.includes(key)) complain([key], 'a list takes a new list in [ ], or "add" and "remove"')
    else if (!Array.isArray(value)) complain([key], 'expected a list in [ ]')
  }
  const [add = [], remove = []] = LIST_EDITS.map((key) => (Array.isArray(edits[key]) ? (edits[key] as unknown[]) : []))
  remove.forEach((pattern, index) => {
    if (!shipped.some((entry) => fits(entry, pattern)))
      complain(['remove', index], 'there is nothing like this in the shipped list')
  })
  const kept = shipped.filter((entry) => !remove.some((pattern) => fits(entry, pattern)))
  return listOf([
    ...kept.map((value) => ({ value })),
    ...add.map((value, index) => ({ value, origin: ['add', index] })),
  ])
}

/** Whether it has all that the pattern has, as `{ "item": "orb", "count": 10 }` has `{ "item": "orb" }`. */
export function fits(value: unknown, pattern: unknown): boolean {
  if (typeof value === 'string' && typeof pattern === 'string') return normalizeId(value) === normalizeId(pattern)
  if (typeof pattern !== 'object' || !pattern) return value === pattern
  return Object.entries(pattern).every(([key, part]) => fits(valueAt(value, [key]), part))
}

interface Entry {
  readonly value: unknown
  readonly origin?: Path
}

function listOf(entries: readonly Entry[]): unknown[] {
  const list = entries.map(({ value }) => value)
  origins.set(
    list,
    entries.map(({ origin }) => origin),
  )
  return list
}

const within =
  (complain: Complain, key: PropertyKey): Complain =>
  (path, cause) =>
    complain([key, ...path], cause)

const nothingToRemove = (kind: string, given: string, shipped: readonly string[]): string =>
  `there is nothing to remove: ${describeUnknown(kind, given, shipped)}`
