import type { WeightedBlocks } from '../../../content/raids/looks-schema'
import { type BlockState, blockState } from '../../../minecraft/block-states'
import { BUSH, FLOOR, type RaidZone, type Tile, TILE_SIZE, tileAt } from '../floor'
import { isInVault, isOnRing, markAt, tilesIn, zoneAt } from '../tiles'
import { blocksOf, eachColumn, eachColumnOf } from './columns'
import { mixOf } from './mix'
import { Roll, type Site } from './site'
import { tileSetAt } from './tile-sets'

const LITTER_SHARE = 0.09
/** Of a zone's ground, inside its tinted outline. */
const FLECK_SHARE = 0.05
/** A two-high plant lists its upper half just before its lower. */
const upperHalfOf = (lower: BlockState): BlockState => lower - 1

/** The ground of every tile, with what grows on it, the zones' tint and the lamps. */
export function layGround(site: Site): void {
  for (const tile of tilesIn(site.whole)) layTile(site, tile)
  for (const zone of site.floor.map.zones) tintZone(site, zone)
  sinkLamps(site)
}

function layTile(site: Site, tile: Tile): void {
  const { raids, floor, volume } = site
  const mark = markAt(floor.map.tiles, tile)
  const grounds = mixOf(tileSetAt(raids, floor, tile).grounds)
  const litter = mark === FLOOR ? litterAt(site, tile) : undefined
  eachColumnOf(tile, (x, z) => {
    volume.set(x, -1, z, grounds(site.patch(x, z)))
    if (mark === BUSH) {
      const plant = mixOf(site.biome.bushes)(site.roll(x, Roll.kind, z))
      volume.stack(x, 0, z, [plant, upperHalfOf(plant)])
    } else if (litter && site.roll(x, Roll.plant, z) < LITTER_SHARE) {
      volume.set(x, 0, z, mixOf(litter)(site.roll(x, Roll.kind, z)))
    }
  })
}

function litterAt({ raids, floor, biome }: Site, tile: Tile): WeightedBlocks | undefined {
  if (isInVault(floor, tile)) return undefined
  const zone = zoneAt(floor, tile)
  return zone ? raids.themes[zone.theme].litter : biome.litter
}

function tintZone(site: Site, { tier, box }: RaidZone): void {
  const tint = blockState(site.raids.tiers[tier].tint)
  const area = blocksOf(box)
  eachColumn(area, (x, z) => {
    if (isOnRing(area, [x, z]) || site.roll(x, Roll.tint, z) < FLECK_SHARE) site.volume.set(x, -1, z, tint)
  })
}

/** One near the middle of each square of a grid, unless a wall is there. */
function sinkLamps(site: Site): void {
  const lamp = blockState(site.biome.lamp)
  const step = site.biome.lamp_spacing * TILE_SIZE
  const end = site.floor.map.tiles.length * TILE_SIZE
  const astray = (x: number, z: number) => Math.floor((0.3 + 0.4 * site.roll(x, Roll.lamp, z)) * step)
  for (let north = 0; north < end; north += step) {
    for (let west = 0; west < end; west += step) {
      const [x, z] = [west + astray(west, north), north + astray(west + 1, north)]
      if (!site.isWall(tileAt(x, z))) site.volume.set(x, -1, z, lamp)
    }
  }
}
