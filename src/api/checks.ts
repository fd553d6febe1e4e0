// A plugin may be plain JavaScript, so whatever it hands over is checked before the game acts on it.
import { inspect } from 'node:util'
import { z } from 'zod'
import { attachment } from '../core/attachment'
import { describeUnknown } from '../core/suggest'
import { parseDuration } from '../core/time'
import { effectNames, isEffect } from '../engine/combat/effects'
import type { Game } from '../engine/game'
import { WORLD_LIMIT } from '../engine/world/world'
import { COLORS, plainText, type Span } from '../minecraft/text'

/** A client takes an effect's duration as a 32-bit number. */
const MAX_TICKS = 2 ** 31 - 1
/** With more, one message could pass the size of a packet, and disconnect everyone who got it. */
const MAX_TEXT = { spans: 256, characters: 16_384 }

/** Returns the value as the schema reads it, or throws an error that starts with `what`, such as `items.give`. */
export function checked<Value>(what: string, schema: z.ZodType<Value>, value: unknown): Value {
  const result = schema.safeParse(value, { reportInput: true })
  if (result.success) return result.data
  const { path, message, code, input } = result.error.issues[0]!
  const given = code === 'custom' || code === 'unrecognized_keys' ? '' : ` (got ${briefly(input)})`
  throw new TypeError(`${[what, ...(path.length > 0 ? [path.join('.')] : []), message].join(': ')}${given}`)
}

export const briefly = (value: unknown): string =>
  inspect(value, { depth: 0, breakLength: Infinity, maxArrayLength: 5, maxStringLength: 60 })

export const callback = z.custom<(...given: unknown[]) => unknown>((value) => typeof value === 'function', {
  error: ({ input }) => `expected a function (got ${briefly(input)})`,
})

const coordinate = z.number().min(-WORLD_LIMIT).max(WORLD_LIMIT)
export const coordinates = z.object({ x: coordinate, y: coordinate, z: coordinate })

export const healthPoints = z.number().min(0).max(1e9)

/** A `Duration`. */
export const ticksIn = z.preprocess(
  (value) => (typeof value === 'string' ? (parseDuration(value) ?? value) : value),
  z.int('expected a whole number of ticks, or a duration such as "30s"').min(0).max(MAX_TICKS),
)

/** An id from a set, with a suggestion for one that is misspelled. */
export function idAmong(kind: string, has: (id: string) => boolean, ids: () => Iterable<string>): z.ZodType<string> {
  return z.string().refine(has, { error: ({ input }) => describeUnknown(kind, String(input), ids()) })
}

export const itemIn = attachment((game: Game) =>
  idAmong(
    'item',
    (id) => game.content.items.has(id),
    () => game.content.items.ids(),
  ),
)

export const effectIn = attachment((game: Game) =>
  idAmong(
    'effect',
    (id) => isEffect(game, id),
    () => effectNames(game),
  ),
)

const span = z.strictObject(
  {
    text: z.string(),
    color: z.enum(COLORS).optional(),
    bold: z.boolean().optional(),
    click: z.string().startsWith('/').max(256).optional(),
  },
  { error: ({ code }) => (code === 'invalid_type' ? 'expected a string, a { text }, or a list of them' : undefined) },
)

/** A copy of a `ChatText`. */
export function checkedText(what: string, text: unknown): Span[] {
  const parts: unknown[] = [text].flat(16)
  const spans = parts.map((part) => (typeof part === 'string' ? { text: part } : checked(what, span, part)))
  if (spans.length > MAX_TEXT.spans || plainText(spans).length > MAX_TEXT.characters)
    throw new TypeError(`${what}: a text may have ${MAX_TEXT.characters} characters, in ${MAX_TEXT.spans} parts`)
  return spans
}
