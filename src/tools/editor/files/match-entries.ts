import { isTable, valueAt } from '../../../content/overlay'
import { isSameJson } from '../page/same-json'

type Likeness = (old: unknown, wanted: unknown, isInSamePlace: boolean) => boolean

/** The surest first. A number is known by its place, as in `[15, 25]`. */
const LIKENESSES: readonly Likeness[] = [
  (old, wanted, isInSamePlace) => isInSamePlace && isSameJson(old, wanted),
  (old, wanted) => typeof old !== 'number' && isSameJson(old, wanted),
  (old, wanted) => idOf(old) !== undefined && idOf(old) === idOf(wanted),
  (old, wanted) => idOf(old) !== undefined && [valueAt(wanted, ['was'])].flat().includes(idOf(old)),
  (old, wanted) => isTable(old) && isTable(wanted) && isSameJson(Object.entries(old)[0], Object.entries(wanted)[0]),
  (old, wanted, isInSamePlace) => isInSamePlace && idOf(old) === undefined && idOf(wanted) === undefined,
]

/** For each entry that a list is to have, the index of the old one that it is, perhaps after an edit. */
export function matchEntries(old: readonly unknown[], wanted: readonly unknown[]): (number | undefined)[] {
  const matches = wanted.map((): number | undefined => undefined)
  const unmatched = new Set(old.keys())
  for (const isAlike of LIKENESSES) {
    wanted.forEach((entry, place) => {
      matches[place] ??= [...unmatched].find((index) => isAlike(old[index], entry, index === place))
      if (matches[place] !== undefined) unmatched.delete(matches[place])
    })
  }
  return matches
}

export const idOf = (entry: unknown): string | undefined =>
  isTable(entry) && typeof entry.id === 'string' ? entry.id : undefined
