import { ACCESS, type AccessLists, isChecked } from '../../commands/access'

/** Each entry of the lists as JSON, under a key that says which list and whom it is about, such as `bans ada`. */
export type AccessRows = Map<string, string>

type ListName = Exclude<keyof AccessLists, 'isWhitelistOn'>
type Entry = AccessLists[ListName][number]
type Row = readonly [key: string, json: string]

/** Each change to a list compares all of it, and a whitelist can be long. */
const ROWS = new WeakMap<Entry, Row>()

const LISTS: readonly ListName[] = ['operators', 'roles', 'bans', 'addressBans', 'mutes', 'whitelist']
const SANCTIONS: readonly string[] = ['bans', 'addressBans', 'mutes'] satisfies ListName[]
/** It has a row only while it is on. */
export const WHITELIST_SWITCH = 'isWhitelistOn' satisfies keyof AccessLists

const listOf = (key: string): string => key.split(' ', 1)[0]!

export function rowsOf(lists: AccessLists): AccessRows {
  const rows: AccessRows = new Map(lists.isWhitelistOn ? [[WHITELIST_SWITCH, 'true']] : [])
  for (const list of LISTS) {
    for (const entry of lists[list]) {
      const [key, json] = rowOf(list, entry)
      // A ban by name and one by account may turn out to be of one person.
      if (!rows.has(key) || !isStricter(key, rows.get(key)!, json)) rows.set(key, json)
    }
  }
  return rows
}

/** Puts these rows in the place of their keys' entries, at the end of their lists. Without JSON, an entry is gone. */
export function withRows(lists: AccessLists, changed: ReadonlyMap<string, string | null>): AccessLists {
  const result = { ...lists }
  if (changed.has(WHITELIST_SWITCH)) result.isWhitelistOn = changed.get(WHITELIST_SWITCH) !== null
  for (const list of LISTS) {
    const news = [...changed].filter(([key]) => listOf(key) === list)
    if (news.length === 0) continue
    const kept = lists[list].filter((entry) => !changed.has(rowOf(list, entry)[0]))
    // An entry that only a later release can read is passed over.
    const read = (json: string) => ACCESS.schema.safeParse({ [list]: [JSON.parse(json)] }).data?.[list] ?? []
    Object.assign(result, { [list]: [...kept, ...news.flatMap<object>(([, json]) => (json ? read(json) : []))] })
  }
  return result
}

/** By the wall clock, for a ban or a mute. Undefined for any other row. */
export function endOf(key: string, json: string): number | undefined {
  return SANCTIONS.includes(listOf(key)) ? ((JSON.parse(json) as { until?: number }).until ?? Infinity) : undefined
}

/** Whether a row keeps more out than another of its key: a longer ban or mute, or a whitelist that is on. */
export function isStricter(key: string, own: string, theirs: string | null): boolean {
  if (key === WHITELIST_SWITCH) return theirs === null
  const end = endOf(key, own)
  return end !== undefined && (theirs === null || end > endOf(key, theirs)!)
}

/** The key that a row would have if its account were not known. */
export function nameKeyOf(key: string, json: string): string {
  const { name } = JSON.parse(json) as { name?: string }
  return name === undefined ? key : `${listOf(key)} ${name.toLowerCase()}`
}

/** The key of the row that this one only says again, now that a login has shown an account or its new name. */
export function restatedKeyOf(key: string, before: AccessRows, after: AccessRows): string | undefined {
  const json = after.get(key)!
  if (!isChecked((JSON.parse(json) as { uuid?: string }).uuid)) return undefined
  const termsOf = (row: string) => JSON.stringify({ ...(JSON.parse(row) as object), name: undefined, uuid: undefined })
  return [key, nameKeyOf(key, json)].find(
    (former) =>
      before.has(former) && (former === key || !after.has(former)) && termsOf(before.get(former)!) === termsOf(json),
  )
}

function rowOf(list: ListName, entry: Entry): Row {
  if (!ROWS.has(entry)) ROWS.set(entry, [keyOf(list, entry), JSON.stringify(entry)])
  return ROWS.get(entry)!
}

function keyOf(list: ListName, entry: Entry): string {
  if ('address' in entry) return `${list} ${entry.address}`
  return `${list} ${isChecked(entry.uuid) ? entry.uuid! : entry.name.toLowerCase()}`
}
