import { pickBy } from '../../../../core/random'
import { AIR, blockState, type BlockState } from '../../../../minecraft/block-states'
import { palette } from '../../../palette'
import { type RaidZone, type Tile, TILE_SIZE } from '../../floor'
import { centreOf, contains, isInVault, isOnRing, padded, tileDistance, tilesIn, zoneAt } from '../../tiles'
import { eachColumn, eachColumnOf } from '../columns'
import { HEADROOM } from '../fixtures'
import { mixOf } from '../mix'
import { Roll, type Site } from '../site'
import { tileSetAt } from '../tile-sets'

/** A swamp has no walls of its own, so its big props stand on those within this many tiles. */
const REACH = 4
const MUSHROOM_GAP = 4
const CAP_RADIUS = 4
const CAPS = palette('red_mushroom_block', 'red_mushroom_block', 'brown_mushroom_block')
const GILLS = blockState('shroomlight')
const CAULDRON = palette('soul_campfire[lit=true]', 'water_cauldron[level=3]')
const HEARTH = [CAULDRON, palette('bookshelf', 'brewing_stand'), palette('mossy_cobblestone', 'red_mushroom'), CAULDRON]
const BREW = palette('verdant_froglight', 'lime_stained_glass')
const RIM = blockState('polished_blackstone')

export function buildSwamp(site: Site, { box }: RaidZone): void {
  const { floor } = site
  const isFree = (tile: Tile) => contains(box, tile) || (!zoneAt(floor, tile) && !isInVault(floor, tile))
  const walls = tilesIn(padded(box, REACH)).filter(
    (tile) => contains(site.whole, tile) && site.isWall(tile) && isFree(tile),
  )
  const mushrooms: Tile[] = []
  for (const tile of site.random.fork('swamp', ...box).shuffled(walls)) {
    if (mushrooms.every((other) => tileDistance(other, tile) >= MUSHROOM_GAP)) mushrooms.push(tile)
    else if (!isOnRing(site.whole, tile)) layHearth(site, tile)
  }
  const stems = mixOf(tileSetAt(site.raids, floor, centreOf(box)).walls)
  for (const tile of mushrooms) growMushroom(site, tile, stems(site.roll(tile[0], Roll.prop, tile[1])))

  const [column, row] = centreOf(box)
  for (const east of [-2, 2]) for (const south of [-2, 2]) sinkVat(site, [column + east, row + south])
}

function layHearth(site: Site, tile: Tile): void {
  eachColumnOf(tile, (x, z) => site.volume.fill(x, z, AIR, 0, HEADROOM))
  site.stamp(tile, HEARTH)
}

function growMushroom(site: Site, tile: Tile, stem: BlockState): void {
  const [west, north] = [tile[0] * TILE_SIZE, tile[1] * TILE_SIZE]
  const brim = HEADROOM + 1 + Math.floor(site.roll(west, Roll.height, north) * 5)
  const cap = pickBy(site.roll(west, Roll.kind, north), CAPS)
  eachColumnOf(tile, (x, z) => site.volume.fill(x, z, stem, 0, brim + 1))
  eachColumn(padded([west, north, west + 1, north + 1], CAP_RADIUS), (x, z) => {
    const inward = CAP_RADIUS - Math.hypot(x - west - 0.5, z - north - 0.5)
    if (inward < 0) return
    const top = brim + Math.min(2, Math.floor(inward) + 1)
    site.volume.stack(x, top - 1, z, [cap, cap])
  })
  site.volume.set(west - 1, brim, north, GILLS)
}

/** A glowing brew in an iron-dark rim, level with the ground, and the cauldron that hovers over it. */
function sinkVat(site: Site, tile: Tile): void {
  const [west, north] = [tile[0] * TILE_SIZE, tile[1] * TILE_SIZE]
  eachColumn(padded([west, north, west + 1, north + 1], 1), (x, z) => site.volume.set(x, -1, z, RIM))
  site.stamp(tile, [BREW, BREW, BREW, BREW], -BREW.length)
  site.volume.stack(west, HEADROOM, north, CAULDRON)
}
