import type { Content } from '../../content/content'
import type { Zone } from '../../content/zones-schema'
import { flatDistance, formatBlock, type Point } from '../../core/geometry'
import { LANDMARKS } from '../../game/landmarks/placing'
import { WAYS_IN } from '../../game/landmarks/ways-in'
import type { Land, Site } from '../../game/sites/site'
import { siteKindsOf } from '../../game/sites/sites'
import { SEA_LEVEL } from '../../world/terrain'
import { CELL, type ZoneLayout } from '../../zones/layout'
import { Sandbox } from '../simulate/sandbox'
import { BuiltIsland } from './built-island'
import { Walker } from './walker'
/** No dry land may be further than this from something to find. */
const MAX_GAP = 150

export interface IslandProof {
  readonly faults: string[]
  /** How many places were walked to. */
  readonly goals: number
  /** How many sites stand on the surface. */
  readonly sights: number
  /** The dry land that is furthest from all of them. */
  readonly gap: { readonly blocks: number; readonly at: Point }
}

/** Builds a seed's sites, walks from the camp to all that a player needs, and measures how empty the land is. */
export function proveIsland(seed: number, content: Content): IslandProof {
  const island = new BuiltIsland(seed, content)
  const { layout } = island.land
  // The caves' other landmarks would take most of the time, and each leaves a way round itself.
  const kinds = siteKindsOf(new Sandbox(content, content.zones[0]!, seed).game)
  island.build(kinds, (plot, kind) => kind !== LANDMARKS || plot.ground !== 'cave' || plot.isNeeded === true)
  const standing = island.sites.filter(({ fitting }) => fitting)

  const goals = [
    ...content.zones.flatMap((zone) => {
      const { arrival, guardian } = layout.sitesOf(zone) ?? {}
      return [
        ...(zone.cave && arrival ? [{ what: zone.name, at: arrival }] : []),
        ...(guardian ? [{ what: `the guardian of ${zone.name}`, at: guardian }] : []),
      ]
    }),
    ...standing.filter(({ kind }) => kind !== LANDMARKS.id).map((site) => ({ what: describe(site), at: site.at })),
  ]
  const { start } = layout.data
  const walker = new Walker(island.blockAt, start)
  // Each route starts where an earlier one ended, so the surface comes first, and then one cave after another.
  const remoteness = ({ at }: { at: Point }) => flatDistance(at, start) + 100 * Math.max(0, SEA_LEVEL - 8 - at.y)
  const unreached = goals.sort((a, b) => remoteness(a) - remoteness(b)).filter(({ at }) => !walker.reaches(at))

  const sights = standing.filter(({ plot }) => plot.ground !== 'cave').map(({ at }) => at)
  const gap = widestGap(layout, sights)
  const faults = [
    ...unreached.map(({ what, at }) => `${what} at ${formatBlock(at)} cannot be reached`),
    ...island.sites
      .filter(({ plot, fitting }) => plot.isNeeded && !fitting)
      .map((site) => `${describe(site)} has no room`),
    ...content.zones.flatMap((zone) => lacksOf(zone, standing, island.land)),
    ...(gap.blocks > MAX_GAP
      ? [`${formatBlock(gap.at)} is ${Math.ceil(gap.blocks)} blocks from anything to find`]
      : []),
  ]
  return { faults, goals: goals.length, sights: sights.length, gap }
}

const describe = ({ label, zone }: Site): string => `${label} in ${zone}`

function lacksOf(zone: Zone, standing: readonly Site[], { content: { landmarks }, layout }: Land): string[] {
  const sites = layout.sitesOf(zone)
  if (!sites) return [`${zone.name} is not on the island`]
  const own = standing.filter((site) => site.kind === LANDMARKS.id && site.zone === zone.id)
  const kinds = new Set(own.map(({ design }) => design)).size
  const isMarked = standing.some(({ kind, design }) => kind === WAYS_IN.id && design === zone.id)
  return [
    ...(zone.guardian && !sites.guardian ? [`${zone.name} has no place for its guardian`] : []),
    ...(kinds < landmarks.min_per_zone ? [`${zone.name} has only ${kinds} kinds of landmark`] : []),
    ...(zone.cave && !isMarked ? [`${zone.name} has no marked way in`] : []),
  ]
}

function widestGap(layout: ZoneLayout, sights: readonly Point[]): IslandProof['gap'] {
  const { bounds, start } = layout.data
  let widest = { blocks: 0, at: start }
  for (let z = bounds.minZ + CELL / 2; z < bounds.maxZ; z += CELL) {
    for (let x = bounds.minX + CELL / 2; x < bounds.maxX; x += CELL) {
      const at = { x, y: layout.groundAt(x, z), z }
      if (at.y < SEA_LEVEL || sights.some((sight) => flatDistance(sight, at) <= widest.blocks)) continue
      widest = { blocks: Math.min(...sights.map((sight) => flatDistance(sight, at))), at }
    }
  }
  return widest
}
