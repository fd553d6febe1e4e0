import type { Content } from '../content/content'
import { formatBlock, isSamePoint } from '../core/geometry'
import type { LayoutData } from '../zones/layout'
import { buildLayout, layoutFingerprint } from '../zones/tagging/build-layout'
import type { StoredLand } from '../zones/tagging/sites/built-land'
import type { WorldStore } from './store/world-store'
import { openTerrain, terrainSourceOf } from './terrain-source'

/** The layout that a world has stored, or a new one where the rules have changed since. */
export function layoutOf(store: WorldStore, content: Content): { layout: LayoutData; isNew: boolean; moves: string[] } {
  const stored = store.loadLayout()
  if (stored?.fingerprint === layoutFingerprint(content)) return { layout: stored, isNew: false, moves: [] }
  const history = { sites: stored?.sites, land: storedLandOf(store) }
  const layout = buildLayout(openTerrain(terrainSourceOf(store)), content, history)
  return { layout, isNew: true, moves: stored ? describeGuardianMoves(stored, layout, content) : [] }
}

export function storedLandOf(store: WorldStore): StoredLand {
  return (x, z) => ({ column: store.loadChunk(x, z), containers: store.containersIn(x, z) })
}

/** A line for each guardian that has come, moved or lost its place. */
export function describeGuardianMoves(before: LayoutData, after: LayoutData, { zones }: Content): string[] {
  return zones.flatMap(({ id, name, guardian }) => {
    const [from, to] = [before.sites[id]?.guardian, after.sites[id]?.guardian]
    if (!guardian) return []
    if (!from) return to ? `The guardian of ${name} now stands at ${formatBlock(to)}` : []
    if (!to) return `The guardian of ${name} left ${formatBlock(from)}, and has no spot now`
    return isSamePoint(from, to) ? [] : `The guardian of ${name} moved from ${formatBlock(from)} to ${formatBlock(to)}`
  })
}
