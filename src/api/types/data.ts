/**
 * One saved value on each owner. It must be plain JSON, and is copied on its way in and out. A change is saved before
 * any player hears of it. If what is stored is damaged, or of a later version, each method throws and leaves it be.
 */
export interface PluginData<Owner, Value> {
  readonly get: (owner: Owner) => Value
  readonly set: (owner: Owner, value: Value) => void
  /** `change` returns the new value, and so does this. */
  readonly update: (owner: Owner, change: (value: Value) => Value) => Value
}

/** Like `PluginData`, with one value for the whole world. */
export interface PluginWorldData<Value> {
  readonly get: () => Value
  readonly set: (value: Value) => void
  readonly update: (change: (value: Value) => Value) => Value
}

export interface DataOptions {
  /** 1 by default. Raise it when the value's shape changes. */
  readonly version?: number
  /** One for each earlier version, under its number. It takes that version's value, and returns the next one's. */
  readonly migrations?: Readonly<Record<number, (older: never) => unknown>>
}
