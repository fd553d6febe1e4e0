import type { Content } from '../content/content'
import { Island } from '../world/island/island'
import type { LayoutData } from '../zones/layout'
import { buildLayout, layoutFingerprint } from '../zones/tagging/build-layout'
import type { WorldStore } from './store/world-store'

/** The layout that a world has stored, or a new one where the rules have changed since. */
export function layoutOf(store: WorldStore, content: Content): { layout: LayoutData; isNew: boolean } {
  const stored = store.loadLayout()
  if (stored?.fingerprint === layoutFingerprint(content)) return { layout: stored, isNew: false }
  return { layout: buildLayout(new Island(store.seed), content), isNew: true }
}
