import type { Content, Kinds } from '../../content/content'
import { loadContent } from '../../game/load-content'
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

export interface ChosenWorld {
  readonly content: Content
  readonly terrain: Terrain
  readonly layout: ZoneLayout
}

/** The world that `--world` or `--seed` names, tagged by its content. A saved world is left as it is. */
export function chosenWorld({ world, seed = SAMPLE_SEED, config, kinds }: Choice): ChosenWorld {
  if (world === undefined) {
    const [content, terrain] = [loadContent(config, kinds), openTerrain({ seed })]
    return { content, terrain, layout: new ZoneLayout(buildLayout(terrain, content), content) }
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
  return { content, terrain: openTerrain(terrainSourceOf(store)), layout: new ZoneLayout(layout, content) }
}
