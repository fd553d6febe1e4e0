import type { Content } from '../../content/content'
import { WorldStore } from '../../plugin/store/world-store'
import { layoutOf } from '../../plugin/stored-layout'
import { openTerrain, terrainSourceOf } from '../../plugin/terrain-source'
import type { Terrain } from '../../world/terrain'
import { ZoneLayout } from '../../zones/layout'
import { buildLayout } from '../../zones/tagging/build-layout'

const SAMPLE_SEED = 1

/** The world that `--world` or `--seed` names, tagged by the content in use. A saved world is left as it is. */
export function chosenWorld(
  { world, seed = SAMPLE_SEED }: { world?: string; seed?: number },
  content: Content,
): { terrain: Terrain; layout: ZoneLayout } {
  if (world === undefined) {
    const terrain = openTerrain({ seed })
    return { terrain, layout: new ZoneLayout(buildLayout(terrain, content), content) }
  }
  const store = WorldStore.inspect(world)
  const { layout } = layoutOf(store, content)
  store.close()
  return { terrain: openTerrain(terrainSourceOf(store)), layout: new ZoneLayout(layout, content) }
}
