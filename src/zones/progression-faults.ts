import type { Content } from '../content/content'
import type { Zone } from '../content/zones-schema'
import { remembered, sumOf } from '../core/collections'
import { dealLines } from './dealing'
import { bandLabel } from './labels'
import type { ZoneLayout } from './layout'
import { type Material, suppliesFor, zonesInOrder } from './progression'

/** What would stop or stall a player who follows the zones in their order. It asks nothing of any world. */
export function progressionFaults(content: Content): { zone: Zone; message: string }[] {
  const reachable = new Set(zonesInOrder(content))
  const pools = dealLines(content)
  const before = zonesBefore(content)
  return content.zones.flatMap((zone) => {
    const faults = [
      ...(reachable.has(zone) ? [] : [`cannot be reached from ${content.start_zone}: check its "after"`]),
      ...cycleFaults(zone, before, content),
      ...bandFaults(zone, content),
      ...gearFaults(zone, content),
      ...(pools.get(zone.id)!.length > 0 ? [] : ['has an empty pool: give it "types", or pin a line under "species"']),
    ]
    return faults.map((fault) => ({ zone, message: `${zone.name} (${zone.id}) ${fault}` }))
  })
}

/** The start is the world's, and `start_zone` only says where the way through the zones begins. */
export function startWarnings(layout: ZoneLayout, { start_zone }: Content): string[] {
  const { start } = layout.data
  const { id } = layout.surfaceZoneAt(start.x, start.z)
  return id === start_zone ? [] : [`players start in ${id}, but the start_zone is ${start_zone}`]
}

/** A cycle is reported once, at its first zone. */
function cycleFaults(zone: Zone, before: (zone: Zone) => Set<Zone>, content: Content): string[] {
  const cycle = [...before(zone)].filter((other) => before(other).has(zone))
  if (content.zones.find((each) => cycle.includes(each)) !== zone) return []
  return [`comes after itself, in a cycle of ${cycle.map(({ id }) => id).join(', ')}`]
}

/** Each way in must bring a player up to the zone's lowest level before level pressure bites, and lead upwards. */
function bandFaults(zone: Zone, content: Content): string[] {
  const [low, high] = zone.levels
  return justBefore(zone, content).flatMap((earlier) => {
    const top = earlier.levels[1]
    const both = `it is ${bandLabel(zone)}, and comes after ${earlier.id}, which is ${bandLabel(earlier)}`
    if (low > top + Math.max(1, content.level_pressure.free_levels)) return `leaves a gap in the ladder: ${both}`
    return high < top && zone.after.length > 0 ? `steps down the ladder: ${both}` : []
  })
}

/** Whichever way a player comes, the guardians on it, each beaten once, must drop enough for the whole set. */
function gearFaults(zone: Zone, content: Content): string[] {
  const { materials } = suppliesFor(zone.hazard?.gear ?? [], content)
  const isToBeFound = ({ item, guardians }: Material) => guardians.length > 0 || !content.items.get(item).isVanilla
  return materials.filter(isToBeFound).flatMap((material) => {
    const found = leastFoundBefore(zone, material, content)
    if (found >= material.count) return []
    const { name } = content.items.get(material.item)
    return `needs ${material.count} ${name} for its gear, and the guardians before it drop ${found}`
  })
}

function leastFoundBefore(goal: Zone, { item, wilds }: Material, content: Content): number {
  const totals = new Map<Zone, number>()
  const before = (zone: Zone): number => {
    const ways = justBefore(zone, content)
    return ways.length > 0 ? Math.min(...ways.map(through)) : 0
  }
  const through = (zone: Zone): number => {
    if (!totals.has(zone)) {
      // A way that runs in a circle is no way, and so cannot be the poorest.
      totals.set(zone, Infinity)
      const drops = zone.guardian?.drops.filter((drop) => drop.item === item) ?? []
      const here = wilds.includes(zone) ? Infinity : sumOf(drops, ({ count }) => count)
      totals.set(zone, here + before(zone))
    }
    return totals.get(zone)!
  }
  totals.set(goal, Infinity)
  return before(goal)
}

/** A zone with no "after" is open from the start. */
export function justBefore({ id, after }: Zone, { zones, start_zone }: Content): Zone[] {
  const earlier = after.length > 0 || id === start_zone ? after : [start_zone]
  return zones.filter((zone) => earlier.includes(zone.id))
}

/** Gives all that leads to a zone, by however many steps. */
function zonesBefore({ zones }: Content): (zone: Zone) => Set<Zone> {
  const listedBy = remembered(({ after }: Zone) => zones.filter(({ id }) => after.includes(id)))
  return remembered((zone: Zone) => {
    const found = new Set(listedBy(zone))
    for (const earlier of found) for (const next of listedBy(earlier)) found.add(next)
    return found
  })
}
