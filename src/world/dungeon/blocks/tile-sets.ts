import type { TileSet } from '../../../content/raids/looks-schema'
import type { Raids } from '../../../content/raids/raids-schema'
import type { Floor, Tile } from '../floor'
import { isInVault, zoneAt } from '../tiles'

/** The biome's set, then the theme's as a whole, then the vault's role by role. */
export function tileSetAt(raids: Raids, floor: Floor, tile: Tile): TileSet {
  const { tile_set, vault_tile_set } = raids.biomes[floor.spec.biome]!
  const zone = zoneAt(floor, tile)
  const set = (zone && raids.themes[zone.theme].tile_set) ?? tile_set
  if (!vault_tile_set || !isInVault(floor, tile)) return set
  const role = (name: keyof TileSet) => (Object.keys(vault_tile_set[name]).length > 0 ? vault_tile_set : set)[name]
  return { grounds: role('grounds'), walls: role('walls') }
}
