import type { Content } from '../content/content'
import type { LayoutData } from '../zones/layout'
import { buildLayout, layoutFingerprint } from '../zones/tagging/build-layout'
import type { WorldStore } from './store/world-store'
import { openTerrain, terrainSourceOf } from './terrain-source'

/** The layout that a world has stored, or a new one where the rules have changed since. */
export function layoutOf(store: WorldStore, content: Content): { layout: LayoutData; isNew: boolean } {
  const stored = store.loadLayout()
  if (stored?.fingerprint === layoutFingerprint(content)) return { layout: stored, isNew: false }
  return { layout: buildLayout(openTerrain(terrainSourceOf(store)), content), isNew: true }
}
