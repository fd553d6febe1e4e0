import { isTable, valueAt } from './overlay'

/** The JSON Schema of an overlay, from that of the whole file: no key is needed, and keys and entries can be removed. */
export function overlaySchema(whole: object): object {
  const schema = loosened(whole) as { properties: object }
  return { ...schema, required: ['extends'], properties: { extends: { const: 'shipped' }, ...schema.properties } }
}

function loosened(schema: unknown): unknown {
  if (!isTable(schema)) return schema
  const { properties, additionalProperties, items, description } = schema
  const removable = (part: unknown) => ({
    description: valueAt(part, ['description']),
    anyOf: [loosened(part), { type: 'null' }],
  })
  if (isTable(items)) {
    const entry = valueAt(items, ['properties', 'id']) ? mergedEntry(items) : items
    const edits = { add: { type: 'array', items }, remove: { type: 'array' } }
    const edit = { type: 'object', properties: edits, additionalProperties: false }
    return { description, anyOf: [{ ...schema, items: entry, minItems: undefined }, edit] }
  }
  return {
    ...schema,
    required: undefined,
    // These are rules between keys, of which an overlay may hold only one.
    allOf: undefined,
    ...(isTable(properties) && {
      properties: Object.fromEntries(Object.entries(properties).map(([key, part]) => [key, removable(part)])),
    }),
    ...(isTable(additionalProperties) && { additionalProperties: removable(additionalProperties) }),
  }
}

function mergedEntry(whole: object): object {
  const schema = loosened(whole) as { properties: object }
  return { ...schema, required: ['id'], properties: { ...schema.properties, remove: { const: true } } }
}
