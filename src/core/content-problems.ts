import type { z } from 'zod'
import { describeUnknown } from './suggest'

export type Path = readonly PropertyKey[]

/** One mistake in a content file. */
export interface Problem {
  readonly path: Path
  /** The key is wrong, and not its value. */
  readonly isInKey: boolean
  readonly describe: () => string
}

const KINDS: Record<string, string> = {
  number: 'a number',
  int: 'a whole number',
  string: 'text in quotes',
  boolean: 'true or false',
  array: 'a list in [ ]',
  tuple: 'a list in [ ]',
  object: 'keys and values in { }',
  record: 'keys and values in { }',
}

/** An issue for a schema to raise. Its suggestion is looked for only if it is shown. */
export function unknownId(kind: string, given: string, choices: Iterable<string>, advice?: string) {
  const describe = () => describeUnknown(kind, given, choices) + (advice ? `. ${advice}` : '')
  return { code: 'custom', message: `unknown ${kind}`, params: { describe } } as const
}

/** Words an issue for which its schema has no message. */
export function explain(issue: z.core.$ZodRawIssue): string | undefined {
  switch (issue.code) {
    case 'unrecognized_keys':
      // The message is the only way to carry the object's keys out to where a suggestion is made.
      return Object.keys((issue.inst as z.ZodObject).shape).join(' ')
    case 'invalid_type':
      return issue.input === undefined ? 'this key is missing' : `expected ${KINDS[issue.expected] ?? issue.expected}`
    case 'too_small':
      return describeLimit('at least', issue.minimum, issue.origin)
    case 'too_big':
      return describeLimit('at most', issue.maximum, issue.origin)
    default:
      return undefined
  }
}

export function problemsIn(issue: z.core.$ZodIssue): Problem[] {
  const { path, message } = issue
  if (issue.code === 'unrecognized_keys') {
    return issue.keys.map((key) => ({
      path: [...path, key],
      isInKey: true,
      describe: () => describeUnknown('key', key, message.split(' ')),
    }))
  }
  // Every whole number has bounds of its own, which say more than those of its type.
  if ((issue.code === 'too_big' || issue.code === 'too_small') && issue.origin === 'int') return []
  const isInKey = issue.code === 'invalid_key'
  const cause = (isInKey && issue.issues[0]) || issue
  const describe = cause.code === 'custom' ? (cause.params?.describe as Problem['describe'] | undefined) : undefined
  return [{ path, isInKey, describe: describe ?? (() => cause.message) }]
}

function describeLimit(side: string, limit: number | bigint, origin: string): string {
  if (origin === 'string') return `must have ${side} ${limit} ${limit === 1 ? 'character' : 'characters'}`
  if (origin === 'array') return `must have ${side} ${limit} ${limit === 1 ? 'entry' : 'entries'}`
  return `must be ${side} ${limit}`
}
