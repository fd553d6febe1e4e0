import { z } from 'zod'
import { groupBy } from '../core/collections'
import { type DefinedIds, id, normalizeId } from './fields'
import { valueAt } from './overlay'

/** The ids that zones and lines once had, each with the id that it has now. */
export type Renames = Readonly<Record<'zone' | 'line', ReadonlyMap<string, string>>>

export const NO_RENAMES: Renames = { zone: new Map(), line: new Map() }

export const currentId = (renamed: ReadonlyMap<string, string>, id: string): string => renamed.get(id) ?? id

/** A list of ids, with each as it is called now, and none twice. */
export const currentIds = (renamed: ReadonlyMap<string, string>, ids: readonly string[]): string[] => [
  ...new Set(ids.map((id) => currentId(renamed, id))),
]

/** The key `was`. */
export function formerIds(kind: string, defined: DefinedIds | undefined) {
  const formerId = id
    .refine((old) => !defined?.has(old), { error: `a ${kind} still has this id`, abort: true })
    .refine(
      (old) => defined?.renamed?.has(old) ?? true,
      `another ${kind} names this old id too, and only one can follow it`,
    )
  return z
    .preprocess((given) => (typeof given === 'string' ? [given] : given), z.array(formerId).max(32))
    .meta({ type: ['array', 'string'] })
    .optional()
    .describe('The id that it had before, or a list of them, so that what is saved under those follows')
}

/** The ids of a file's unchecked entries, with the old ids that they name. */
export function definedIds(entries: readonly (readonly [id: string, entry: unknown])[]): DefinedIds {
  const ids = new Set(entries.map(([id]) => normalizeId(id)))
  const renamed = entries.flatMap(([id, entry]) =>
    [valueAt(entry, ['was'])]
      .flat()
      .flatMap((old) => (typeof old === 'string' ? [[normalizeId(old), normalizeId(id)] as const] : [])),
  )
  const heirs = groupBy(renamed, ([old]) => old)
  const settled = renamed.filter(([old, id]) => !ids.has(old) && heirs.get(old)!.every(([, heir]) => heir === id))
  return Object.assign(ids, { renamed: new Map(settled) })
}

/** For a saved id that ends in another, such as `reach:jungle`. */
export const withCurrentSuffix = (renamed: ReadonlyMap<string, string>, id: string): string =>
  id.replace(/(?<=^\w+:)\w+$/, (suffix) => currentId(renamed, suffix))
