import { z } from 'zod'
import { keysByKind } from './hazard-schema'

/** Of what a file may say, with the keys of each kind of hazard. */
export function toJsonSchema(schema: z.ZodType, { needsNoKey = false } = {}): object {
  const override: z.core.ToJSONSchemaParams['override'] = ({ zodSchema, jsonSchema }) => {
    const allOf = keysByKind(zodSchema)
    if (allOf) Object.assign(jsonSchema, { allOf })
    if (needsNoKey) delete jsonSchema.required
  }
  return z.toJSONSchema(schema, { io: 'input', target: 'draft-7', override })
}
