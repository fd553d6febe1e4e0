import type { Schema } from './api.js'
import { choicesFor, isChoice } from './choices.js'
import { plainId, wordsOf } from './edits.js'
import { pick } from './picker.js'
import type { Workbench } from './workbench.js'

export type Table = Record<string, unknown>

/** By key, where the least that the schema allows would be a poor start. */
const STARTS: Table = {
  region: { distance: [0, 400] },
  bearing: [0, 90],
  distance: [0, 400],
  strength: { noon: 110, midnight: 110 },
  health_multiplier: 6,
  radius: 3,
  power: 100,
  warning: '1.5s',
  ground: { block: 'magma_block', under: 'trainers', power: 20 },
}

/** A value to start from. It asks for each id that is needed, and is undefined if one is not given. */
export async function blankFor(key: string, schema: Schema, bench: Workbench): Promise<unknown> {
  const { type, items, minimum = 0, maximum = 1 } = schema
  if (Object.hasOwn(STARTS, key)) return structuredClone(STARTS[key])
  if (isChoice(schema)) return pick(`Choose the ${wordsOf(key).toLowerCase()}`, choicesFor(schema, bench))
  if (type === 'object') return completed({}, schema, bench)
  if (Array.isArray(items)) return items.map((item) => Math.max(item.minimum ?? 0, 0))
  if (items) return blankFor(key, items, bench).then((first) => (first === undefined ? undefined : [first]))
  if (type === 'string') return schema.pattern ? '5s' : 'Unnamed'
  if (type === 'boolean') return true
  return type === 'number' && maximum <= 1 ? maximum / 2 : Math.max(minimum, 1)
}

/** Gives a table the keys that its kind needs, and drops those of any other kind. */
export async function completed(given: Table, schema: Schema, bench: Workbench): Promise<Table | undefined> {
  const { properties = {}, required = [] } = variantOf(schema, given)
  const lacking = required.find((key) => given[key] === undefined)
  if (!lacking) return Object.fromEntries(Object.entries(given).filter(([key]) => Object.hasOwn(properties, key)))
  const value = await blankFor(lacking, properties[lacking]!, bench)
  return value === undefined ? undefined : completed({ ...given, [lacking]: value }, schema, bench)
}

/** The schema of a table whose keys depend on its `kind`. */
export function variantOf(schema: Schema, { kind }: Table): Schema {
  const id = typeof kind === 'string' ? plainId(kind) : kind
  const variant = schema.allOf?.find(({ then }) => then.properties?.kind?.const === id)?.then
  return variant ? { ...variant, properties: { ...variant.properties, ...schema.properties } } : schema
}
