import type { Kinds } from '../../content/content'
import { WORLD_STATE } from '../../engine/saving/world-state'
import { loadContent } from '../../game/load-content'
import { type BuiltSite, type Land, storedSites } from '../../game/sites/site'
import { WorldStore } from '../../plugin/store/world-store'
import { layoutOf } from '../../plugin/stored-layout'
import { openTerrain, terrainSourceOf } from '../../plugin/terrain-source'
import { rememberedConfig } from '../../plugin/world-content'
import type { Terrain } from '../../world/terrain'
import { ZoneLayout } from '../../zones/layout'
import { buildLayout } from '../../zones/tagging/build-layout'

export const SAMPLE_SEED = 1

interface Choice {
  readonly world?: string
  readonly seed?: number
  readonly config?: string
  readonly kinds: Kinds
}

export interface ChosenWorld extends Land {
  readonly terrain: Terrain
  readonly built: readonly BuiltSite[]
  /** Whether more will be built. */
  readonly isBuilding: boolean
}

/** The world that `--world` or `--seed` names, tagged by its content. A saved world is left as it is. */
export function chosenWorld({ world, seed = SAMPLE_SEED, config, kinds }: Choice): ChosenWorld {
  if (world === undefined) {
    const [content, terrain] = [loadContent(config, kinds), openTerrain({ seed })]
    const layout = new ZoneLayout(buildLayout(terrain, content), content)
    return { seed, isImported: false, content, terrain, layout, built: [], isBuilding: true }
  }
  const store = WorldStore.inspect(world)
  try {
    return savedWorld(store, kinds, config)
  } finally {
    store.close()
  }
}

export function savedWorld(store: WorldStore, kinds: Kinds, config = rememberedConfig(store)): ChosenWorld {
  const content = loadContent(config, kinds)
  const { layout } = layoutOf(store, content)
  const source = terrainSourceOf(store)
  return {
    seed: store.seed,
    isImported: source.imported !== undefined,
    content,
    terrain: openTerrain(source),
    layout: new ZoneLayout(layout, content),
    built: storedSites(store),
    isBuilding: store.read(WORLD_STATE).gamerules.generateStructures,
  }
}
