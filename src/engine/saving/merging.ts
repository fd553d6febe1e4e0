// Ways to make one value of two, for a player who was in two worlds that have joined a network.

/** For progress: the higher of two numbers, whichever flag is set, and the members of both lists, key by key. */
export function furthest<Value>(kept: Value, other: Value): Value {
  if (kept === undefined || other === undefined) return kept ?? other
  if (Array.isArray(kept)) return [...new Set([...kept, ...(other as unknown[])])] as Value
  if (typeof kept === 'number' || typeof kept === 'boolean') return other! > kept ? other : kept
  if (typeof kept !== 'object') return kept
  const [ours, theirs] = [kept, other] as Record<string, unknown>[]
  const keys = Object.keys({ ...ours, ...theirs })
  return Object.fromEntries(keys.map((key) => [key, furthest(ours![key], theirs![key])])) as Value
}

/** One entry for each key. Where both lists have one, `choose` decides, and by default the first list's stays. */
export function unionBy<Entry>(
  kept: readonly Entry[],
  other: readonly Entry[],
  keyOf: (entry: Entry) => string,
  choose: (kept: Entry, other: Entry) => Entry = (first) => first,
): Entry[] {
  const entries = new Map(kept.map((entry) => [keyOf(entry), entry]))
  for (const entry of other) {
    const rival = entries.get(keyOf(entry))
    entries.set(keyOf(entry), rival === undefined ? entry : choose(rival, entry))
  }
  return [...entries.values()]
}
