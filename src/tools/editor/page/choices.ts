import type { Choice, Schema } from './api.js'
import { plainId, wordsOf, zoneIn } from './edits.js'
import type { Workbench } from './workbench.js'

export const isChoice = (schema: Schema): boolean => Boolean(schema.refersTo ?? schema.enum)

/** The ids that a schema takes. Zones and our own items come from the draft, which may have new ones. */
export function choicesFor(schema: Schema, bench: Workbench): readonly Choice[] {
  const { draft, opened } = bench
  if (schema.refersTo === 'zone')
    return draft.zones.zones.map(({ id, name, levels }) => ({ id: plainId(id), name, hint: bandOf(levels) }))
  if (schema.refersTo === 'item') {
    const own = Object.entries(draft.items.items).map(([id, { name }]) => ({ id: plainId(id), name }))
    return [...own.reverse(), ...opened.choices['vanilla item']!]
  }
  const listed = schema.enum ?? schema.examples ?? []
  return opened.choices[schema.refersTo ?? ''] ?? listed.map((id) => ({ id, name: wordsOf(id) }))
}

export function nameOf(id: string, schema: Schema, bench: Workbench): string {
  if (schema.refersTo === 'zone') return zoneIn(bench.draft, id)?.name ?? id
  return choicesFor(schema, bench).find((choice) => choice.id === plainId(id))?.name ?? id
}

export const bandOf = (levels: readonly number[]): string => `Lv ${levels.join('–')}`
