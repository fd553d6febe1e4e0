import { join } from 'node:path'
import type { Point } from '../core/geometry'
import { ImportedTerrain } from '../world/imported/imported-terrain'
import { LAND_FILE, LandFile } from '../world/imported/land-file'
import { Island } from '../world/island/island'
import type { Terrain } from '../world/terrain'
import type { WorldStore } from './store/world-store'

/** Says where a world's terrain comes from. It is plain data, so that a worker can open the terrain for itself. */
export interface TerrainSource {
  readonly seed: number
  readonly imported?: { readonly landFile: string; readonly start: Point }
}

/** Throws if imported land is missing or cut short, so that no worker is the first to find out. */
export function terrainSourceOf({ seed, imported, folder }: WorldStore): TerrainSource {
  if (!imported) return { seed }
  return { seed, imported: { landFile: new LandFile(join(folder, LAND_FILE)).path, start: imported.start } }
}

export function openTerrain({ seed, imported }: TerrainSource): Terrain {
  return imported ? new ImportedTerrain(new LandFile(imported.landFile), imported.start) : new Island(seed)
}
