import { fits, hasIds, isTable, mergeOverlay, shippedIdOf, valueAt } from '../../../content/overlay'
import { isSameJson } from '../page/same-json'
import { idOf, matchEntries } from './match-entries'

type Table = Record<string, unknown>

/**
 * An overlay that turns `shipped` into `wanted`, or undefined if none is needed. What is `written` already stays wherever
 * it still holds, even if it only repeats what is shipped: its author may want it to outlast a release.
 */
export function overlayFor(shipped: unknown, wanted: unknown, written?: unknown): unknown {
  if (written !== undefined && isSameJson(mergeOverlay(shipped, written), wanted)) return written
  if (isTable(wanted)) return tableFor(shipped, wanted, isTable(written) ? written : {})
  if (hasIds(shipped) && hasIds(wanted)) return entriesFor(shipped, wanted, hasIds(written) ? written : [])
  if (isSameJson(shipped, wanted)) return undefined
  const mayEdit = Array.isArray(shipped) && Array.isArray(wanted) && !Array.isArray(written)
  return (mayEdit && listEditFor(shipped, wanted, valueAt(written, ['remove']))) || wanted
}

function tableFor(shipped: unknown, wanted: Table, written: Table): Table | undefined {
  const unmatched = new Set(isTable(shipped) ? Object.keys(shipped) : [])
  const changed = Object.entries(wanted).flatMap(([key, value]) => {
    const match = take(unmatched, key, value)
    const under = match === undefined ? undefined : valueAt(shipped, [match])
    const overlay = overlayFor(under, value, valueAt(written, [key]))
    return overlay === undefined ? [] : [[key, overlay] as const]
  })
  const entries = [...changed, ...[...unmatched].map((key) => [key, null] as const)]
  return entries.length === 0 && isTable(shipped) ? undefined : Object.fromEntries<unknown>(entries)
}

function entriesFor(shipped: Table[], wanted: Table[], written: Table[]): Table[] | undefined {
  const unmatched = new Set(shipped.map((entry) => idOf(entry)!))
  const writtenPlaces = matchEntries(written, wanted)
  const changed = wanted.flatMap((entry, index) => {
    const match = take(unmatched, entry.id, entry)
    const under = shipped.find(({ id }) => id === match)
    const overlay = overlayFor(under, entry, written[writtenPlaces[index] ?? -1]) as Table | undefined
    return overlay ? { id: entry.id, ...overlay } : []
  })
  const removals = [...unmatched].map(
    (id) => written.find((entry) => entry.remove && shippedIdOf(entry.id, entry, [id])) ?? { id, remove: true },
  )
  const entries = [...changed, ...removals]
  const places = matchEntries(written, entries)
  const placeOf = (entry: Table) => places[entries.indexOf(entry)] ?? written.length
  return entries.length > 0 ? entries.toSorted((a, b) => placeOf(a) - placeOf(b)) : undefined
}

/** Unlike a new list, this lets the rest follow each release. It cannot say everything, such as a new order. */
function listEditFor(shipped: readonly unknown[], wanted: readonly unknown[], written: unknown): Table | undefined {
  const lackedBy = (list: readonly unknown[]) => (entry: unknown) => !list.some((other) => isSameJson(entry, other))
  const [removed, add] = [shipped.filter(lackedBy(wanted)), wanted.filter(lackedBy(shipped))]
  if (removed.length === shipped.length || wanted.some((entry) => typeof entry === 'number')) return undefined
  const writtenFor = (entry: unknown) => [written ?? []].flat().find((pattern) => fits(entry, pattern))
  const patterns = [...new Set(removed.map((entry) => writtenFor(entry) ?? patternFor(entry)))]
  return [patterns, removed]
    .map((remove) => ({ ...(remove.length > 0 && { remove }), ...(add.length > 0 && { add }) }))
    .find((edit) => isSameJson(mergeOverlay(shipped, edit), wanted))
}

/** Removing what is not there is an error, so a pattern with numbers would stop the server once a release tunes them. */
function patternFor(entry: unknown): unknown {
  const key = ['item', 'name'].find((each) => valueAt(entry, [each]) !== undefined)
  return key ? { [key]: valueAt(entry, [key]) } : entry
}

/** The shipped id that an entry stands for. Each is given out once. */
function take(unmatched: Set<string>, id: unknown, entry: unknown): string | undefined {
  const match = shippedIdOf(id, entry, unmatched)
  if (match !== undefined) unmatched.delete(match)
  return match
}
