import { Island } from '../world/island/island'
import type { Terrain } from '../world/terrain'
import type { WorldStore } from './store/world-store'

/** Says where a world's terrain comes from. It is plain data, so that a worker can open the terrain for itself. */
export interface TerrainSource {
  readonly seed: number
}

export const terrainSourceOf = ({ seed }: WorldStore): TerrainSource => ({ seed })

export const openTerrain = ({ seed }: TerrainSource): Terrain => new Island(seed)
