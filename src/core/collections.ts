export function sumOf<Item>(items: readonly Item[], amountOf: (item: Item, index: number) => number): number {
  return items.reduce((sum, item, index) => sum + amountOf(item, index), 0)
}

/** As `Map.groupBy`, which Node 20 lacks. */
export function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>()
  for (const item of items) {
    const key = keyOf(item)
    const group = groups.get(key)
    if (group) group.push(item)
    else groups.set(key, [item])
  }
  return groups
}

/** Computes each key's value once, and never forgets it. */
export function remembered<Key, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const values = new Map<Key, Value>()
  return (key) => {
    if (!values.has(key)) values.set(key, compute(key))
    return values.get(key)!
  }
}

/** Does nothing if the map lacks `from`. */
export function moveKey<Key, Value>(map: Map<Key, Value>, from: Key, to: Key): void {
  const value = map.get(from)
  if (map.delete(from)) map.set(to, value!)
}
