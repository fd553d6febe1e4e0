import type { Content } from '../content/content'
import type { LayoutData } from '../zones/layout'
import { buildLayout } from '../zones/tagging/build-layout'
import { type TerrainSource, openTerrain } from './terrain-source'

export interface TaggingOrder {
  readonly source: TerrainSource
  /** The item catalog loses its methods on the way here, but tagging has no use for it. */
  readonly content: Content
}

export function tag({ source, content }: TaggingOrder): LayoutData {
  return buildLayout(openTerrain(source), content)
}
