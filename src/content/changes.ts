import { isDeepStrictEqual } from 'node:util'
import type { Content } from './content'

const MAX_NAMED = 8

/** What an edit did, a line for each part of the content that it touched. */
export function describeChanges(before: Content, after: Content): string[] {
  const [old, now] = [before, after].map(partsOf) as [Parts, Parts]
  return Object.keys(now).flatMap((part) => {
    const [was, is] = [old[part]!, now[part]!]
    const added = [...is.keys()].filter((id) => !was.has(id))
    const removed = [...was.keys()].filter((id) => !is.has(id))
    const changed = [...is].flatMap(([id, value]) =>
      was.has(id) && !isDeepStrictEqual(was.get(id), value) ? `${id}${changedKeys(was.get(id), value)}` : [],
    )
    const news = Object.entries({ added, removed, changed }).filter(([, ids]) => ids.length > 0)
    return news.length > 0 ? `${part}: ${news.map(([verb, ids]) => `${verb} ${shortList(ids)}`).join('; ')}` : []
  })
}

type Parts = Record<string, ReadonlyMap<string, unknown>>

function partsOf(content: Content): Parts {
  const {
    zones,
    species,
    lines,
    moves,
    types,
    traits,
    items,
    recipes,
    rules,
    raids,
    waves,
    people,
    travel,
    ending,
    landmarks,
    roles,
    ...others
  } = content
  const byKey = (object: object) =>
    new Map(Object.entries(object).filter(([key]) => key !== '$schema' && key !== 'renames'))
  return {
    Zones: new Map(zones.map((zone) => [zone.id, zone])),
    Pins: byKey(species),
    Lines: lines,
    Moves: moves,
    Types: types,
    Traits: byKey(traits),
    Items: new Map(items.all().map((item) => [item.id, item])),
    Recipes: new Map(
      recipes.map(({ result: { item } }) => [item, recipes.filter(({ result }) => result.item === item)]),
    ),
    Rules: byKey(rules),
    Raids: byKey(raids),
    Waves: byKey(waves),
    People: byKey(people),
    Travel: byKey(travel),
    Ending: byKey(ending),
    Landmarks: byKey(landmarks),
    Roles: new Map(roles.roles.map((role, rank) => [role, rank])),
    Permissions: roles.permissions,
    Other: byKey(others),
  }
}

/** Such as ` (levels, hazard)`. */
function changedKeys(was: unknown, is: unknown): string {
  const [before, after] = [was, is].map(entriesOf) as [Map<string, unknown>, Map<string, unknown>]
  const keys = [...new Set([...before.keys(), ...after.keys()])]
  const changed = keys.filter((key) => !isDeepStrictEqual(before.get(key), after.get(key)))
  return changed.length > 0 ? ` (${shortList(changed)})` : ''
}

function entriesOf(value: unknown): Map<string, unknown> {
  if (value instanceof Map) return value as Map<string, unknown>
  return new Map(typeof value === 'object' && value && !Array.isArray(value) ? Object.entries(value) : [])
}

function shortList(words: readonly string[]): string {
  const unnamed = words.length - MAX_NAMED
  return words.slice(0, MAX_NAMED).join(', ') + (unnamed > 0 ? ` and ${unnamed} more` : '')
}
