import type { TileSet, WeightedBlocks } from '../../../content/raids/looks-schema'
import type { Raids } from '../../../content/raids/raids-schema'
import { type BlockState, blockState } from '../../../minecraft/block-states'
import type { Floor, RaidZone, Tile } from '../floor'
import { contains } from '../tiles'

/** Gives a block for a roll from 0 up to 1. */
export type Mix = (roll: number) => BlockState

export const zoneAt = ({ map }: Floor, tile: Tile): RaidZone | undefined =>
  map.zones.find(({ box }) => contains(box, tile))

export const isInVault = ({ map }: Floor, tile: Tile): boolean => !!map.vault && contains(map.vault.box, tile)

/** The biome's set, then the theme's as a whole, then the vault's role by role. */
export function tileSetAt(raids: Raids, floor: Floor, tile: Tile): TileSet {
  const { tile_set, vault_tile_set } = raids.biomes[floor.spec.biome]!
  const zone = zoneAt(floor, tile)
  const set = (zone && raids.themes[zone.theme].tile_set) ?? tile_set
  if (!vault_tile_set || !isInVault(floor, tile)) return set
  const role = (name: keyof TileSet) => (Object.keys(vault_tile_set[name]).length > 0 ? vault_tile_set : set)[name]
  return { grounds: role('grounds'), walls: role('walls') }
}

const mixes = new WeakMap<WeightedBlocks, Mix>()

export function mixOf(weights: WeightedBlocks): Mix {
  let mix = mixes.get(weights)
  if (!mix) {
    const states = Object.keys(weights).map(blockState)
    let total = 0
    const limits = Object.values(weights).map((weight) => (total += weight))
    mix = (roll) => {
      let i = 0
      while (limits[i]! <= roll * total) i++
      return states[i]!
    }
    mixes.set(weights, mix)
  }
  return mix
}
