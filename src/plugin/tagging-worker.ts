import type { Content } from '../content/content'
import type { LayoutData } from '../zones/layout'
import { buildLayout } from '../zones/tagging/build-layout'
import { type LandAddress, withSharedLand } from './land-channel'
import { type TerrainSource, openTerrain } from './terrain-source'

export interface TaggingOrder {
  readonly source: TerrainSource
  /** The item catalog loses its methods on the way here, but tagging has no use for it. */
  readonly content: Content
  readonly sites: LayoutData['sites']
  readonly address: LandAddress
}

export function tag({ source, content, sites, address }: TaggingOrder): LayoutData {
  return withSharedLand(address, (land) => buildLayout(openTerrain(source), content, { sites, land }))
}
