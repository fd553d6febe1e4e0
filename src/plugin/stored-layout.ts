import type { Content } from '../content/content'
import { formatBlock, isSamePoint } from '../core/geometry'
import type { Terrain } from '../world/terrain'
import type { LayoutData } from '../zones/layout'
import { buildLayout, layoutFingerprint } from '../zones/tagging/build-layout'
import { withGivenSpotsMarked } from '../zones/tagging/given-spots'
import { isStanding, type StoredLand } from '../zones/tagging/sites/built-land'
import { earlierSitesOf } from '../zones/tagging/sites/find-sites'
import type { WorldStore } from './store/world-store'
import { openTerrain, terrainSourceOf } from './terrain-source'

type Sites = LayoutData['sites']

/** The layout that a world has stored, or a new one if that is outdated. */
export function layoutOf(
  store: WorldStore,
  content: Content,
  terrain?: Terrain,
): { layout: LayoutData; isNew: boolean; moves: string[] } {
  const [stored, land] = [store.loadLayout(), storedLandOf(store)]
  if (stored && !isOutdated(stored, content, land)) return { layout: stored, isNew: false, moves: [] }
  const sites = stored && withGivenSpotsMarked(stored, content)
  const layout = buildLayout(terrain ?? openTerrain(terrainSourceOf(store)), content, { sites, land })
  return { layout, isNew: true, moves: sites ? describeGuardianMoves(sites, layout.sites, content) : [] }
}

/** Whether the rules have changed, or a home has gone that kept a guardian from having a spot. */
export function isOutdated({ fingerprint, sites }: LayoutData, content: Content, land: StoredLand): boolean {
  const homes = Object.values(sites).flatMap(({ homesInTheWay = [] }) => homesInTheWay)
  return fingerprint !== layoutFingerprint(content) || !homes.every((home) => isStanding(home, land))
}

export function storedLandOf(store: WorldStore): StoredLand {
  return (x, z) => ({ column: store.loadChunk(x, z), containers: store.containersIn(x, z) })
}

/** A line for each guardian that has come, moved or lost its place. */
export function describeGuardianMoves(before: Sites, after: Sites, { zones }: Content): string[] {
  return zones.flatMap((zone) => {
    const { id, name, guardian } = zone
    const earlier = earlierSitesOf(zone, before)
    const [from, to] = [earlier?.guardian, after[id]?.guardian]
    if (!guardian) return []
    if (!from) return to ? `The guardian of ${name} now stands at ${formatBlock(to)}` : []
    if (to && isSamePoint(from, to)) return []
    const move = to
      ? `moved from ${formatBlock(from)} to ${formatBlock(to)}`
      : `left ${formatBlock(from)}, and has no spot now`
    return `The guardian of ${name} ${move}${earlier?.isGiven && !guardian.at ? ', since its "at" was removed' : ''}`
  })
}
