import { z } from 'zod'
import * as field from './fields'

/** A zone's hazard: the keys that every kind has, and those of its own kind. */
export type Hazard<Keys = unknown> = Keys & {
  readonly kind: string
  readonly gear: readonly string[]
  readonly effect?: string
  /** Its kind's. It is copied here so that content alone is enough to draw a map, in any thread. */
  readonly color: string
}

/** How zones.json spells one kind of hazard. */
export interface HazardFormat<Keys = unknown> {
  readonly name: string
  /** On the maps, as `#rrggbb`. */
  readonly color: string
  /** Its own keys. Content is sent to workers, so they must be read as plain data. */
  keys?(defined: field.Defined): { readonly [Key in keyof Keys]: z.ZodType<Keys[Key]> }
  /** For keys that must agree. It runs once each of them is right by itself. */
  check?(hazard: Hazard<Keys>, complain: (key: string, message: string) => void): void
}

/** No kind may have a key of its own by one of these names. */
export const COMMON_HAZARD_KEYS: readonly string[] = ['kind', 'gear', 'effect', 'color'] satisfies (keyof Hazard)[]

/** The kind is checked first, since it decides which other keys there are. */
export function hazardSchema(defined: field.Defined, kinds: readonly HazardFormat[]): z.ZodType<Hazard> {
  const [first, ...others] = kinds.map((kind) => schemaOf(kind, defined))
  const names = kinds.map(({ name }) => name)
  return z
    .looseObject({ kind: field.extensible('hazard', names) })
    .pipe(z.discriminatedUnion('kind', [first!, ...others]) as z.ZodType<Hazard, { kind: string }>)
}

/** For an editor: the keys of each kind that is known. A plugin's kind may have any. */
export function keysByKind(schema: z.core.$ZodType): object[] | undefined {
  if (!(schema instanceof z.ZodPipe && schema.out instanceof z.ZodDiscriminatedUnion)) return undefined
  return schema.out.options.map((option) => {
    const then = z.toJSONSchema(option, { io: 'input', target: 'draft-7' })
    delete then.$schema
    return { if: { properties: { kind: then.properties!.kind }, required: ['kind'] }, then }
  })
}

function schemaOf(kind: HazardFormat, defined: field.Defined) {
  return z
    .strictObject({
      kind: z.literal(kind.name),
      gear: z.array(field.reference('item', defined.item)).default([]).describe('The set that protects, when worn'),
      effect: field.effect(defined).optional().describe('An effect that protects in full'),
      ...kind.keys?.(defined),
    })
    .transform((keys, context) => {
      const hazard = { ...keys, color: kind.color }
      kind.check?.(hazard, (key, message) => context.addIssue({ code: 'custom', path: [key], message }))
      return hazard
    })
}
