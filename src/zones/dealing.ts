import type { Content } from '../content/content'
import type { Line } from '../content/creatures-schema'
import type { Zone } from '../content/zones-schema'
import { sumOf } from '../core/collections'

/** The lines that live in each zone, by zone id. */
export function dealLines(content: Content): Map<string, Line[]> {
  const pins = new Map(Object.entries(content.species))
  const dealt = new Map(content.zones.map((zone) => [zone.id, [] as Line[]]))
  for (const line of content.lines.values()) {
    const home = pins.get(line.id) ?? (line.legendary ? undefined : naturalZone(line, content).id)
    if (home) dealt.get(home)!.push(line)
  }
  return dealt
}

/**
 * Of the zones that best match a line's types, the one whose band is nearest to its strength.
 * No line's zone depends on another line, so a pin or a new line moves nothing else.
 */
function naturalZone(line: Line, { zones, rules }: Content): Zone {
  const { health, attack, defense, speed } = line.stats
  const { stat_total_at_level_zero, stat_total_per_level } = rules.dealing
  const suitedLevel = (health + attack + defense + speed - stat_total_at_level_zero) / stat_total_per_level
  const misfit = ({ levels: [low, high] }: Zone) => Math.abs((low + high) / 2 - suitedLevel)
  return zones.toSorted((a, b) => affinity(line, b) - affinity(line, a) || misfit(a) - misfit(b))[0]!
}

/** A line's first type counts for more than its second. */
function affinity(line: Line, zone: Zone): number {
  return sumOf(line.types, (type, index) => (zone.types.includes(type) ? 2 - index : 0))
}
