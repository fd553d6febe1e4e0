import { type DataFormat, ensureReadable, readData, type StoredData, versionOf } from './saved-record'

export interface StoredRow extends StoredData {
  readonly key: string
}

/** With no `data`, the row is gone. */
export interface RowChange {
  readonly table: string
  readonly key: string
  readonly data: StoredData | undefined
}

/**
 * Many values of one kind that belong to the world, each under its own key. All are read at once, and a commit writes
 * only those that were set or deleted.
 */
export class SavedTable<Value> {
  private readonly values = new Map<string, Value>()
  private readonly dirty = new Set<string>()

  constructor(
    private readonly format: DataFormat<Value>,
    rows: readonly StoredRow[],
  ) {
    for (const { key, version, json } of rows)
      this.values.set(
        key,
        readData(format, version, () => JSON.parse(json), `the world, under "${key}",`),
      )
  }

  get rows(): ReadonlyMap<string, Value> {
    return this.values
  }

  get(key: string): Value | undefined {
    return this.values.get(key)
  }

  /** It is in the next commit. */
  set(key: string, value: Value): void {
    this.values.set(key, value)
    this.dirty.add(key)
  }

  delete(key: string): void {
    if (this.values.delete(key)) this.dirty.add(key)
  }

  /** Throws if a load would refuse one. */
  changes(): RowChange[] {
    const { format } = this
    return [...this.dirty].map((key) => {
      const value = this.values.get(key)
      if (value === undefined) return { table: format.name, key, data: undefined }
      ensureReadable(format.schema, value, format.name, `"${key}"`)
      return { table: format.name, key, data: { version: versionOf(format), json: JSON.stringify(value) } }
    })
  }

  noteSaved(): void {
    this.dirty.clear()
  }
}
