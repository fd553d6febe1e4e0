import type { Content } from '../../content/content'
import type { Pay } from '../../content/people-schema'
import type { Zone } from '../../content/zones-schema'
import type { Stack } from '../../engine/items/inventory'

/** What one win over a zone's wild creatures is worth, in money. All that is paid there is a multiple of it. */
export function wageOf({ levels: [low, high] }: Zone, { people: { wage } }: Content): number {
  return wage.base + (wage.per_level * (low + high)) / 2
}

/** It is never XP, so nobody climbs the bands any faster for it. */
export function payIn(zone: Zone, { wages, items }: Pay, content: Content): Stack[] {
  const money = { item: content.people.currency, count: Math.ceil(wages * wageOf(zone, content)) }
  return [money, ...items].filter(({ item, count }) => count > 0 && content.items.has(item))
}
