import { createHash } from 'node:crypto'
import type { Content } from '../../content/content'
import type { Point } from '../../core/geometry'
import type { LayoutData } from '../layout'
import { guardianSwims } from './sites/guardian-spot'

/**
 * The sites of a stored layout, each saying whether zones.json gave its guardian's spot. The first algorithm did not
 * record that, but left two traces: its search tried only columns with odd coordinates, and its fingerprint took in `at`.
 */
export function withGivenSpotsMarked({ sites, fingerprint }: LayoutData, content: Content): LayoutData['sites'] {
  const unmarked = content.zones.flatMap(({ id, guardian }) => {
    const { guardian: spot, isGiven } = sites[id] ?? {}
    return guardian && !guardian.at && spot && isGiven === undefined ? [[id, spot] as const] : []
  })
  const certain = unmarked.filter(([, { x, z }]) => x % 2 === 0 || z % 2 === 0)
  const guesses = [...unmarked.map((spot) => [...certain, spot]), unmarked]
  const given = guesses.find((guess) => firstFingerprint(content, new Map(guess)) === fingerprint) ?? certain
  return { ...sites, ...Object.fromEntries(given.map(([id]) => [id, { ...sites[id]!, isGiven: true }])) }
}

/** What the first algorithm would have stored, had zones.json given these spots too. */
function firstFingerprint(content: Content, given: ReadonlyMap<string, Point>): string {
  const { tagging, spawning, guardians, hazards } = content.rules
  const zones = content.zones.map((zone) => {
    const { id, biomes, cave, region, hazard, guardian } = zone
    const spot = given.get(id)
    const at = spot ? [spot.x, spot.y, spot.z] : guardian?.at
    return [id, biomes, cave, region, hazard?.kind, guardian && [at, guardianSwims(zone, content)]]
  })
  const rules = [tagging, spawning.distance, guardians.appear_distance, hazards.temperature.height_chill.above]
  const shaping = [1, zones, content.sea_zone, content.level_pressure, ...rules]
  return createHash('sha256').update(JSON.stringify(shaping)).digest('hex').slice(0, 16)
}
