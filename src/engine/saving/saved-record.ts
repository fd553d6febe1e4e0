import type { z } from 'zod'
import type { Renames } from '../../content/renames'

/** How one namespace is stored. Later releases must read it, so a new key needs a default, and any other change a migration. */
export interface DataFormat<Value> {
  readonly name: string
  /** It also gives the first value, when it is asked to parse `undefined`. */
  readonly schema: z.ZodType<Value>
  /** Each takes a stored value up one version. The first version is 1. */
  readonly migrations?: readonly ((older: unknown) => unknown)[]
  /** For a value that holds ids of zones or lines. It brings them up to date in place, on loading and at a reload. */
  followRenames?(value: Value, renames: Renames): void
}

export interface StoredData {
  readonly version: number
  readonly json: string
}

/** By namespace. */
export type StoredRecord = Map<string, StoredData>

export class UnreadableData extends Error {}

/**
 * All that is saved for one player, or for the world. A namespace is parsed when it is first asked for, and written only
 * when it differs from what is stored. So one that nobody asks for, such as an absent plugin's, is kept as it is.
 */
export class SavedRecord<Scope extends 'player' | 'world'> {
  private readonly live = new Map<string, { readonly format: DataFormat<unknown>; value: unknown }>()
  private readonly dirty = new Set<string>()

  constructor(
    readonly scope: Scope,
    /** For an error's message. */
    public owner: string,
    private readonly stored: StoredRecord,
    /** Asks for a commit before anything more is sent to a player. */
    readonly commitSoon: () => void,
    private renames: Renames,
    /** Throws if a namespace is not this server's to change. */
    public guard?: (name: string) => void,
  ) {}

  get isDirty(): boolean {
    return this.dirty.size > 0
  }

  get<Value>(format: DataFormat<Value>): Value {
    return (this.live.get(format.name) ?? this.load(format)).value as Value
  }

  /** It is in the next commit. */
  set<Value>(format: DataFormat<Value>, value: Value): void {
    this.guard?.(format.name)
    this.live.set(format.name, { format, value })
    this.dirty.add(format.name)
  }

  /** Forgets the namespaces that match, and takes `data` as stored in their place. Returns those that are gone. */
  replace(matches: (name: string) => boolean, data: StoredRecord): string[] {
    const names = [...new Set([...this.stored.keys(), ...this.live.keys()])].filter(matches)
    for (const name of names) for (const list of [this.stored, this.live, this.dirty]) list.delete(name)
    for (const [name, stored] of data) this.stored.set(name, stored)
    return names.filter((name) => !data.has(name))
  }

  followRenames(renames: Renames): void {
    this.renames = renames
    for (const { format, value } of this.live.values()) format.followRenames?.(value, renames)
  }

  /** What differs from the store, among all namespaces or only those that were set. Throws if a load would refuse it. */
  changes(among: 'all' | 'dirty'): StoredRecord {
    const changes: StoredRecord = new Map()
    for (const name of among === 'all' ? this.live.keys() : this.dirty) {
      const { format, value } = this.live.get(name)!
      const json = JSON.stringify(value) as string | undefined
      const stored = this.stored.get(name)
      if (json === undefined || (json === stored?.json && stored.version === versionOf(format))) continue
      ensureReadable(format.schema, value, name, this.owner)
      changes.set(name, { version: versionOf(format), json })
    }
    return changes
  }

  noteSaved(changes: StoredRecord): void {
    for (const [name, data] of changes) this.stored.set(name, data)
    this.dirty.clear()
  }

  private load(format: DataFormat<unknown>): { value: unknown } {
    const stored = this.stored.get(format.name)
    const value = stored
      ? readData(format, stored.version, () => JSON.parse(stored.json), this.owner)
      : format.schema.parse(undefined)
    // Defaults and the order of keys are no change, so a mere look writes nothing. Only a migration does.
    this.stored.set(format.name, { version: stored?.version ?? versionOf(format), json: JSON.stringify(value) })
    format.followRenames?.(value, this.renames)
    const entry = { format, value }
    this.live.set(format.name, entry)
    return entry
  }
}

/** Throws if a load would refuse the value. JSON itself would write an infinite number as null, without a word. */
export function ensureReadable(schema: z.ZodType, value: unknown, name: string, owner: string): void {
  const [issue] = schema.safeParse(value).error?.issues ?? []
  if (issue) throw new Error(`${[name, ...issue.path].join('.')} of ${owner} could not be read back (${issue.message})`)
}

export const versionOf = ({ migrations = [] }: DataFormat<unknown>): number => migrations.length + 1

/** Brings a stored value up to date, and checks it. */
export function readData<Value>(format: DataFormat<Value>, version: number, read: () => unknown, owner: string): Value {
  const { name, schema, migrations = [] } = format
  const problem = (cause: string) => new UnreadableData(`the data "${name}" of ${owner} ${cause}`)
  if (version > versionOf(format)) throw problem(`is of version ${version}, and only ${versionOf(format)} is known`)
  let result
  try {
    result = schema.safeParse(migrations.slice(version - 1).reduce((older, migrate) => migrate(older), read()))
  } catch (error) {
    throw problem(`cannot be read (${(error as Error).message})`)
  }
  if (result.success) return result.data
  const { path, message } = result.error.issues[0]!
  throw problem(`cannot be read (${[...path, message].join(': ')})`)
}
