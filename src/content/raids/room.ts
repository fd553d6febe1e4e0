import { guardCount } from './ladder'
import type { Raids, Tier } from './raids-schema'

export type Complain = (path: PropertyKey[], message: string) => void

/** A portal, a chest and a zone's core each need 3x3 tiles of floor. */
export const CLEARING = 9

/** For a box of `area` tiles, of which `floor` can be stood on. */
export function checkGuards(
  raids: Raids,
  tier: Tier,
  area: number,
  floor: number,
  place: 'zone' | 'vault',
  complain: Complain,
): void {
  const guards = guardCount(raids, raids.tiers[tier].count[1], area)
  // Each has a chest, and a zone may also have an Elder and the keykeeper.
  const room = Math.max(0, floor - (place === 'zone' ? 3 : 1))
  if (guards > room)
    complain(['tiers', tier, 'count'], `up to ${guards} guards would stand in a ${place} that has room for ${room}`)
}
