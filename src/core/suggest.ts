import { closest, distance } from 'fastest-levenshtein'

/** Says `unknown biome "dessert" (did you mean "desert"?)`, leaving out a suggestion that is far off. */
export function describeUnknown(kind: string, given: string, choices: Iterable<string>): string {
  const shown = given.length > 60 ? `${given.slice(0, 60)}...` : given
  const typed = shown.toLowerCase()
  const known = [...choices]
  const nearest = known.length > 0 ? closest(typed, known) : undefined
  const isNear = nearest !== undefined && distance(typed, nearest) <= Math.max(2, typed.length / 3)
  return `unknown ${kind} "${shown}"${isNear ? ` (did you mean "${nearest}"?)` : ''}`
}
